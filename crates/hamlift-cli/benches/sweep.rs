//! Sweeps the families and random groups with `hamlift find`, and prints the share solved, the time and the bytes.
//!
//! `cargo bench -p hamlift-cli --bench sweep [-- ROW…]` runs the rows whose names start so. `LIMIT` is the seconds
//! for each space (5), `PAIRS` the random pairs on each number of points (100), and `METHOD` that of `find` (tower).

mod support;

use std::{env, fs, path::Path};

use oorandom::Rand32;
use support::{Result, hamlift, measure, median};

/// One run of `find`.
struct Case {
    label: String,
    arguments: Vec<String>,
}

impl Case {
    fn new(label: impl ToString, arguments: &[&str]) -> Self {
        Self { label: label.to_string(), arguments: arguments.iter().map(ToString::to_string).collect() }
    }
}

struct Row {
    name: String,
    cases: Vec<Case>,
}

fn main() -> Result<()> {
    let wanted: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let setting = |name, usual: &str| env::var(name).unwrap_or_else(|_| usual.into());
    let (limit, method) = (setting("LIMIT", "5"), setting("METHOD", "tower"));
    let folder = tempfile::tempdir()?;
    println!(
        "| Spaces | Settled | Median s | Worst s | Median bytes | Most bytes | Most MB | Not settled |\n{}|",
        "|---".repeat(8)
    );
    for row in rows(setting("PAIRS", "100").parse()?) {
        if wanted.is_empty() || wanted.iter().any(|start| row.name.starts_with(start)) {
            sweep(&row, &["--method", &method], limit.parse()?, &folder.path().join("word"))?;
        }
    }
    Ok(())
}

/// A space is settled by a cycle or a proof of none, within `limit` CPU seconds.
fn sweep(row: &Row, options: &[&str], limit: f64, word: &Path) -> Result<()> {
    let (mut seconds, mut bytes, mut unsettled) = (Vec::new(), Vec::new(), Vec::new());
    let mut megabytes = 0_f64;
    // The command's limit is by the clock, which runs on while a busy machine does other work.
    let patience = (5.0 * limit).to_string();
    for case in &row.cases {
        let mut command = hamlift(&["find", "--time-limit", &patience]);
        let cost = measure(command.args(options).args(&case.arguments), None, word)?;
        if !matches!(cost.status, Some(0 | 1)) || cost.seconds > limit {
            unsettled.push(case.label.as_str());
            continue;
        }
        seconds.push(cost.seconds);
        megabytes = megabytes.max(cost.megabytes);
        bytes.extend((cost.status == Some(0)).then_some(fs::metadata(word)?.len() as f64));
    }
    let figures = |all: &[f64], digits: usize| match all.iter().copied().reduce(f64::max) {
        Some(most) => format!("{:.digits$} | {most:.digits$}", median(all.iter().copied())),
        None => "|".into(),
    };
    let (name, share) = (&row.name, format!("{} of {}", seconds.len(), row.cases.len()));
    println!(
        "| {name} | {share} | {} | {} | {megabytes:.0} | {} |",
        figures(&seconds, 3),
        figures(&bytes, 0),
        unsettled.join(", ")
    );
    Ok(())
}

fn rows(pairs: u64) -> Vec<Row> {
    let primes = || (5..250).filter(|&p| (2..p).all(|divisor| p % divisor != 0));
    let named = ["hall", "cube:2", "cube:3", "cube:4", "cube:5", "megaminx", "pyraminx", "skewb"];
    let mut rows = vec![
        family("star", 3..=100, &[]),
        family("pancake", 3..=100, &[]),
        family("adjacent", 3..=100, &[]),
        family("hypercube", (2..=127).step_by(5), &[]),
        family("dihedral", (3..=4096).step_by(341), &[]),
        family("change-ringing", 3..=12, &[]),
        family("topspin", 5..=24, &[]),
        family("sigma-tau", 3..=24, &[]),
        family("sigma-tau", (3..=17).step_by(2), &["--directed"]),
        family("sl2", primes(), &[]),
        family("psl2", primes(), &[]),
        row("three longest flips of 21 to 30 pancakes", 21..=30, longest_flips),
        row("random pairs in M24", 0..20, |seed| random_pair(&mathieu(), seed as u64)),
        row("random pairs in PSL(2,p), p < 250", [2, 3].into_iter().chain(primes()), |p| {
            random_pair(&projective(p), p as u64)
        }),
    ];
    rows.extend(
        named.map(|name| Row { name: name.into(), cases: vec![Case::new(name, &["--group", name])] }),
    );
    rows.extend(["flat", "cylinder", "torus", "mobius", "klein"].map(boards));
    rows.extend(["flat", "cylinder"].map(ladders));
    rows.extend([30, 50, 100].map(|points| {
        let name = format!("random pairs on {points} points");
        row(&name, 0..pairs as usize, |seed| shuffled_pair(points, seed as u64))
    }));
    rows
}

fn family(name: &str, sizes: impl Iterator<Item = usize>, options: &[&str]) -> Row {
    let case = |size| Case::new(size, &[&["--group", &format!("{name}:{size}")], options].concat());
    let cases: Vec<Case> = sizes.map(case).collect();
    let range = format!("{name}:{} to {}", cases[0].label, cases[cases.len() - 1].label);
    Row { name: [&[range.as_str()], options].concat().join(" "), cases }
}

fn boards(kind: &str) -> Row {
    let sizes = (2..=6).flat_map(|rows| (3..=6).map(move |cols| format!("{rows}x{cols}")));
    let cases = sizes.map(|size| Case::new(&size, &["--board", &format!("{kind}:{size}")]));
    Row { name: format!("{kind}:2x3 to 6x6"), cases: cases.collect() }
}

fn ladders(kind: &str) -> Row {
    let case = |cols| Case::new(cols, &["--board", &format!("{kind}:2x{cols}")]);
    Row { name: format!("{kind}:2x8 to 2x50"), cases: (8..=50).step_by(7).map(case).collect() }
}

/// The images of 0, 1, 2, ….
type Perm = Vec<usize>;

fn row(name: &str, labels: impl Iterator<Item = usize>, generators: impl Fn(usize) -> Vec<Perm>) -> Row {
    let written =
        |perm: &Perm| format!("PermList({:?})", perm.iter().map(|image| image + 1).collect::<Vec<_>>());
    let group = |label| generators(label).iter().map(written).collect::<Vec<_>>().join("; ");
    Row {
        name: name.into(),
        cases: labels.map(|label| Case::new(label, &["--group", &group(label)])).collect(),
    }
}

fn longest_flips(pancakes: usize) -> Vec<Perm> {
    (pancakes - 2..=pancakes).map(|flipped| (0..flipped).rev().chain(flipped..pancakes).collect()).collect()
}

fn shuffled_pair(points: usize, seed: u64) -> Vec<Perm> {
    let mut rng = Rand32::new(seed);
    let mut shuffled = || {
        let mut perm: Perm = (0..points).collect();
        perm.sort_by_cached_key(|_| rng.rand_u32());
        perm
    };
    vec![shuffled(), shuffled()]
}

/// Two long random products of `generators`. They generate the whole group nearly always.
fn random_pair(generators: &[Perm], seed: u64) -> Vec<Perm> {
    let mut rng = Rand32::new(seed);
    let mut product = || {
        (0..500 + rng.rand_range(0..6)).fold((0..generators[0].len()).collect(), |product: Perm, _| {
            let factor = &generators[rng.rand_range(0..generators.len() as u32) as usize];
            product.iter().map(|&point| factor[point]).collect()
        })
    };
    vec![product(), product()]
}

/// The maps x + 1 and −1/x of the projective line, with p for ∞.
fn projective(p: usize) -> Vec<Perm> {
    let negated_inverse = |x: usize| (1..p).find(|y| (x * y + 1).is_multiple_of(p)).unwrap_or(p);
    vec![(1..p).chain([0, p]).collect(), (0..p).map(negated_inverse).chain([0]).collect()]
}

/// Conway's generators: PSL(2,23), and the map that is x³/9 on the squares and 9x³ on the rest.
fn mathieu() -> Vec<Perm> {
    let is_square = |x: usize| (0..23).any(|root| root * root % 23 == x);
    let cubed = |x: usize| x.pow(3) * if is_square(x) { 18 } else { 9 } % 23;
    [projective(23), vec![(0..23).map(cubed).chain([23]).collect()]].concat()
}
