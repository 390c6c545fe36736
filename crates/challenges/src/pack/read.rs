//! Decides whether a file is a table or plain text, and reads it.

use super::cells::{self, NO_SEPARATOR};
use super::decode::decode;
use super::error::excerpt;
use super::header::{Header, MAX_TITLE_LINES, SEPARATORS, text_among_numbers};
use super::{DEFAULT_SECONDS, PLAYERS, Pack, PackChallenge, PackError, PackNote, PackReading, table, values};

/// A `sep=` line and one challenge too many. A file with no header among these is refused for them alone,
/// so the rest costs nothing.
const DECIDING_LINES: usize = Pack::MAX_CHALLENGES + 2;

/// Reads a file of challenges: plain text with one a line, or a table under a header row.
///
/// ```
/// let reading = fatto_challenges::read_pack(b"Party!\nsfida;secondi\n3+ Mime a job;20 s\n")?;
/// let challenge = &reading.pack.challenges()[0];
/// assert_eq!((challenge.text.as_str(), challenge.seconds, challenge.min_players), ("Mime a job", 20, 3));
/// assert_eq!(reading.notes[0].to_string(), "line 1: skipped \"Party!\", above the header");
/// # Ok::<(), fatto_challenges::PackError>(())
/// ```
pub fn read_pack(bytes: &[u8]) -> Result<PackReading, PackError> {
    let text = decode(bytes)?;
    if let Some(reading) = read_table(&text)? {
        return Ok(reading);
    }
    // A spreadsheet that holds each line in one cell saves it in quotes, be it a challenge or a whole row.
    let unquote = |lines| text.lines().take(lines).map(unquoted).collect::<Vec<_>>().join("\n");
    let opening = unquote(filled_lines(&text).1.last().map_or(0, |&(line, _)| line as usize));
    let (declared, lines) = filled_lines(&opening);
    if Header::find(&lines, declared)?.is_none() {
        return read_plain(&lines);
    }
    read_table(&unquote(usize::MAX))?.map_or_else(|| read_plain(&lines), Ok)
}

/// None if the text has no header.
fn read_table(text: &str) -> Result<Option<PackReading>, PackError> {
    let (declared, lines) = filled_lines(text);
    let Some(header) = Header::find(&lines, declared)? else { return Ok(None) };

    let mut notes = Vec::new();
    for &(line, title) in lines.iter().take_while(|(line, _)| *line < header.line) {
        if notes.len() == MAX_TITLE_LINES {
            return Err(PackError::NoHeader { line: lines[0].0 });
        }
        if is_full_row(&header, title) {
            return Err(PackError::NoHeader { line });
        }
        notes.push(PackNote::SkippedTitle { line, text: excerpt(title.trim_matches(SEPARATORS)) });
    }
    let body = text.splitn(header.line as usize + 1, '\n').nth(header.line as usize).unwrap_or_default();
    let pack = table::read_rows(&header, body, &mut notes)?;
    // Notes past these could only be about more repeated headers or ignored columns.
    notes.truncate(Pack::MAX_CHALLENGES);
    Ok(Some(PackReading { pack, notes }))
}

/// Whether a line above the header is a challenge that was sorted there, and no title.
fn is_full_row(header: &Header, line: &str) -> bool {
    let filled = cells::split(line, header.separator).iter().filter(|cell| !cell.is_empty()).count();
    filled == header.names.len() && text_among_numbers(line).is_some()
}

fn read_plain(lines: &[(u32, &str)]) -> Result<PackReading, PackError> {
    if let Some(line) = start_of_headless_table(lines) {
        return Err(PackError::NoHeader { line });
    }
    let pack = Pack::of_lines(lines.iter().map(|&(line, text)| {
        let (mark, text) = values::split_mark(text.trim());
        let min_players = mark.unwrap_or(*PLAYERS.start());
        Ok((line, PackChallenge { text: text.to_owned(), seconds: DEFAULT_SECONDS, min_players }.into()))
    }))?;
    Ok(PackReading { pack, notes: Vec::new() })
}

/// One line such as "Count 1,2,3" is just text. A file that has nothing but such rows has lost its header.
fn start_of_headless_table(lines: &[(u32, &str)]) -> Option<u32> {
    // The first line may be a header with none of our names.
    let rows = &lines[usize::from(text_among_numbers(lines.first()?.1).is_none())..];
    let texts: Vec<String> = rows.iter().map(|(_, row)| text_among_numbers(row)).collect::<Option<_>>()?;
    let is_counting = texts.iter().all(|text| text.ends_with(char::is_numeric));
    (rows.len() > 1 && !is_counting).then(|| rows[0].0)
}

/// The separator that a leading `sep=` line declares, and the other lines that hold anything, numbered,
/// as far as [`DECIDING_LINES`].
fn filled_lines(text: &str) -> (Option<char>, Vec<(u32, &str)>) {
    let is_blank = |c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c);
    let filled = (1..).zip(text.lines()).filter(|(_, line)| !line.chars().all(is_blank));
    let mut lines: Vec<_> = filled.take(DECIDING_LINES).collect();
    let declared = lines.first().and_then(|(_, line)| {
        let (key, value) = line.trim_start_matches(['"', ' ']).split_once('=')?;
        let mut value = value.chars();
        let separator = value.next().unwrap_or('\t');
        (key.eq_ignore_ascii_case("sep") && value.all(is_blank)).then_some(separator)
    });
    if declared.is_some() {
        lines.remove(0);
    }
    (declared, lines)
}

/// A line without the quotes around it, if a spreadsheet would have needed them.
fn unquoted(line: &str) -> String {
    match cells::split(line, NO_SEPARATOR).pop() {
        Some(cell) if cell.contains(SEPARATORS) || cell.contains('"') => cell,
        _ => line.to_owned(),
    }
}
