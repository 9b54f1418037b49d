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

/// What is timed: a name, the arguments, and a piece of input with how often it is written at the smaller size.
const TASKS: [(&str, &[&str], &str, usize); 5] = [
    ("check, plain moves (6 MB)", &["check"], C, 125_000),
    ("check, LaTeX (6 MB)", &["check"], "\\mathtt{R}\\,\\mathtt{V}\\,", 250_000),
    ("check, 50,000 powers", &["check"], "(RVL)^1000 ", 50_000),
    ("expand, 3 million moves", &["expand"], "(RVL)^1000 ", 1000),
    (
        "solve, a batch of 2000",
        &["solve", "--method", "rows", "--batch", "-"],
        "13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2\n",
        2000,
    ),
];

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (input, output) = (folder.path().join("input"), folder.path().join("output"));
    println!(
        "| Task | CPU s | Peak MB | × 10: CPU s | × 10: peak MB | Time ratio |\n|---|---|---|---|---|---|"
    );
    for (name, arguments, piece, times) in TASKS {
        let run = |times: usize| {
            let mut file = BufWriter::new(File::create(&input)?);
            (0..times).try_for_each(|_| file.write_all(piece.as_bytes()))?;
            file.flush()?;
            let cost = measure(&mut hamlift(arguments), Some(&input), &output)?;
            if matches!(cost.status, Some(0 | 1)) {
                Result::Ok(cost)
            } else {
                Err(format!("{name} failed").into())
            }
        };
        let (small, large) = (run(times)?, run(10 * times)?);
        let figures = [small, large].map(|cost| format!("{:.3} | {:.0}", cost.seconds, cost.megabytes));
        println!("| {name} | {} | {:.1} |", figures.join(" | "), large.seconds / small.seconds);
    }
    Ok(())
}
