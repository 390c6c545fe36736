//! The rows under a header.

use super::cells::{self, Row};
use super::error::excerpt;
use super::header::{Column, Header, text_among_numbers};
use super::{DEFAULT_SECONDS, PLAYERS, Pack, PackChallenge, PackError, PackNote, SECONDS, values};

/// What a spreadsheet calls the row that adds up the others.
const TOTALS: [&str; 4] = ["total", "totals", "totale", "totali"];

/// Reads the rows of `body`, which is all that follows the header's line.
pub(super) fn read_rows(header: &Header, body: &str, notes: &mut Vec<PackNote>) -> Result<Pack, PackError> {
    let mut noted = vec![false; header.names.len()];
    let challenges = cells::rows(body, header.line + 1, header.separator).filter_map(|row| {
        let row = match row {
            Ok(row) if row.cells.iter().all(String::is_empty) => return None,
            Ok(row) => row,
            Err(error) => return Some(Err(error)),
        };
        if header.is_repeated_by(&row.cells) {
            notes.push(PackNote::RepeatedHeader { line: row.line });
            return None;
        }
        if is_totals(header, &row) {
            notes.push(PackNote::SkippedTotals { line: row.line });
            return None;
        }
        for (place, cell) in row.cells.iter().enumerate() {
            if header.ignores(place) && !cell.is_empty() && !std::mem::replace(&mut noted[place], true) {
                let name = &header.names[place];
                let name = if name.is_empty() { format!("#{}", place + 1) } else { excerpt(name) };
                notes.push(PackNote::IgnoredColumn { line: header.line, name });
            }
        }
        Some(challenge_of(header, &row).map(|challenge| (row.line, challenge.into())))
    });
    Pack::of_lines(challenges)
}

fn is_totals(header: &Header, row: &Row) -> bool {
    let text = header.place_of(Column::Text).and_then(|place| row.cells.get(place));
    text.is_some_and(|text| TOTALS.contains(&text.trim_end_matches(':').to_lowercase().as_str()))
}

fn challenge_of(header: &Header, Row { line, cells }: &Row) -> Result<PackChallenge, PackError> {
    let line = *line;
    if let Some(extra) = cells.iter().skip(header.names.len()).find(|cell| !cell.is_empty()) {
        return Err(PackError::ExtraCell { line, value: excerpt(extra) });
    }
    if let [only] = cells.as_slice()
        && header.names.len() > 1
        && !only.contains(header.separator)
        && text_among_numbers(only).is_some()
    {
        return Err(PackError::OtherSeparator { line });
    }

    let cell = |column| cells.get(header.place_of(column)?).filter(|cell| !cell.is_empty());
    let (mark, text) = values::split_mark(cell(Column::Text).ok_or(PackError::NoText { line })?);
    let in_range = |cell| values::seconds(cell).filter(|seconds| SECONDS.contains(seconds));
    let seconds = cell(Column::Seconds)
        .map(|cell| in_range(cell).ok_or_else(|| PackError::bad_seconds(line, cell)))
        .transpose()?;
    let players = cell(Column::Players)
        .map(|cell| values::players(cell).ok_or_else(|| PackError::bad_players(line, cell)))
        .transpose()?;
    if let (Some(mark), Some(column)) = (mark, players)
        && mark != column
    {
        return Err(PackError::PlayersDisagree { line, mark, column });
    }
    Ok(PackChallenge {
        text: text.to_owned(),
        seconds: seconds.unwrap_or(DEFAULT_SECONDS),
        min_players: players.or(mark).unwrap_or(*PLAYERS.start()),
    })
}
