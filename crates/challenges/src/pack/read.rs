//! Reads a pack.

use super::{DEFAULT_SECONDS, Pack, PackChallenge, PackError, PackReading, decode::decode};

/// Reads a pack.
pub fn read_pack(bytes: &[u8]) -> Result<PackReading, PackError> {
    let text = decode(bytes)?;
    let lines = (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty());
    let pack = Pack::of_lines(lines.map(|(line, text)| {
        Ok((line, PackChallenge { text: text.to_owned(), seconds: DEFAULT_SECONDS, min_players: 2 }))
    }))?;
    Ok(PackReading { pack, notes: Vec::new() })
}
