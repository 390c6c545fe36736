//! `fatto pack`: shows a pack as the game reads it.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use fatto_challenges::{Pack, read_pack};

const EXAMPLES: &str = "\
Examples:
  fatto pack sfide.txt            List the challenges in a file
  fatto pack sfide.csv --json     The same as JSON
  echo '3+ Mime a job' | fatto pack -

A pack is plain text with one challenge a line, or a table with a header row:
  text,seconds,min_players        (or testo or sfida, secondi, giocatori)

Limits: 500 challenges, 300 characters each, 256 KiB.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The file to read, or - for standard input
    file: PathBuf,
    /// Print a JSON list of {"text", "seconds", "min_players"}
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(Args { file, json }: Args) -> anyhow::Result<()> {
    let name = file.display();
    let bytes = read_start(&file).with_context(|| format!("cannot read {name}"))?;
    let reading = read_pack(&bytes).with_context(|| name.to_string())?;
    for note in &reading.notes {
        // A closed standard error must not cost the result.
        let _ = writeln!(io::stderr(), "note: {name}: {note}");
    }

    let challenges = reading.pack.challenges();
    let mut output = io::stdout().lock();
    if json {
        serde_json::to_writer_pretty(&mut output, challenges)?;
        return Ok(writeln!(output)?);
    }
    writeln!(output, "seconds  players  text")?;
    for challenge in challenges {
        writeln!(output, "{:>7}  {:>6}+  {}", challenge.seconds, challenge.min_players, challenge.text)?;
    }
    let plural = if challenges.len() == 1 { "" } else { "s" };
    Ok(writeln!(output, "{} challenge{plural}", challenges.len())?)
}

/// One byte over the limit is enough for the reader to refuse a file, however long it is.
fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(Pack::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
