//! Shows that time and memory keep in step with the input, by running each task at one size and at ten times it.
//!
//! `cargo bench -p hamlift-cli --bench scale`

mod support;

use std::{
    fs::File,
    io::{BufWriter, Write},
};

use support::{Result, hamlift, measure};

const C: &str = "RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR\n";

struct Task {
    name: &'static str,
    arguments: &'static [&'static str],
    /// The input is so many pieces, at the smaller size.
    pieces: usize,
    piece: fn(usize) -> String,
}

const TASKS: [Task; 6] = [
    Task { name: "check, plain moves (6 MB)", arguments: &["check"], pieces: 125_000, piece: |_| C.into() },
    Task {
        name: "check, LaTeX (6 MB)",
        arguments: &["check"],
        pieces: 250_000,
        piece: |_| r"\mathtt{R}\,\mathtt{V}\,".into(),
    },
    Task {
        name: "check, 50,000 powers",
        arguments: &["check"],
        pieces: 50_000,
        piece: |_| "(RVL)^1000 ".into(),
    },
    Task {
        name: "expand, 3 million moves",
        arguments: &["expand"],
        pieces: 1000,
        piece: |_| "(RVL)^1000 ".into(),
    },
    Task {
        name: "solve, a batch of 2000",
        arguments: &["solve", "--method", "rows", "--batch", "-"],
        pieces: 2000,
        piece: |_| "13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2\n".into(),
    },
    Task {
        name: "export, a million edges",
        arguments: &["export", "--graph-file", "-", "--format", "sparse6"],
        pieces: 1_000_000,
        piece: |edge| format!("{} {}\n", edge / 10, edge * 7919 % (edge / 10 + 1)),
    },
];

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (input, output) = (folder.path().join("input"), folder.path().join("output"));
    println!(
        "| Task | CPU s | Peak MB | × 10: CPU s | × 10: peak MB | Time ratio |\n|---|---|---|---|---|---|"
    );
    for Task { name, arguments, pieces, piece } in TASKS {
        let run = |times: usize| {
            let mut file = BufWriter::new(File::create(&input)?);
            (0..times).try_for_each(|index| file.write_all(piece(index).as_bytes()))?;
            file.flush()?;
            let cost = measure(&mut hamlift(arguments), Some(&input), &output)?;
            if matches!(cost.status, Some(0 | 1)) {
                Result::Ok(cost)
            } else {
                Err(format!("{name} failed").into())
            }
        };
        let (small, large) = (run(pieces)?, run(10 * pieces)?);
        let figures = [small, large].map(|cost| format!("{:.3} | {:.0}", cost.seconds, cost.megabytes));
        println!("| {name} | {} | {:.1} |", figures.join(" | "), large.seconds / small.seconds);
    }
    Ok(())
}
