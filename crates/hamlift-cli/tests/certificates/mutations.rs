//! Every field of the corpus's small certificates, changed. The verifiers must agree, and prove only what is true.

use oorandom::Rand32;
use serde_json::{Value, json};

use crate::{brute_force::is_true, corpus, verifiers::statuses};

const MOST_BYTES: usize = 900;

/// `MUTATION_SEED` gives another run.
fn rng() -> Rand32 {
    Rand32::new(std::env::var("MUTATION_SEED").map_or(1, |seed| seed.parse().unwrap()))
}

fn below(rng: &mut Rand32, bound: usize) -> usize {
    rng.rand_range(0..bound as u32) as usize
}

fn pick<'a, T>(rng: &mut Rand32, items: &'a [T]) -> &'a T {
    &items[below(rng, items.len())]
}

/// The certificates that have no fault, and that brute force can judge.
fn originals() -> Vec<Value> {
    let small =
        corpus::entries().filter(|(text, status)| [0, 3].contains(status) && text.len() <= MOST_BYTES);
    small.map(|(text, _)| serde_json::from_str(&text).unwrap()).filter(|one| is_true(one).is_some()).collect()
}

/// Pointers to `value`, to every field within it, and to one item of each list.
fn pointers(value: &Value, pointer: String, rng: &mut Rand32) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(name, field)| (name.clone(), field)).collect(),
        Value::Array(items) if !items.is_empty() => {
            let index = below(rng, items.len());
            vec![(index.to_string(), &items[index])]
        }
        _ => Vec::new(),
    };
    let within =
        children.into_iter().flat_map(|(key, child)| pointers(child, format!("{pointer}/{key}"), rng));
    within.chain([pointer.clone()]).collect()
}

fn with(certificate: &Value, pointer: &str, value: Value) -> Value {
    let mut changed = certificate.clone();
    *changed.pointer_mut(pointer).unwrap() = value;
    changed
}

/// JSON that is of another type than `value`, or that has an unknown or a doubled field.
fn malformed(value: &Value, rng: &mut Rand32) -> Vec<String> {
    let others = [json!(true), json!(-1.5), json!([[[{}]]]), json!({"kind": 0}), json!(1.0), Value::Null];
    let others: Vec<String> = others.iter().map(Value::to_string).filter(|_| !value.is_boolean()).collect();
    match value {
        Value::Null => vec!["false".into()],
        Value::Bool(flag) => vec![pick(rng, &[format!("\"{flag}\""), "0".into(), "null".into()]).clone()],
        Value::Object(fields) => {
            let (text, entries) = (value.to_string(), fields.iter().collect::<Vec<_>>());
            let (name, field) = pick(rng, &entries);
            let as_list = json!(fields.values().collect::<Vec<_>>()).to_string();
            vec![
                format!("{{\"{name}\":{field},{}", &text[1..]),
                format!("{{\"note\":1,{}", &text[1..]),
                as_list,
            ]
        }
        _ => vec![pick(rng, &others).clone()],
    }
}

#[test]
fn both_verifiers_refuse_an_unknown_doubled_or_mistyped_field() {
    let (rng, mut texts) = (&mut rng(), Vec::new());
    for certificate in originals() {
        for pointer in pointers(&certificate, String::new(), rng) {
            let frame = with(&certificate, &pointer, json!("here")).to_string();
            let values = malformed(certificate.pointer(&pointer).unwrap(), rng);
            texts.extend(values.iter().map(|value| frame.replace("\"here\"", value)));
        }
    }
    let accepted = texts.iter().zip(statuses(&texts)).filter(|&(_, status)| status != 2);
    assert_eq!(accepted.collect::<Vec<_>>(), []);
}

/// One character taken out, put in or changed.
fn mistyped(text: &str, rng: &mut Rand32) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let stock: Vec<char> = text.chars().chain("'()[:]^-=; 012".chars()).collect();
    let at = below(rng, letters.len() + 1);
    let removed = at..letters.len().min(at + below(rng, 2));
    let put = (removed.is_empty() || below(rng, 4) > 0).then(|| *pick(rng, &stock));
    letters.splice(removed, put);
    letters.into_iter().collect()
}

/// The same length of word, with one stretch turned round or slid along, or two items exchanged.
fn rearranged(word: &str, rng: &mut Rand32) -> String {
    let mut items: Vec<String> = word.split(' ').map(String::from).collect();
    let [index, other] = [(); 2].map(|()| below(rng, items.len()));
    let slid = || {
        let (name, slice) = items[index].split_once('[')?;
        let (bounds, rest) = slice.split_once(']')?;
        let (from, to) = bounds.split_once(':')?;
        Some(format!("{name}[{}:{}]{rest}", from.parse().unwrap_or(0) + 2, to.parse::<i64>().ok()? + 2))
    };
    match (below(rng, 3), slid()) {
        (0, _) => items[index].push('\''),
        (1, Some(slid)) => items[index] = slid,
        _ => items.swap(index, other),
    }
    items.join(" ")
}

/// A value of the same type, near to this one.
fn nudged(value: &Value, rng: &mut Rand32) -> Value {
    let mut changed = value.clone();
    match &mut changed {
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(number) => {
            let old = number.as_i64().unwrap_or(0);
            *number = (*pick(rng, &[old + 1, old - 1, old + 2, 2 * old, -old, 0])).into();
        }
        Value::String(text) if text.contains(' ') && below(rng, 3) > 0 => *text = rearranged(text, rng),
        Value::String(text) => *text = mistyped(text, rng),
        Value::Array(items) if !items.is_empty() => {
            let [index, other] = [(); 2].map(|()| below(rng, items.len()));
            match below(rng, 4) {
                0 => _ = items.remove(index),
                1 => items.swap(index, other),
                2 => items[index] = items[other].clone(),
                _ => items.push(nudged(&items[index], rng)),
            }
        }
        Value::Object(fields) => {
            let name = fields.keys().nth(below(rng, fields.len())).unwrap().clone();
            fields.remove(&name);
        }
        _ => {}
    }
    changed
}

fn mutations(certificate: &Value, originals: &[Value], rng: &mut Rand32) -> Vec<Value> {
    let mut changed = Vec::new();
    for pointer in pointers(certificate, String::new(), rng) {
        let value = certificate.pointer(&pointer).unwrap();
        let tries = if pointer.ends_with("word") { 12 } else { 1 };
        changed.extend((0..tries).map(|_| with(certificate, &pointer, nudged(value, rng))));
        // True evidence for another space or another claim is the likeliest to slip through.
        let others: Vec<&Value> = originals.iter().filter_map(|other| other.pointer(&pointer)).collect();
        let tries = if ["/space", "/claim", "/obstruction"].contains(&&pointer[..]) { 4 } else { 1 };
        changed.extend((0..tries).map(|_| with(certificate, &pointer, (*pick(rng, &others)).clone())));
    }
    let lent = pick(rng, originals);
    for pointer in ["", "/space"] {
        let fields: Vec<_> = lent.pointer(pointer).unwrap().as_object().unwrap().iter().collect();
        let ((name, field), mut grown) = (*pick(rng, &fields), certificate.clone());
        grown.pointer_mut(pointer).unwrap()[name] = field.clone();
        changed.push(grown);
    }
    changed
}

#[test]
fn both_verifiers_prove_only_what_brute_force_finds_true() {
    let (rng, originals) = (&mut rng(), originals());
    let all = originals.iter().flat_map(|certificate| mutations(certificate, &originals, rng));
    let mut texts: Vec<String> = all.chain(originals.clone()).map(|one| one.to_string()).collect();
    texts.sort();
    texts.dedup();
    let (mut proved, mut rejected) = (0, 0);
    for (text, status) in texts.iter().zip(statuses(&texts)) {
        let certificate: Value = serde_json::from_str(text).unwrap();
        // A true walk is its own evidence, unless its text is outside the grammar. A true denial is not.
        let is_walk = certificate["claim"].as_str().is_some_and(|claim| claim.starts_with("hamiltonian"));
        if status == 0 {
            assert_ne!(is_true(&certificate), Some(false), "{text}");
            proved += 1;
        } else if status == 1 && is_walk && !is_unreadable(text) {
            assert_ne!(is_true(&certificate), Some(true), "{text}");
            rejected += 1;
        }
    }
    assert!(proved > 300 && rejected > 300, "{proved} proved, {rejected} rejected");
}

fn is_unreadable(text: &str) -> bool {
    hamlift::verify(text, &mut hamlift::Control::new()).unwrap()[0].summary.contains("cannot be read")
}
