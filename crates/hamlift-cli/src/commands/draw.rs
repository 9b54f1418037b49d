use std::io::IsTerminal;

use hamlift::{Compression, Control, Graph, GraphOptions, request::Request};
use hamlift_scene::{DrawOptions, Figure, FigureFormat};

use crate::{
    args::one_of,
    input::InputArgs,
    output::{Failure, Outcome, Status, note, remark, write},
    request::RequestArgs,
    survey::{Form, Survey},
    work,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift draw --graph foster --format tikz > foster.tex
  hamlift draw --graph heawood --quotient --labels > heawood.svg
  hamlift find --group star:4 | hamlift draw --group star:4 > nauru.svg
  hamlift draw --subgroup K0 --labels 'VLVRVLVRVRVL VLVRVLVRVRVR' > k0.svg")]
pub(crate) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The file format. TikZ is one tikzpicture, for \input
    #[arg(long, ignore_case = true, default_value = "svg")]
    #[arg(value_parser = one_of([("svg", FigureFormat::Svg), ("tikz", FigureFormat::Tikz)]))]
    format: FigureFormat,
    #[command(flatten)]
    request: RequestArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    let piped = !std::io::stdin().is_terminal() && !args.request.takes_standard_input();
    let text = if args.input.is_given() || piped { args.input.read("a cycle")? } else { String::new() };
    let text = Some(&*text).filter(|text| !text.trim().is_empty());
    if !args.request.is_about_graphs() {
        return draw_space(&args.request.one()?, text, args.format);
    }
    Survey::new(&args.request, Compression::MAX_VERTICES, Form::File)?.run(|request, survey| {
        if args.format == FigureFormat::Svg && !survey.is_alone() {
            survey.listening = false;
            return Err(Failure::new("an SVG file holds one graph, and the input has several. Use tikz"));
        }
        let on = request.on_graph(Compression::MAX_VERTICES)?;
        on.graph.notes().iter().cloned().for_each(remark);
        let control = &mut work::control(request);
        let Some(text) = text else { return draw_best(&on.graph, request, args.format, control) };
        print_figure(&Figure::of_cycle(&on.graph, &on.walk(text)?, options(request), control)?, args.format)
    })
}

fn options(request: &Request) -> DrawOptions {
    DrawOptions { labels: request.labels, quotient: request.quotient }
}

fn draw_space(request: &Request, word: Option<&str>, format: FigureFormat) -> Outcome {
    let (on, mut control) = work::start(request, word)?;
    let control = &mut control;
    match word {
        Some(word) => {
            let subgroup = on.subgroup.map(|subgroup| subgroup.describe(&on.space));
            print_figure(
                &Figure::of_word(&on.space, word, subgroup.as_deref(), options(request), control)?,
                format,
            )
        }
        None if on.subgroup.is_some() => {
            Err(Failure::new("give the word to draw on the subgroup's quotient"))
        }
        None => draw_best(
            &Graph::of_space(&on.space, Compression::MAX_VERTICES, control)?,
            request,
            format,
            control,
        ),
    }
}

/// Without a cycle to draw, the most symmetric one is found; or where there are arcs or fixed edges, any.
fn draw_best(graph: &Graph, request: &Request, format: FigureFormat, control: &mut Control) -> Outcome {
    let (cycle, is_settled, why) = if graph.is_directed() || graph.fixed_edges().len() > 0 {
        let answer = hamlift::find_in_graph(graph, GraphOptions::default(), control)?;
        let why = format!(": {}.", answer.reason.unwrap_or_default());
        (answer.cycle, answer.status == hamlift::Status::None, why)
    } else {
        let result = hamlift::compression(graph, GraphOptions::default(), control)?;
        (result.cycle.clone(), result.is_settled(), format!(". {result}"))
    };
    let Some(labels) = cycle else {
        note(&format!("hamlift: there is no cycle to draw{why}"));
        return Ok(if is_settled { Status::No } else { Status::GaveUp });
    };
    let cycle: Vec<usize> = labels.iter().filter_map(|label| graph.vertex(label)).collect();
    // The time limit may have ended the search, and is no reason to lose its cycle.
    print_figure(&Figure::of_cycle(graph, &cycle, options(request), &mut Control::new())?, format)
}

fn print_figure(figure: &Figure, format: FigureFormat) -> Outcome {
    write(figure.write(format).as_bytes())?;
    Ok(Status::Yes)
}
