use clap::CommandFactory;
use clap_complete::Shell;

use crate::output::{Outcome, Status, write};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(hamlift completions bash)
  hamlift completions fish > ~/.config/fish/completions/hamlift.fish")]
pub(crate) struct Args {
    shell: Shell,
}

pub(crate) fn run(args: Args) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "hamlift", &mut script);
    write(&script)?;
    Ok(Status::Yes)
}
