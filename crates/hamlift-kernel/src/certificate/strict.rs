//! What serde leaves to its users, for JSON that means one thing.

use std::{fmt, marker::PhantomData};

use hamlift_base::Error;
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{MapAccess, Visitor, value::MapAccessDeserializer},
};

/// A struct that must be written as an object. Serde would take a list of its values too.
#[derive(Serialize, PartialEq)]
#[serde(transparent)]
pub(super) struct Object<T>(pub(super) T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Fields<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Fields<T> {
            type Value = T;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
                T::deserialize(MapAccessDeserializer::new(map))
            }
        }
        deserializer.deserialize_map(Fields(PhantomData)).map(Self)
    }
}

pub(super) fn wrapped<T>(items: Vec<T>) -> Option<Vec<Object<T>>> {
    Some(items.into_iter().map(Object).collect())
}

pub(super) fn unwrapped<T>(items: Vec<Object<T>>) -> Vec<T> {
    items.into_iter().map(|Object(item)| item).collect()
}

/// Serde would take a null for no field.
pub(super) fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    given: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(given).map(Some)
}

/// Declares a record with every field that any kind of it may have. Each may be left out.
macro_rules! optional_fields {
    ($record:ident { $($field:ident: $kind:ty),* $(,)? }) => {
        #[derive(Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields, rename_all = "camelCase")]
        pub(super) struct $record {
            $(
                #[serde(deserialize_with = "super::strict::present", skip_serializing_if = "Option::is_none")]
                $field: Option<$kind>,
            )*
        }
    };
}
pub(super) use optional_fields;

/// Takes a field out of its record, so that what is left at the end is out of place.
pub(super) fn take<T>(field: &mut Option<T>, name: &str) -> Result<T, Error> {
    field.take().ok_or_else(|| Error::Invalid(format!("the field {name} is missing")))
}

pub(super) fn refuse<T>(why: &str) -> Result<T, Error> {
    Err(Error::Invalid(why.into()))
}
