//! The `hamlift` command. It is a library too, so that the Python package can install it.

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    hamlift_cli::main(env::args_os()).into()
}
