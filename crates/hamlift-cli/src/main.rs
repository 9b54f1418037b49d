//! The `hamlift` command.

fn main() {}
