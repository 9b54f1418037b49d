//! Results, errors and progress on their way to JavaScript.

use std::cell::RefCell;

use hamlift::{Control, Error, Space};
use js_sys::{Function, Object, Reflect};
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

// These results name their space.
export interface Answer extends Partial<About> {}
export interface Checked extends Partial<About> {}
export interface Cycles extends Partial<About> {}
export interface Lift extends Partial<About> {}
export interface Located extends Partial<About> {}
export interface StateAt extends Partial<About> {}
export interface OrbitTable extends Partial<About> {}
export interface SpaceInfo extends Partial<About> {}
export interface Subgroups extends Partial<About> {}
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

pub(crate) type Result<T> = std::result::Result<T, Thrown>;

/// What an export throws: a `HamliftError`, or else the exception of a callback.
pub struct Thrown {
    error: Error,
    /// The option whose text is faulty.
    option: Option<&'static str>,
}

/// Says that an error is about the text of an option.
pub(crate) fn in_option(name: &'static str) -> impl Fn(Error) -> Thrown {
    move |error| Thrown { option: (error != Error::Stopped).then_some(name), error }
}

/// A `HamliftError` of the kind `invalid`.
pub(crate) fn invalid(message: impl Into<String>) -> Thrown {
    Error::Invalid(message.into()).into()
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self { error, option: None }
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown { error, option }: Thrown) -> Self {
        if let Some(exception) = EXCEPTION.take() {
            return exception;
        }
        // Other messages quote what they refuse, but a line and a column could be in any text.
        let thrown = js_sys::Error::new(&match (option, &error) {
            (Some(name), Error::Syntax(_)) => format!("in the {name}, {error}"),
            _ => error.to_string(),
        });
        let set = |name: &str, value: Self| _ = Reflect::set(&thrown, &name.into(), &value);
        thrown.set_name("HamliftError");
        let kind = match &error {
            Error::Syntax(location) => {
                set("location", serde_wasm_bindgen::to_value(location).unwrap_or_default());
                "syntax"
            }
            Error::Limit(_) => "limit",
            Error::Memory { .. } => "memory",
            Error::Stopped => "stopped",
            _ => "invalid",
        };
        set("kind", kind.into());
        if let Some(name) = option {
            set("option", name.into());
        }
        thrown.into()
    }
}

/// `result`, unless a callback has thrown. Work that took a callback ends with this, or with [`typed`].
pub(crate) fn settled<T>(result: T) -> Result<T> {
    if EXCEPTION.with_borrow(Option::is_some) { Err(Error::Stopped.into()) } else { Ok(result) }
}

/// A result as a plain object, with its generated type.
pub(crate) fn typed<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>> {
    settled(Ts::new_unchecked(plain(value)?))
}

/// As [`typed`], with the fields that name the space and say how its group was read.
pub(crate) fn typed_in<T: Tsify + Serialize>(space: &Space, value: &T) -> Result<Ts<T>> {
    let result: Object = plain(value)?.unchecked_into();
    Object::assign(&result, &plain(&space.about())?.unchecked_into::<Object>());
    settled(Ts::new_unchecked(result.into()))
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
    let callback = on_progress.map(|given| Callback::new(given, "onProgress"));
    let bytes = megabytes.map_or(Control::DEFAULT_MEMORY, |megabytes| u64::from(megabytes) << 20);
    Control::new().memory_limit(bytes).on_progress(move |progress| {
        let answer = callback.as_ref().and_then(|callback| callback.call(&progress));
        answer != Some(JsValue::FALSE) && settled(()).is_ok() && deadline.is_none_or(|end| now() < end)
    })
}

/// In milliseconds.
pub(crate) fn now() -> f64 {
    PERFORMANCE.with(web_sys::Performance::now)
}
