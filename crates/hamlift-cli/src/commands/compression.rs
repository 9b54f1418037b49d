use hamlift::{Compression, Graph, GraphOptions};
use serde::Serialize;

use crate::{
    args::{JsonArgs, SpaceArgs},
    certificates::CertificateArgs,
    output::{Failure, Outcome, Status, print, print_headed, print_json_in},
    survey::{GraphArgs, Survey, spaced},
    work::LimitArgs,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift compression --graph foster
  hamlift compression --group adjacent:5 --certificate proof.json
  nauty-geng -c -d3 -D3 14 | hamlift compression --graph-file - --json

Exit status: 0 settled; 1 no graph has a Hamiltonian cycle; 2 a graph was refused; 3 a graph is unsettled.")]
pub(crate) struct Args {
    #[command(flatten)]
    certificate: CertificateArgs,
    /// One seed gives one answer
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    output: JsonArgs,
    #[command(flatten)]
    graphs: GraphArgs,
    #[command(flatten)]
    space: SpaceArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Serialize)]
struct InSpace<'a> {
    #[serde(flatten)]
    result: &'a Compression,
    word: &'a Option<String>,
}

pub(crate) fn run(args: Args) -> Outcome {
    let (survey, space) = if args.graphs.is_given() {
        (args.graphs.survey(Compression::MAX_VERTICES, args.output.json)?, None)
    } else {
        let (space, mut control) = args.space.start(&args.limits)?;
        let graph = Graph::of_space(&space, Compression::MAX_VERTICES, &mut control)?;
        (Survey::new([Ok(graph)].into_iter(), args.output.json), Some(space))
    };
    let options = GraphOptions::default().seed(args.seed).persist(args.limits.time_limit.is_some());
    let mut certificates = args.certificate.open();
    survey.run(|graph, survey| {
        let result = hamlift::compression(graph, options, &mut args.limits.control())?;
        certificates.add(|| Some(result.certificate(graph)))?;
        let word = space.as_ref().map(|space| result.word(space, graph)).transpose()?.flatten();
        match &space {
            Some(space) if survey.json => {
                _ = print_json_in(space, &InSpace { result: &result, word: &word })?
            }
            _ => survey.answer(&result, || result.to_string())?,
        }
        if !survey.json && result.upper > 0 && survey.is_alone() {
            print_details(&result, word)?;
        }
        Ok(if result.is_settled() { Status::Yes } else { Status::GaveUp })
    })
}

fn print_details(result: &Compression, word: Option<String>) -> Result<(), Failure> {
    let rows = result.orders.iter().map(|order| {
        let status = match order.status {
            hamlift::Status::Found => "found",
            hamlift::Status::None => "none",
            hamlift::Status::GaveUp => "gave up",
        };
        [order.order.to_string(), status.into(), order.reason.clone()]
    });
    let beyond =
        result.beyond.map(|reason| [format!("> {}", result.orders[0].order), "none".into(), reason.into()]);
    print_headed(["order", "cycle", "reason"], beyond.into_iter().chain(rows))?;
    if let Some(lcf) = &result.lcf {
        print(&format!("LCF: {lcf}"))?;
    }
    if let Some(word) = word {
        print(&format!("word: {word}"))?;
    } else if let Some(cycle) = &result.cycle {
        print(&format!("cycle: {}", spaced(cycle)))?;
    }
    Ok(())
}
