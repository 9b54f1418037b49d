//! A module per command, each with its `Args` and its `run`.

pub(crate) mod check;
pub(crate) mod completions;
pub(crate) mod compression;
pub(crate) mod distances;
pub(crate) mod draw;
pub(crate) mod enumerate;
pub(crate) mod expand;
pub(crate) mod export;
pub(crate) mod find;
mod graph;
pub(crate) mod lcf;
pub(crate) mod locate;
pub(crate) mod solve;
pub(crate) mod splice;
pub(crate) mod state;
pub(crate) mod subgroups;
pub(crate) mod verify;
