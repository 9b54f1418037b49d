//! Arguments on their way from JavaScript.
//!
//! wasm-bindgen trusts its caller: a number given for a `&str` traps, and 261 given for a `u8` is 5. So a
//! public export takes the types here, and checks each under the name that its caller knows.

use hamlift::{Count, MAX_TEXT_BYTES, check_size_within};
use js_sys::{Array, ArrayBuffer, JsString, Number, Reflect, Uint8Array};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, Thrown, invalid};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "string")]
    pub type Text;

    #[wasm_bindgen(typescript_type = "number")]
    pub type Whole;

    #[wasm_bindgen(typescript_type = "number | string | bigint")]
    pub type Big;

    #[wasm_bindgen(typescript_type = "ArrayLike<number>")]
    pub type Wholes;

    #[wasm_bindgen(typescript_type = "ArrayBuffer | ArrayBufferView")]
    pub type Bytes;
}

/// The error for an argument that is not what it should be.
pub(crate) fn mismatch(name: &str, wanted: &str, given: &JsValue) -> Thrown {
    let shown = match given.js_typeof().as_string().as_deref() {
        _ if given.is_null() => "null".into(),
        _ if Array::is_array(given) => "an array".into(),
        Some("object") => "an object".into(),
        Some("number" | "boolean" | "undefined") => JsString::from("").concat(given).into(),
        kind => format!("a {}", kind.unwrap_or_default()),
    };
    invalid(format!("{name} must be {wanted}, not {shown}"))
}

impl Text {
    pub(crate) fn read(&self, name: &str) -> Result<String> {
        self.read_within(name, MAX_TEXT_BYTES)
    }

    pub(crate) fn read_within(&self, name: &str, limit: usize) -> Result<String> {
        let text = self.dyn_ref::<JsString>().ok_or_else(|| mismatch(name, "a string", self))?;
        check_size_within(name, text.length() as usize, limit)?;
        Ok(text.into())
    }
}

impl Whole {
    /// A whole number from 0 to `most`.
    pub(crate) fn read(&self, name: &str, most: u32) -> Result<u32> {
        let fits = |number: &f64| number.fract() == 0.0 && (0.0..=most.into()).contains(number);
        let refusal = || mismatch(name, &format!("a whole number from 0 to {most}"), self);
        Ok(self.as_f64().filter(fits).ok_or_else(refusal)? as u32)
    }
}

impl Big {
    /// A count of any size. A number must be exact.
    pub(crate) fn read(&self, name: &str) -> Result<Count> {
        if self.as_f64().is_some() && !Number::is_safe_integer(self) {
            return Err(mismatch(name, "a whole number below 2⁵³, a BigInt or a string of digits", self));
        }
        let digits =
            if self.is_bigint() { JsString::from("").concat(self).into() } else { JsValue::from(self) };
        value(digits, name)
    }
}

impl Wholes {
    /// The tiles of a board, or the images of a permutation.
    pub(crate) fn read<T: TryFrom<u32>>(&self, name: &str) -> Result<Vec<T>> {
        let length = Reflect::get(self, &"length".into()).ok().and_then(|length| length.as_f64());
        let length = length.filter(|length| (0.0..=4096.0).contains(length));
        let length = length.ok_or_else(|| mismatch(name, "an array of up to 4,096 numbers", self))?;
        let item = |i| {
            let item: Whole = Reflect::get_u32(self, i).unwrap_or_default().unchecked_into();
            let most = (1 << (8 * size_of::<T>())) - 1;
            Ok(item.read(&format!("{name}[{i}]"), most)?.try_into().ok().expect("it is at most that"))
        };
        (0..length as u32).map(item).collect()
    }
}

impl Bytes {
    pub(crate) fn read(&self, name: &str) -> Result<Vec<u8>> {
        let bytes = self.view().ok_or_else(|| mismatch(name, "a Uint8Array or an ArrayBuffer", self))?;
        check_size_within(name, bytes.length() as usize, MAX_TEXT_BYTES)?;
        Ok(bytes.to_vec())
    }

    /// `None` if the caller gave something else.
    pub(crate) fn view(&self) -> Option<Uint8Array> {
        let get = |field: &str| Reflect::get(self, &field.into()).unwrap_or_default();
        let parts = if ArrayBuffer::is_view(self) {
            Array::of3(&get("buffer"), &get("byteOffset"), &get("byteLength"))
        } else if get("byteLength").as_f64().is_some() {
            // Not `instanceof`, which fails for a buffer from another realm, such as a test runner's.
            Array::of1(self)
        } else {
            return None;
        };
        // A buffer that has been transferred throws.
        let constructor = Uint8Array::new_with_length(0).constructor();
        Reflect::construct(&constructor, &parts).ok().map(JsCast::unchecked_into)
    }
}

/// Any other argument, such as an enum or a count.
pub(crate) fn value<T: DeserializeOwned>(given: impl Into<JsValue>, name: &str) -> Result<T> {
    serde_wasm_bindgen::from_value(given.into()).map_err(|error| {
        let message = js_sys::Error::unchecked_from_js(error.into()).message();
        invalid(format!("{name}: {}", String::from(message)))
    })
}
