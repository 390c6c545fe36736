//! The `fatto` command: arguments and printing. The work is done in the other crates.

mod completions;
mod pack;
mod referee;
mod serve;
mod sim;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  fatto                                      Host games for the phones on your network
  fatto serve --bind 127.0.0.1:8080          Host games on this computer only
  fatto sim --bots hard,medium --games 200   Play bots against each other
  fatto pack sfide.csv                       Check a pack of your own challenges
  fatto referee                              Play through JSON lines, from any language

Exit status: 0 on success, 1 on failure, 2 for wrong arguments.";

/// FATTO!, the party card game for 2 to 9 players. With no command it runs `serve`.
#[derive(Parser)]
#[command(name = "fatto", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Host games, and serve the web client to play them with
    #[command(after_help = serve::EXAMPLES)]
    Serve(Box<serve::Args>),
    /// Run the rules engine on standard input and output, one JSON request a line
    Referee(referee::Args),
    /// Play bots against each other, and report who wins and how the games go
    Sim(sim::Args),
    /// Read a pack of your own challenges, and show it as the game will
    Pack(pack::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command.unwrap_or(Command::Serve(Box::new(cli.serve))) {
        Command::Serve(args) => serve::run(*args),
        Command::Referee(args) => referee::run(args),
        Command::Sim(args) => sim::run(args),
        Command::Pack(args) => pack::run(args),
        Command::Completions(args) => completions::run(args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // Nothing is left to do if standard error is closed too.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// A reader that has seen enough, such as `head`, is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let kind = match cause.downcast_ref::<serde_json::Error>() {
            Some(json) => json.io_error_kind(),
            None => cause.downcast_ref::<io::Error>().map(io::Error::kind),
        };
        kind == Some(io::ErrorKind::BrokenPipe)
    })
}
