//! Results, errors and progress on their way to JavaScript.

use hamlift::{Control, Error};
use js_sys::Reflect;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const ERROR: &str = r#"
/** What every function throws for bad input, or for work past a limit. A mathematical "no" is a result. */
export interface HamliftError extends Error {
    name: "HamliftError";
    kind: "syntax" | "invalid" | "limit" | "memory" | "stopped";
    /** Where a syntax error is. */
    location?: TextFault;
}
"#;

#[wasm_bindgen]
extern "C" {
    /// Hears how far long work has come, and stops it by returning `false`.
    #[wasm_bindgen(typescript_type = "((progress: Progress) => boolean | void)")]
    pub type OnProgress;

    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

pub(crate) type Result<T> = std::result::Result<T, Thrown>;

/// An error that reaches JavaScript as a `HamliftError`.
pub struct Thrown(Error);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<tsify::Error> for Thrown {
    fn from(error: tsify::Error) -> Self {
        Self(Error::Invalid(error.to_string()))
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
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
        thrown.into()
    }
}

/// A result as a plain object, with its generated type.
pub(crate) fn typed<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>> {
    // A struct with a flattened field is a map to serde.
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    Ok(Ts::new_unchecked(value.serialize(&serializer).map_err(|error| Error::Limit(error.to_string()))?))
}

/// A control that reports to `on_progress`, and stops after `seconds`. A callback that throws stops it too.
pub(crate) fn control(
    on_progress: Option<OnProgress>,
    seconds: Option<f64>,
    megabytes: Option<u32>,
) -> Control<'static> {
    let now = || PERFORMANCE.with(web_sys::Performance::now);
    let deadline = seconds.map(|seconds| now() + 1000.0 * seconds);
    let callback = on_progress.map(JsCast::unchecked_into::<js_sys::Function>);
    let bytes = megabytes.map_or(Control::DEFAULT_MEMORY, |megabytes| u64::from(megabytes) << 20);
    Control::new().memory_limit(bytes).on_progress(move |progress| {
        let goes_on = |callback: &js_sys::Function| {
            let progress = serde_wasm_bindgen::to_value(&progress).unwrap_or_default();
            callback.call1(&JsValue::NULL, &progress).is_ok_and(|answer| answer != JsValue::FALSE)
        };
        callback.as_ref().is_none_or(goes_on) && deadline.is_none_or(|deadline| now() < deadline)
    })
}
