//! What `check`, `lcf` and `enumerate` do with `--graph`.

use hamlift::{
    Control, Graph, Label, Walk,
    request::{GraphCycles, OnGraph},
};

use crate::{
    args::TableArgs,
    input::InputArgs,
    output::{Failure, Outcome, Status, note, remark},
    request::RequestArgs,
    survey::{Form, Survey},
    work,
};

/// Runs `job` on each graph and each of its walks. Several graphs take a line each, as `find` prints them.
fn with_walks(
    args: &RequestArgs,
    input: &InputArgs,
    form: Form,
    mut job: impl FnMut(&OnGraph, &Walk, &mut Control, &mut Survey) -> Outcome,
) -> Outcome {
    if args.takes_standard_input() && !input.is_given() {
        return Err(Failure::new(
            "the graph is on standard input, so give the cycle as an argument or with --file",
        ));
    }
    let survey = Survey::new(args, Graph::MAX_VERTICES, form)?;
    let text = input.read("a list of vertices")?;
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    survey.run(|request, survey| {
        let text = match lines.get(survey.done) {
            _ if lines.len() <= 1 || survey.is_alone() => &text,
            Some(&line) => line,
            None => return Err(Failure::new("there are more graphs than lines of vertices")),
        };
        let on = request.on_graph(Graph::MAX_VERTICES)?;
        on.graph.notes().iter().cloned().for_each(remark);
        let control = &mut work::control(request);
        let mut walks = on.walks(text)?.into_iter();
        walks.try_fold(Status::Yes, |worst, walk| Ok(worst.max(job(&on, &walk, control, survey)?)))
    })
}

pub(super) fn check(args: &RequestArgs, input: &InputArgs, json: bool) -> Outcome {
    with_walks(args, input, Form::lines(json), |on, walk, control, survey| {
        let reply = on.check_walk(walk, control)?;
        survey.print_reply(&reply, ToString::to_string)?;
        Ok(if reply.result.is_hamiltonian() { Status::Yes } else { Status::No })
    })
}

pub(super) fn lcf(args: &RequestArgs, input: &InputArgs) -> Outcome {
    with_walks(args, input, Form::Lines, |on, walk, control, survey| {
        survey.print(hamlift::graph_lcf(&on.graph, &walk.vertices, control)?)?;
        Ok(Status::Yes)
    })
}

/// With `list`, prints each cycle in both its directions and nothing else.
pub(super) fn enumerate(args: &RequestArgs, output: &TableArgs, list: bool) -> Outcome {
    let form = Form::table(output, &["vertices", "cycles", "complete"]);
    Survey::new(args, Graph::MAX_VERTICES, form)?.run(|request, survey| {
        let on = request.on_graph(Graph::MAX_VERTICES)?;
        let mut printed = Ok(());
        let reply = on.enumerate(&mut work::control(request), |cycle| {
            if list {
                printed = survey.print(Label::spaced(cycle.iter().map(|&vertex| on.graph.label(vertex))));
            }
            printed.is_ok() && survey.listening
        })?;
        printed?;
        if !list {
            survey.print_reply(&reply, counts)?;
        }
        if !reply.result.complete && survey.listening {
            note("hamlift: gave up before the end, so the counts are lower bounds. See --time-limit");
            return Ok(Status::GaveUp);
        }
        Ok(if reply.result.words.is_zero() { Status::No } else { Status::Yes })
    })
}

fn counts(GraphCycles { vertices, cycles, words, complete, .. }: &GraphCycles) -> String {
    let at_least = if *complete { "" } else { "at least " };
    format!("vertices: {vertices}, cycles: {at_least}{cycles}, words: {at_least}{words}")
}
