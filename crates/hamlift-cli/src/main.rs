//! The `hamlift` command: arguments and printing, with the mathematics left to the `hamlift` crate.

mod args;
mod cache;
mod commands;
mod output;
mod work;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use commands::*;
use output::Outcome;

/// Finds and checks Hamiltonian cycles in sliding puzzles and Cayley graphs, and solves the 15-puzzle.
#[derive(Parser)]
#[command(
    name = "hamlift",
    version,
    after_help = "\
Examples:
  hamlift check RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR
  hamlift enumerate --subgroup K0
  hamlift find --board cylinder:2x5 | hamlift check --board cylinder:2x5
  hamlift find --group pancake:7
  hamlift solve '8 6 7/2 5 4/3 0 1'

Exit status: 0 yes; 1 a definite no; 2 bad input or past a limit; 3 gave up."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Args),
    Expand(expand::Args),
    Enumerate(enumerate::Args),
    Subgroups(subgroups::Args),
    Find(find::Args),
    Splice(splice::Args),
    Export(export::Args),
    Lcf(lcf::Args),
    Solve(solve::Args),
    Distances(distances::Args),
    Completions(completions::Args),
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Check(args) => check::run(args),
        Command::Expand(args) => expand::run(args),
        Command::Enumerate(args) => enumerate::run(args),
        Command::Subgroups(args) => subgroups::run(args),
        Command::Find(args) => find::run(args),
        Command::Splice(args) => splice::run(args),
        Command::Export(args) => export::run(args),
        Command::Lcf(args) => lcf::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Distances(args) => distances::run(args),
        Command::Completions(args) => completions::run(args),
    }
}

fn main() -> ExitCode {
    ExitCode::from(
        run(Cli::parse_from(std::env::args_os().map(args::shield_dash)).command)
            .unwrap_or_else(output::Failure::report) as u8,
    )
}
