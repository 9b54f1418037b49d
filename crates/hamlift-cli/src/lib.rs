//! The `hamlift` command: arguments and printing, with the mathematics left to the `hamlift` crate.

mod args;
mod cache;
mod certificates;
mod commands;
mod input;
mod output;
mod request;
mod sheet;
mod survey;
mod work;

use std::ffi::OsString;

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

Exit status: 0 yes; 1 a definite no; 2 bad input or past a limit; 3 gave up or undecided."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Only the chosen command's arguments are built: on a small board, starting up is most of the time.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Say what a word traces, and what repeating it gives
    Check(check::Args),
    /// Write a word out as plain moves
    Expand(expand::Args),
    /// Give the state after some moves of a word
    State(state::Args),
    /// Say after how many moves a word reaches a state, and how many more solve it
    Locate(locate::Args),
    /// Check a certificate, with no search
    Verify(verify::Args),
    /// List every Hamiltonian cycle of a quotient, by classes
    ///
    /// The subgroup is K0 on the paper's board and trivial elsewhere, unless one is given. The search gives up
    /// after 60 seconds, unless --time-limit says otherwise.
    Enumerate(enumerate::Args),
    /// List the cyclic subgroups up to conjugacy, most promising first
    Subgroups(subgroups::Args),
    /// Find a Hamiltonian cycle as a short word repeated or a nested word, or prove that there is none
    Find(find::Args),
    /// Join the cycle cover of a repeated word into a Hamiltonian cycle or path
    Splice(splice::Args),
    /// Find the most symmetric Hamiltonian cycle of a graph, and rule out any with more symmetry
    ///
    /// The result is the graph's Hamilton compression, or bounds on it. A board or group must have at most 100,000
    /// states, and its vertices are numbered as by export. The time limit is for each graph; with one, the search
    /// goes on until then.
    Compression(compression::Args),
    /// Draw a cycle as a ring with its chords, or a word on its quotient, as SVG or TikZ
    ///
    /// Without a cycle, the most symmetric one is found and drawn.
    Draw(draw::Args),
    /// Write the state graph, or a quotient of it, for other tools
    Export(export::Args),
    /// Give the LCF code of a Hamiltonian cycle in a cubic graph
    Lcf(lcf::Args),
    /// Solve a sliding puzzle, or say why it cannot be solved
    ///
    /// A position is written 1 2 3/4 5 6/7 8 0, as a grid, as a list, or 123456780. After the time limit, which is
    /// for each position, or after Ctrl-C, the result is the best solution so far.
    Solve(solve::Args),
    /// Count the positions at each distance from the goal
    ///
    /// The greatest distance is the puzzle's "God's number". In a group, distances are from the identity.
    Distances(distances::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Check(args) => check::run(args),
        Command::Expand(args) => expand::run(args),
        Command::State(args) => state::run(args),
        Command::Locate(args) => locate::run(args),
        Command::Verify(args) => verify::run(args),
        Command::Enumerate(args) => enumerate::run(args),
        Command::Subgroups(args) => subgroups::run(args),
        Command::Find(args) => find::run(args),
        Command::Splice(args) => splice::run(args),
        Command::Compression(args) => compression::run(args),
        Command::Draw(args) => draw::run(args),
        Command::Export(args) => export::run(args),
        Command::Lcf(args) => lcf::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Distances(args) => distances::run(args),
        Command::Completions(args) => completions::run(args),
    }
}

/// Runs a command line, whose first item is the program's name, and gives its exit status.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments: Vec<_> = arguments.into_iter().map(args::shield_dash).collect();
    // Clap has nothing to say of the flags in a line that it refuses.
    let json = arguments.iter().take_while(|&argument| argument != "--").any(|argument| argument == "--json");
    let status = match Cli::try_parse_from(arguments) {
        Ok(cli) => run(cli.command).unwrap_or_else(|failure| failure.report(json)),
        Err(error) => output::report_usage(&error, json),
    };
    output::print_remarks(json);
    status as u8
}
