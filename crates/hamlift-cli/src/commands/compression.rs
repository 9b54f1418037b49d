use hamlift::{Compression, request::Request};

use crate::{
    args::TableArgs,
    certificates::CertificateArgs,
    output::{Failure, Outcome, Status, print, print_headed},
    request::RequestArgs,
    survey::{Form, Survey},
    work,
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
    #[command(flatten)]
    output: TableArgs,
    #[command(flatten)]
    request: RequestArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    let certificates = args.certificate.open(&[args.request.file()])?;
    let form = Form::table(&args.output, &["vertices", "automorphisms", "lower", "upper"]);
    let survey = Survey::new(&args.request, Compression::MAX_VERTICES, form)?.certifying(certificates);
    survey.run(if args.request.is_about_graphs() { of_graph } else { of_space })
}

fn of_graph(request: &Request, survey: &mut Survey) -> Outcome {
    let mut reply = request.on_graph(Compression::MAX_VERTICES)?.compression(&mut work::control(request))?;
    survey.certify(&mut reply)?;
    survey.print_reply(&reply, Compression::to_string)?;
    conclude(&reply.result, None, survey)
}

fn of_space(request: &Request, survey: &mut Survey) -> Outcome {
    let (on, mut control) = work::start(request, None)?;
    let mut reply = on.compression(&mut control)?;
    drop(control);
    survey.certify(&mut reply)?;
    let heading = survey.heading().unwrap_or_default();
    survey.print_row(&reply, || format!("{heading}{}", reply.result.compression))?;
    conclude(&reply.result.compression, reply.result.word, survey)
}

fn conclude(result: &Compression, word: Option<String>, survey: &mut Survey) -> Outcome {
    if survey.is_plain() && result.upper > 0 && survey.is_alone() {
        print_details(result, word)?;
    }
    Ok(if result.is_settled() { Status::Yes } else { Status::GaveUp })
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
        print(&format!("cycle: {}", hamlift::Label::spaced(cycle)))?;
    }
    Ok(())
}
