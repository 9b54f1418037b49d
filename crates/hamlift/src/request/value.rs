//! The values that callers give, and the types of option that they become.

use std::{str::FromStr, sync::Arc};

use serde::de::{DeserializeOwned, IntoDeserializer, value::StrDeserializer};

use crate::{Count, Generators, Graph, Heuristic, Metric, Mover};

/// The greatest whole number that no other is rounded to.
const MOST_EXACT: f64 = 9_007_199_254_740_991.0;

/// An option's value as a caller gives it. A number may come as its digits.
#[derive(Debug, Clone)]
pub enum Value {
    /// Yes or no.
    Flag(bool),
    /// A number in floating point.
    Number(f64),
    /// A text.
    Text(String),
    /// A graph that has been read or built.
    Graph(Arc<Graph>),
    /// A group that has been read.
    Group(Arc<Generators>),
}

/// A graph or a group, as its text or already read.
#[derive(Debug, Clone)]
pub enum Input<T> {
    /// Its text.
    Text(String),
    /// The thing itself.
    Read(Arc<T>),
}

/// What the file of an option holds, one or more of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    /// Graphs.
    Graphs,
    /// Groups.
    Groups,
}

// TypeScript knows these types by the same names.
pub(super) type GraphInput = Input<Graph>;
pub(super) type GroupInput = Input<Generators>;
pub(super) type Seconds = f64;
pub(super) type AnyCount = Count;

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
type GraphInput = string;
type GroupInput = string;
type Seconds = number;
type AnyCount = number | string | bigint;
type NumberOrText = number | string | bigint;
";

/// A text that may be given as a whole number, such as a vertex.
#[derive(Debug, Clone)]
pub struct NumberOrText(pub String);

/// The type of a field of a request.
pub(super) trait Field {
    const FILE: Option<Holds> = None;
    fn set(&mut self, value: Value) -> Result<(), String>;
    fn is_set(&self) -> bool;
}

/// The type of an option that has a value. An error says what the value must be.
pub(super) trait FromValue: Sized {
    const FILE: Option<Holds> = None;
    fn from_value(value: Value) -> Result<Self, String>;
}

impl Field for bool {
    fn set(&mut self, value: Value) -> Result<(), String> {
        let Value::Flag(flag) = value else { return Err("true or false".into()) };
        *self = flag;
        Ok(())
    }

    fn is_set(&self) -> bool {
        *self
    }
}

impl<T: FromValue> Field for Option<T> {
    const FILE: Option<Holds> = T::FILE;

    fn set(&mut self, value: Value) -> Result<(), String> {
        *self = Some(T::from_value(value)?);
        Ok(())
    }

    fn is_set(&self) -> bool {
        self.is_some()
    }
}

impl FromValue for String {
    fn from_value(value: Value) -> Result<Self, String> {
        let Value::Text(text) = value else { return Err("a string".into()) };
        Ok(text)
    }
}

impl FromValue for NumberOrText {
    fn from_value(value: Value) -> Result<Self, String> {
        match value {
            Value::Text(text) => Ok(Self(text)),
            Value::Number(number) if number.fract() == 0.0 && number.abs() <= MOST_EXACT => {
                Ok(Self((number as i64).to_string()))
            }
            _ => Err("a string, or a whole number below 2⁵³".into()),
        }
    }
}

impl FromValue for Seconds {
    fn from_value(value: Value) -> Result<Self, String> {
        let seconds = match value {
            Value::Number(seconds) => Some(seconds),
            Value::Text(text) => text.trim().trim_end_matches('s').parse().ok(),
            _ => None,
        };
        seconds.filter(|&seconds| seconds >= 0.0).ok_or_else(|| "a number of seconds, 0 or more".into())
    }
}

impl FromValue for Count {
    fn from_value(value: Value) -> Result<Self, String> {
        whole(value, "a whole number, 0 or more, of up to 100,000 digits and not rounded")
    }
}

impl FromValue for u64 {
    fn from_value(value: Value) -> Result<Self, String> {
        whole(value, "a whole number from 0 to 2⁶⁴ − 1")
    }
}

impl FromValue for u32 {
    fn from_value(value: Value) -> Result<Self, String> {
        whole(value, "a whole number from 0 to 2³² − 1")
    }
}

fn whole<T: FromStr>(value: Value, wanted: &str) -> Result<T, String> {
    let number = NumberOrText::from_value(value).ok().and_then(|digits| digits.0.parse().ok());
    number.ok_or_else(|| wanted.into())
}

impl FromValue for GraphInput {
    const FILE: Option<Holds> = Some(Holds::Graphs);

    fn from_value(value: Value) -> Result<Self, String> {
        match value {
            Value::Graph(graph) => Ok(Self::Read(graph)),
            value => String::from_value(value).map(Self::Text),
        }
    }
}

impl FromValue for GroupInput {
    const FILE: Option<Holds> = Some(Holds::Groups);

    fn from_value(value: Value) -> Result<Self, String> {
        match value {
            Value::Group(generators) => Ok(Self::Read(generators)),
            value => String::from_value(value).map(Self::Text),
        }
    }
}

impl FromValue for Mover {
    fn from_value(value: Value) -> Result<Self, String> {
        choice(value, "blank or tile")
    }
}

impl FromValue for Metric {
    fn from_value(value: Value) -> Result<Self, String> {
        choice(value, "stm or mtm")
    }
}

impl FromValue for Heuristic {
    fn from_value(value: Value) -> Result<Self, String> {
        choice(value, "manhattan, linear-conflict or pattern-database")
    }
}

/// The variant of an enum that has this name in JSON, in any case.
pub(super) fn choice<T: DeserializeOwned>(value: Value, wanted: &str) -> Result<T, String> {
    let name = String::from_value(value).map_err(|_| wanted)?.trim().to_lowercase();
    let name: StrDeserializer<serde::de::value::Error> = name.as_str().into_deserializer();
    Ok(T::deserialize(name).map_err(|_| wanted)?)
}
