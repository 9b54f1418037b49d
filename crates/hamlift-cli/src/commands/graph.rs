//! What `find`, `check`, `lcf` and `enumerate` do with `--graph`.

use hamlift::{Count, Graph, GraphOptions};
use serde::Serialize;

use crate::{
    args::InputArgs,
    certificates::Certificates,
    output::{Failure, Outcome, Status, note},
    survey::{GraphArgs, Survey, spaced},
    work::LimitArgs,
};

pub(super) fn find(
    survey: Survey,
    path: bool,
    seed: u64,
    mut certificates: Certificates,
    limits: &LimitArgs,
) -> Outcome {
    let options = GraphOptions::default().path(path).seed(seed).persist(limits.time_limit.is_some());
    survey.run(|graph, survey| {
        let answer = hamlift::find_in_graph(graph, options, &mut limits.control())?;
        certificates.add(|| answer.certificate(graph))?;
        let what = if path { "path" } else { "cycle" };
        let reason = answer.reason.as_deref().unwrap_or_default();
        survey.answer(&answer, || match answer.status {
            hamlift::Status::Found => spaced(answer.cycle.iter().flatten()),
            hamlift::Status::None => format!("There is no Hamiltonian {what}: {reason}."),
            hamlift::Status::GaveUp => format!("Gave up: {reason}."),
        })?;
        Ok(match answer.status {
            hamlift::Status::Found => Status::Yes,
            hamlift::Status::None => Status::No,
            hamlift::Status::GaveUp => Status::GaveUp,
        })
    })
}

/// Runs `job` on each graph and its list of vertices. Several graphs take a line each, as `find` prints them.
fn with_walks(
    graphs: &GraphArgs,
    input: &InputArgs,
    json: bool,
    mut job: impl FnMut(&Graph, &[usize], &mut Survey) -> Outcome,
) -> Outcome {
    if graphs.takes_standard_input() && !input.is_given() {
        return Err(Failure::new(
            "the graph is on standard input, so give the cycle as an argument or with --file",
        ));
    }
    let survey = graphs.survey(Graph::MAX_VERTICES, json)?;
    let text = input.read("a list of vertices")?;
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    survey.run(|graph, survey| {
        let text = match lines.get(survey.done) {
            _ if lines.len() <= 1 || survey.is_alone() => &text,
            Some(&line) => line,
            None => return Err(Failure::new("there are more graphs than lines of vertices")),
        };
        job(graph, &graph.read_walk(text).map_err(Failure::in_text("the cycle", text))?, survey)
    })
}

pub(super) fn check(graphs: &GraphArgs, input: &InputArgs, json: bool, limits: &LimitArgs) -> Outcome {
    with_walks(graphs, input, json, |graph, walk, survey| {
        let report = hamlift::check_graph(graph, walk, &mut limits.control())?;
        survey.answer(&report, || report.to_string())?;
        Ok(if report.is_hamiltonian() { Status::Yes } else { Status::No })
    })
}

pub(super) fn lcf(graphs: &GraphArgs, input: &InputArgs, limits: &LimitArgs) -> Outcome {
    with_walks(graphs, input, false, |graph, walk, survey| {
        survey.print(hamlift::graph_lcf(graph, walk, &mut limits.control())?)?;
        Ok(Status::Yes)
    })
}

#[derive(Serialize)]
struct Counts {
    vertices: usize,
    cycles: Count,
    words: Count,
    complete: bool,
}

/// With `list`, prints each cycle in both its directions and nothing else.
pub(super) fn enumerate(survey: Survey, list: bool, limits: &LimitArgs) -> Outcome {
    survey.run(|graph, survey| {
        let mut printed = Ok(());
        let found = hamlift::enumerate_graph(graph, &mut limits.control(), |cycle| {
            if list {
                printed = survey.print(spaced(cycle.iter().map(|&vertex| graph.label(vertex))));
            }
            printed.is_ok() && survey.listening
        })?;
        printed?;
        let (words, complete) = (found.words, found.complete);
        let counts = Counts {
            vertices: graph.vertices(),
            cycles: words.div_ceil(2).into(),
            words: words.into(),
            complete,
        };
        let at_least = if complete { "" } else { "at least " };
        if !list {
            let Counts { vertices, cycles, .. } = &counts;
            survey.answer(&counts, || {
                format!("vertices: {vertices}, cycles: {at_least}{cycles}, words: {at_least}{words}")
            })?;
        }
        Ok(match words {
            _ if !complete && survey.listening => {
                note("hamlift: gave up before the end, so the counts are lower bounds. See --time-limit");
                Status::GaveUp
            }
            0 => Status::No,
            _ => Status::Yes,
        })
    })
}
