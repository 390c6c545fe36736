//! `fatto bots`: lists the characters.

use std::io::{self, Write};

use fatto_bots::Character;
use serde_json::{Value, json};

const EXAMPLES: &str = "\
Examples:
  fatto bots
  fatto sim --bots gazza,tino   Play two of them against each other, and count their habits

`sim` and the referee also take the levels random, easy, medium and hard.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Print a JSON list of {"id", "name", "habit"}
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    let rows = Character::ALL.iter().map(|character| (character.id(), character.name(), character.habit()));
    if args.json {
        let list: Value =
            rows.map(|(id, name, habit)| json!({ "id": id, "name": name, "habit": habit })).collect();
        writeln!(out, "{list}")?;
    } else {
        for (id, name, habit) in rows {
            writeln!(out, "{id:<8}{name:<15}{habit}")?;
        }
    }
    Ok(())
}
