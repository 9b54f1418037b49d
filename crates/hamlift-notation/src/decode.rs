//! Bytes as text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use hamlift_base::{Error, Result, text::check_size};

const SAMPLE_BYTES: usize = 1 << 16;

/// Decodes a file: UTF-8, UTF-16 with its byte-order mark, or Windows-1252. A binary file is refused.
///
/// ```
/// assert_eq!(hamlift_notation::decode_text(b"\xff\xfeR\0V\0".to_vec())?, "RV");
/// assert_eq!(hamlift_notation::decode_text(b"\x93s\x92\xb2\x94".to_vec())?, "“s’²”");
/// assert!(hamlift_notation::decode_text(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec()).is_err());
/// # Ok::<(), hamlift_base::Error>(())
/// ```
pub fn decode_text(bytes: Vec<u8>) -> Result<String> {
    check_size(bytes.len())?;
    Ok(decode(&bytes)?.into_owned())
}

pub(crate) fn decode(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector skips ASCII quickly, and takes a second for every few megabytes after that.
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    detector.feed(sample, sample.len() == bytes.len());
    // A Western country's domain tells the detector to expect Windows-1252 of what is not Unicode.
    let (text, _, damaged) = detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes);
    if damaged || text.contains('\0') {
        return Err(Error::Invalid(
            "the file is binary or compressed, or its text is damaged or in a rare encoding. Save it as text in UTF-8"
                .into(),
        ));
    }
    Ok(text)
}
