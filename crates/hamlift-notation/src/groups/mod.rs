//! Groups and subgroups, read from text.
//!
//! ```text
//! text ──► script ──► tree ──► evaluate ──► choose ──► Generators
//! ```
//!
//! [`script`] blanks what is not code, and [`tree`] finds the brackets and statements. [`evaluate`] gives each
//! a value, and [`choose`] says which of those are the generators. One grammar serves every system, and what
//! differs between them is the data in [`dialect`]. [`ksolve`] and [`meataxe`] read two formats of rows,
//! [`matrices`] become permutations before they are evaluated, and [`read`] ties these together.

mod choose;
mod dialect;
mod evaluate;
mod family;
mod generators;
mod hall;
mod integer;
mod ksolve;
mod matrices;
mod meataxe;
mod read;
mod script;
mod state;
mod subgroup;
mod tree;
mod value;
mod wrapped;
mod written;

pub use family::Family;
pub use generators::Generators;
