//! What the first release promised to Rust callers. Later changes may not edit this folder: if one of these
//! tests fails, or no longer compiles, mend the library.

mod functions;
mod tables;
mod types;
mod uses;
