//! The numbers of a pack, as people and spreadsheets write them.

use super::PLAYERS;

const SECOND_UNITS: [&str; 11] =
    ["", "s", "sec", "secs", "second", "seconds", "secondo", "secondi", "\"", "''", "”"];
const MINUTE_UNITS: [&str; 6] = ["min", "mins", "minute", "minutes", "minuto", "minuti"];
const PLAYER_UNITS: [&str; 4] = ["", "players", "giocatori", "persone"];

/// Reads `20`, `20 s`, `20,0`, `2.0E+01`, `2 min`, `1:30` and `00:01:30`.
pub(super) fn seconds(cell: &str) -> Option<u16> {
    if cell.contains(':') {
        return clock_time(cell);
    }
    let (number, unit) = number_and_unit(cell)?;
    if MINUTE_UNITS.contains(&unit.as_str()) {
        number.checked_mul(60)
    } else {
        SECOND_UNITS.contains(&unit.as_str()).then_some(number)
    }
}

/// Reads `3`, `3+`, `3.0` and `3 giocatori`.
pub(super) fn players(cell: &str) -> Option<u8> {
    let (number, unit) = number_and_unit(cell)?;
    let unit = unit.strip_prefix('+').unwrap_or(&unit).trim();
    u8::try_from(number).ok().filter(|_| PLAYER_UNITS.contains(&unit))
}

/// The number of players in a leading `3+`, `(3+)` or `3+:`, and the text after it.
pub(super) fn split_mark(text: &str) -> (Option<u8>, &str) {
    let bracketed = |open, close| text.strip_prefix(open)?.split_once(close);
    let (mark, rest) = bracketed('(', ')')
        .or_else(|| bracketed('[', ']'))
        // "3+4" is a sum.
        .or_else(|| text.split_at_checked(2).filter(|(_, rest)| !rest.starts_with(char::is_numeric)))
        .unwrap_or_default();
    match mark.strip_suffix('+').and_then(|digit| digit.parse().ok()) {
        Some(players) if PLAYERS.contains(&players) => {
            let rest = rest.trim_start();
            let after_punctuation = [":", ",", ";", "- ", "– "].iter().find_map(|p| rest.strip_prefix(p));
            (Some(players), after_punctuation.unwrap_or(rest))
        }
        _ => (None, text),
    }
}

fn clock_time(cell: &str) -> Option<u16> {
    let mut parts = cell.split(':');
    let first: u16 = parts.next()?.parse().ok()?;
    parts.try_fold(first, |total, part| {
        let sixtieths = part.parse().ok().filter(|&number: &u16| number < 60 && part.len() == 2)?;
        total.checked_mul(60)?.checked_add(sixtieths)
    })
}

/// A whole number, and what follows it in lower case.
fn number_and_unit(cell: &str) -> Option<(u16, String)> {
    // The two ways in which a spreadsheet keeps a number as text.
    let formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let cell = formula.unwrap_or(cell).trim_start_matches('\'');
    if let Some(number) = cell.parse::<f64>().ok().filter(|_| cell.contains(['e', 'E'])) {
        let whole = number as u16;
        return (f64::from(whole) == number).then(|| (whole, String::new()));
    }
    let (digits, rest) = cell.split_at(cell.find(|c: char| !c.is_ascii_digit()).unwrap_or(cell.len()));
    // Three zeros could be thousands, so they stay and spoil the unit.
    let unit = [".00", ",00", ".0", ",0"].iter().find_map(|zeros| rest.strip_prefix(zeros)).unwrap_or(rest);
    Some((digits.parse().ok()?, unit.trim().trim_end_matches('.').to_lowercase()))
}
