//! `fatto referee`: lines in, lines out.

mod request;
mod session;

use std::io::{self, BufRead, Read, Write};

use session::{MAX_REQUEST_BYTES, Session};

const EXAMPLES: &str = r#"Examples:
  echo '{"op":"new","players":4,"seed":7}' | fatto referee

Requests:
  {"op":"new","players":4,"seed":7,"rules":{"mode":"cartine_only"}}
  {"op":"position","hands":[["passa"],["stop"]],"deck":["fatto"]}
  {"op":"act","seat":0,"move":{"type":"draw"}}
  {"op":"view","seat":0}
  {"op":"suggest","seat":0,"bot":"hard","seed":7}"#;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> anyhow::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut session = Session::default();
    let mut line = Vec::new();
    loop {
        line.clear();
        // One byte over the limit is enough for the session to refuse the line.
        input.by_ref().take(MAX_REQUEST_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
        if line.is_empty() {
            return Ok(());
        }
        if line.len() > MAX_REQUEST_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        let mut reply = session.answer(&line);
        reply.push('\n');
        output.write_all(reply.as_bytes())?;
        output.flush()?;
    }
}
