//! The `explain` command.

fn main() {}
