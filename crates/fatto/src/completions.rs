use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

const EXAMPLES: &str = "\
Examples:
  fatto completions bash > ~/.local/share/bash-completion/completions/fatto
  fatto completions fish > ~/.config/fish/completions/fatto.fish";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The shell to complete for
    shell: Shell,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    // The generator panics on a write error, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "fatto", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
