//! An object of options, as a request.

use hamlift::{
    Control,
    request::{Request, Setting, Value},
};
use js_sys::{Array, JsString, Object, Reflect};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{Text, mismatch},
    bridge::{self, OnProgress, Result, camel_case, invalid},
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type PuzzleOptions = Options;
export type GraphOptions = Options;
";

pub(crate) type Options = Ts<Request>;

/// The request, and the hold on the work to come.
pub(crate) fn start(
    given: Option<Options>,
    on_progress: Option<OnProgress>,
) -> Result<(Request, Control<'static>)> {
    let request = read(given)?;
    let control = control(&request, on_progress);
    Ok((request, control))
}

pub(crate) fn control(request: &Request, on_progress: Option<OnProgress>) -> Control<'static> {
    request.control(|| bridge::now() / 1000.0, bridge::listener(on_progress))
}

/// An error names the option, and an unknown name is an error.
pub(crate) fn read(given: Option<Options>) -> Result<Request> {
    let mut request = Request::default();
    let Some(given) = given.map(JsValue::from).filter(|given| !given.is_null_or_undefined()) else {
        return Ok(request);
    };
    if !given.is_object() || Array::is_array(&given) {
        return Err(mismatch("options", "an object such as { board: 'flat:3x3' }", &given));
    }
    for key in Object::keys(given.unchecked_ref::<Object>()) {
        let name = key.as_string().unwrap_or_default();
        let setting =
            Setting::ALL.iter().find(|setting| camel_case(setting.name) == name).ok_or_else(|| {
                let known: Vec<String> =
                    Setting::ALL.iter().map(|setting| camel_case(setting.name)).collect();
                invalid(format!("there is no option “{name}”. The options are {}", known.join(", ")))
            })?;
        let field = Reflect::get(&given, &key).unwrap_or_default();
        if !field.is_null_or_undefined() {
            let name = format!("the option {name}");
            setting
                .set(&mut request, value(&field, &name)?)
                .map_err(|wanted| mismatch(&name, &wanted, &field))?;
        }
    }
    Ok(request)
}

fn value(given: &JsValue, name: &str) -> Result<Value> {
    Ok(match (given.as_bool(), given.as_f64()) {
        (Some(flag), _) => Value::Flag(flag),
        (_, Some(number)) => Value::Number(number),
        _ if given.is_bigint() => Value::Text(JsString::from("").concat(given).into()),
        _ if given.is_string() => Value::Text(given.unchecked_ref::<Text>().read(name)?),
        _ => return Err(mismatch(name, "a string, a number or a boolean", given)),
    })
}
