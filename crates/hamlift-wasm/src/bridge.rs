//! Results, errors and progress on their way to JavaScript.

use std::cell::RefCell;

use hamlift::{
    Control, Error, Progress,
    request::{Refusal, Reply},
};
use js_sys::{Function, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** What every function throws for bad input, or for work past a limit. A mathematical "no" is a result. */
export interface HamliftError extends Error {
    name: "HamliftError";
    kind: "syntax" | "invalid" | "limit" | "memory" | "stopped";
    /** The option whose text is faulty, such as `group`. */
    option?: string;
    /** Where a syntax error is. */
    location?: TextFault;
}

/** How a question was read, and the answer's certificate. */
export interface Reply extends Partial<About> {
    /** How the graph was read, if the question was about one. */
    input?: GraphReading;
    /** What the readers assumed or left out. */
    notes?: string[];
    /** With the option `certificate`, the text of a file for `verify`, if there is something to certify. */
    certificate?: string;
}

/** A piece, a cell or a sticker, by its number. */
export type Point = number;

export interface Answer extends Reply {}
export interface Checked extends Reply {}
export interface Compression extends Reply {}
export interface Cycles extends Reply {}
export interface GraphAnswer extends Reply {}
export interface GraphReport extends Reply {}
export interface Lift extends Reply {}
export interface Located extends Reply {}
export interface OrbitTable extends Reply {}
export interface Shortest extends Reply {}
export interface SpaceInfo extends Omit<Reply, "start"> {}
export interface StateAt extends Reply {}
export interface Subgroups extends Reply {}
export type CompressionResult = Compression;
export type GraphResult = GraphAnswer;
"#;

#[wasm_bindgen]
extern "C" {
    /// Hears how far long work has come, and stops it by returning `false`.
    #[wasm_bindgen(typescript_type = "((progress: Progress) => boolean | void)")]
    pub type OnProgress;

    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

thread_local! {
    /// What a callback threw. It cannot pass through the engine's frames, so it stops the work and waits here
    /// to take the place of the result.
    static EXCEPTION: RefCell<Option<JsValue>> = const { RefCell::new(None) };
}

/// The texts that are not options.
const ARGUMENTS: [&str; 5] = ["word", "scramble", "position", "graph", "cycle"];

pub(crate) type Result<T> = std::result::Result<T, Thrown>;

/// What an export throws: a `HamliftError`, or else the exception of a callback.
pub struct Thrown(Refusal);

/// A `HamliftError` of the kind `invalid`.
pub(crate) fn invalid(message: impl Into<String>) -> Thrown {
    Error::Invalid(message.into()).into()
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(error.into())
    }
}

impl From<Refusal> for Thrown {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(refusal): Thrown) -> Self {
        if let Some(exception) = EXCEPTION.take() {
            return exception;
        }
        let option = refusal.text.filter(|name| !ARGUMENTS.contains(name));
        let message = if option.is_some() { refusal.to_string() } else { refusal.error.to_string() };
        let thrown = js_sys::Error::new(&message);
        let set = |name: &str, value: Self| _ = Reflect::set(&thrown, &name.into(), &value);
        thrown.set_name("HamliftError");
        set("kind", refusal.kind().into());
        if let Some(fault) = refusal.fault() {
            set("location", serde_wasm_bindgen::to_value(fault).unwrap_or_default());
        }
        if let Some(name) = option {
            set("option", camel_case(name).into());
        }
        thrown.into()
    }
}

/// An option's name, as JavaScript spells it.
pub(crate) fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_ascii_uppercase() + &word[1..])
}

/// `result`, unless a callback has thrown. Work that took a callback ends with this, or with [`typed`].
pub(crate) fn settled<T>(result: T) -> Result<T> {
    if EXCEPTION.with_borrow(Option::is_some) { Err(Error::Stopped.into()) } else { Ok(result) }
}

/// A result as a plain object, with its generated type.
pub(crate) fn typed<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>> {
    settled(Ts::new_unchecked(plain(value)?))
}

/// A reply as one object, under the type of its result.
pub(crate) fn replied<T: Tsify + Serialize>(reply: Reply<T>) -> Result<Ts<T>> {
    settled(Ts::new_unchecked(plain(&reply)?))
}

fn plain(value: &impl Serialize) -> Result<JsValue> {
    // A struct with a flattened field is a map to serde.
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    Ok(value.serialize(&serializer).map_err(|error| Error::Limit(error.to_string()))?)
}

/// A function of the caller's. If it throws, or is no function, the work stops and the export throws.
pub(crate) struct Callback(Function);

impl Callback {
    pub(crate) fn new(given: impl Into<JsValue>, name: &str) -> Self {
        let given = given.into();
        if !given.is_function() {
            EXCEPTION.set(Some(crate::arguments::mismatch(name, "a function", &given).into()));
        }
        Self(given.unchecked_into())
    }

    /// What it returns for `value`, or `None` once any callback has thrown.
    pub(crate) fn call(&self, value: &impl Serialize) -> Option<JsValue> {
        settled(()).ok()?;
        self.0.call1(&JsValue::NULL, &plain(value).ok()?).map_err(|thrown| EXCEPTION.set(Some(thrown))).ok()
    }
}

/// A control that reports to `on_progress`, and stops after `seconds` or once a callback has thrown.
pub(crate) fn control(
    on_progress: Option<OnProgress>,
    seconds: Option<f64>,
    megabytes: Option<u32>,
) -> Control<'static> {
    let deadline = seconds.map(|seconds| now() + 1000.0 * seconds);
    let bytes = megabytes.map_or(Control::DEFAULT_MEMORY, |megabytes| u64::from(megabytes) << 20);
    let go_on = listener(on_progress);
    Control::new()
        .memory_limit(bytes)
        .on_progress(move |progress| go_on(progress) && deadline.is_none_or(|end| now() < end))
}

/// Tells `on_progress`, and says whether to go on.
pub(crate) fn listener(on_progress: Option<OnProgress>) -> impl Fn(Progress) -> bool {
    let callback = on_progress.map(|given| Callback::new(given, "onProgress"));
    move |progress| {
        let answer = callback.as_ref().and_then(|callback| callback.call(&progress));
        answer != Some(JsValue::FALSE) && settled(()).is_ok()
    }
}

/// In milliseconds.
pub(crate) fn now() -> f64 {
    PERFORMANCE.with(web_sys::Performance::now)
}
