use std::io::IsTerminal;

use hamlift::{Compression, Control, Graph, GraphOptions};
use hamlift_scene::{DrawOptions, Figure, FigureFormat};

use crate::{
    args::{InputArgs, Search, SearchArgs, one_of},
    output::{Failure, Outcome, Status, note, write},
    survey::GraphArgs,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift draw --graph foster --format tikz > foster.tex
  hamlift draw --graph heawood --quotient --labels > heawood.svg
  hamlift find --group star:4 | hamlift draw --group star:4 > nauru.svg
  hamlift draw --subgroup K0 --labels 'VLVRVLVRVRVL VLVRVLVRVRVR' > k0.svg")]
#[command(mut_group("graphs", |group| group.conflicts_with("subgroup")))]
pub(crate) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The file format. TikZ is one tikzpicture, for \input
    #[arg(long, ignore_case = true, default_value = "svg")]
    #[arg(value_parser = one_of([("svg", FigureFormat::Svg), ("tikz", FigureFormat::Tikz)]))]
    format: FigureFormat,
    /// Label the vertices
    #[arg(long)]
    labels: bool,
    /// Draw the quotient that the cycle lifts from; --subgroup does so too
    #[arg(long)]
    quotient: bool,
    #[command(flatten)]
    graphs: GraphArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    let options = DrawOptions { labels: args.labels, quotient: args.quotient };
    let piped = !std::io::stdin().is_terminal() && !args.graphs.takes_standard_input();
    let text = if args.input.is_given() || piped { args.input.read("a cycle")? } else { String::new() };
    let text = Some(&*text).filter(|text| !text.trim().is_empty());
    if !args.graphs.is_given() {
        let Search { space, subgroup, mut control } = args.search.start()?;
        let control = &mut control;
        let Some(text) = text else {
            let graph = Graph::of_space(&space, Compression::MAX_VERTICES, control)?;
            return draw_best(&graph, &args, options, control);
        };
        // Each is read here first, so that a fault is shown in its own text.
        hamlift::Word::parse(text, space.alphabet()).map_err(Failure::in_text("the word", text))?;
        let subgroup = subgroup.map(|subgroup| subgroup.describe(&space));
        return print_figure(&Figure::of_word(&space, text, subgroup.as_deref(), options, control)?, &args);
    }
    args.graphs.survey(Compression::MAX_VERTICES, false)?.without_rows().run(|graph, survey| {
        if args.format == FigureFormat::Svg && !survey.is_alone() {
            survey.listening = false;
            return Err(Failure::new("an SVG file holds one graph, and the input has several. Use tikz"));
        }
        let control = &mut args.search.limits.control();
        let Some(text) = text else { return draw_best(graph, &args, options, control) };
        let cycle = graph.read_walk(text).map_err(Failure::in_text("the cycle", text))?;
        print_figure(&Figure::of_cycle(graph, &cycle, options, control)?, &args)
    })
}

/// Without a cycle to draw, the most symmetric one is found.
fn draw_best(graph: &Graph, args: &Args, options: DrawOptions, control: &mut Control) -> Outcome {
    if args.search.subgroup.is_given() {
        return Err(Failure::new("give the word to draw on the subgroup's quotient"));
    }
    let result = hamlift::compression(graph, GraphOptions::default(), control)?;
    match result.walk(graph) {
        // The time limit may have ended the search, and is no reason to lose its cycle.
        Some(cycle) => print_figure(&Figure::of_cycle(graph, &cycle, options, &mut Control::new())?, args),
        None => {
            note(&format!("hamlift: there is no cycle to draw. {result}"));
            Ok(if result.is_settled() { Status::No } else { Status::GaveUp })
        }
    }
}

fn print_figure(figure: &Figure, args: &Args) -> Outcome {
    write(figure.write(args.format).as_bytes())?;
    Ok(Status::Yes)
}
