//! The corpus. In its files, a line is a status, a space and a text; or it is blank, or a comment.

use hamlift::{Control, Outcome};
use serde_json::json;

use crate::verifiers::{exits, statuses};

const FILES: [&str; 3] = [
    include_str!("corpus/version-1.txt"),
    include_str!("corpus/version-2.txt"),
    include_str!("corpus/traps.txt"),
];

/// Each text, with its status.
pub(crate) fn entries() -> impl Iterator<Item = (String, i32)> {
    let lines = FILES.iter().flat_map(|file| file.lines());
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| {
        let (status, text) = line.split_once(' ').unwrap();
        (text.into(), status.parse().unwrap())
    })
}

#[test]
fn both_verifiers_give_the_corpus_its_statuses() {
    let (texts, expected): (Vec<String>, Vec<i32>) = entries().unzip();
    let found = statuses(&texts);
    let wrong =
        texts.iter().zip(expected.iter().zip(found)).filter(|(_, (expected, found))| *expected != found);
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}

#[test]
fn both_verifiers_give_a_file_the_status_of_its_worst_certificate() {
    let [proved, faulty, refused, searched] =
        [0, 1, 2, 3].map(|wanted| entries().find(|&(_, status)| status == wanted).unwrap().0);
    assert_eq!(exits(format!("\u{feff}{proved}\r\n{proved}{proved}")), [0; 2]);
    assert_eq!(exits(format!("{proved}\n{searched}")), [3; 2]);
    assert_eq!(exits(format!("{searched}\n{faulty}")), [1; 2]);
    assert_eq!(exits(format!("{faulty}\n{refused}")), [2; 2]);
    assert_eq!(exits(" \n"), [2; 2]);
}

#[test]
fn both_verifiers_read_unicode_and_guess_no_other_encoding() {
    let text = r#"{"version":2,"space":{"vertices":1,"first":0,"edges":[],"labels":["é"]},"claim":"hamiltonian-path","cycle":[0]}"#;
    let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(exits(wide), [0; 2]);
    assert_eq!(exits(text.chars().map(|c| c as u8).collect::<Vec<u8>>()), [2; 2]);
}

fn on_a_ring(word: &str) -> String {
    let space = r#"{"generators":[{"name":"a","cycles":[[1,2,3]]}],"directed":false,"leftToRight":false}"#;
    format!(r#"{{"version":1,"space":{space},"claim":"hamiltonian-cycle","word":"{word}","repeat":1}}"#)
}

#[test]
fn both_verifiers_keep_to_the_same_limits_on_a_word() {
    let bracketed = |depth| "(".repeat(depth) + "aaa" + &")^1[0:3]'".repeat(depth);
    let named =
        |depth| (0..depth).fold("w0=aaa".into(), |text, i| format!("{text};w{}=(w{i}^9)[1:4]", i + 1));
    let power = |digits: usize| format!("(a^1{})[-3:]", "0".repeat(digits - 1));
    let words = [
        bracketed(256),
        bracketed(257),
        named(128),
        named(129),
        power(100_000),
        power(100_001),
        "(".repeat(9999),
    ];
    assert_eq!(statuses(&words.map(|word| on_a_ring(&word))), [0, 2, 0, 2, 0, 2, 2]);
}

/// The page's engine has a stack of a megabyte.
#[test]
fn a_deep_word_or_a_long_base_needs_little_stack() {
    // Each line has the one below at the foot of a tall tree of products.
    let padding = "a^1".repeat(300);
    let deep = (0..250).fold("w0=aaa".into(), |text: String, i| format!("{text};w{}=w{i}{padding}", i + 1));
    let beside_a_longer_name = on_a_ring(&format!("{deep};x=a^999999;w250[:2]x[:1]"));
    let unnamed = on_a_ring(&("(".repeat(251) + &format!("{padding})^2[1:]").repeat(250) + ")[:3]"));
    let pairs: Vec<[usize; 2]> = (1..700).map(|pair| [2 * pair, 2 * pair + 1]).collect();
    let space = json!({"generators": [{"name": "a", "cycles": pairs}, {"name": "b", "cycles": [[1400, 1401]]}],
        "directed": false, "leftToRight": false});
    let long_base =
        json!({"version": 1, "space": space, "claim": "hamiltonian-cycle", "word": "ab", "repeat": 2});
    let check = move || {
        for text in [beside_a_longer_name, unnamed, long_base.to_string()] {
            assert_eq!(hamlift::verify(&text, &mut Control::new()).unwrap()[0].outcome, Outcome::Yes);
        }
    };
    std::thread::Builder::new().stack_size(1 << 19).spawn(check).unwrap().join().unwrap();
}

/// A graph of ten million edges has a certificate of 160 MB.
#[test]
fn both_verifiers_take_a_file_that_is_longer_than_any_other_text() {
    assert_eq!(exits(on_a_ring("aaa") + &" ".repeat(hamlift::MAX_TEXT_BYTES)), [0, 0]);
}
