//! Finds the header row, which alone makes a file a table.

use super::cells::{self, NO_SEPARATOR};
use super::error::excerpt;
use super::{PackError, values};

pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// More lines than these above a header are challenges, not a title.
pub(super) const MAX_TITLE_LINES: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    Text,
    Seconds,
    Players,
}

pub(super) struct Header {
    pub(super) line: u32,
    pub(super) separator: char,
    /// Up to the last one that is not empty.
    pub(super) names: Vec<String>,
    columns: Vec<Option<Column>>,
}

impl Column {
    /// Letter case, punctuation and a remark in brackets make no difference.
    fn named(name: &str) -> Option<Self> {
        let letters = name.chars().take_while(|c| !"([".contains(*c)).filter(|c| c.is_alphanumeric());
        match letters.flat_map(char::to_lowercase).collect::<String>().as_str() {
            "text" | "testo" | "sfida" => Some(Self::Text),
            "seconds" | "secondi" => Some(Self::Seconds),
            "minplayers" | "players" | "giocatori" => Some(Self::Players),
            _ => None,
        }
    }
}

impl Header {
    /// The header among a file's lines. A declared separator is tried first.
    pub(super) fn find(lines: &[(u32, &str)], declared: Option<char>) -> Result<Option<Self>, PackError> {
        let readings = |most_lines| {
            lines.iter().take(most_lines).flat_map(move |&(line, text)| {
                declared.into_iter().chain(SEPARATORS).map(move |with| (Self::read(line, text, with), text))
            })
        };
        // A title may well be "Sfida", so a row with two known names comes first, wherever it is.
        let found = readings(lines.len())
            .find(|(header, _)| header.columns.iter().flatten().count() > 1)
            .or_else(|| readings(MAX_TITLE_LINES + 1).find(|(header, text)| header.is_bare(text)));
        found.map(|(header, text)| header.checked(text)).transpose()
    }

    pub(super) fn place_of(&self, column: Column) -> Option<usize> {
        self.columns.iter().position(|&other| other == Some(column))
    }

    pub(super) fn ignores(&self, place: usize) -> bool {
        self.columns.get(place) == Some(&None)
    }

    pub(super) fn is_repeated_by(&self, cells: &[String]) -> bool {
        let same = |(place, column): (usize, &Option<Column>)| {
            cells.get(place).is_some_and(|cell| Column::named(cell) == *column)
        };
        self.columns.iter().enumerate().all(same)
    }

    fn read(line: u32, text: &str, separator: char) -> Self {
        let mut names = cells::split(text, separator);
        names.truncate(names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1));
        let columns = names.iter().map(|name| Column::named(name)).collect();
        Self { line, separator, names, columns }
    }

    /// Whether a row with one known name is a header, and no sentence such as "Sfida, chi ride perde".
    fn is_bare(&self, text: &str) -> bool {
        let Some(place) = self.columns.iter().position(Option::is_some) else { return false };
        let is_sentence = text.contains(", ") || self.names.iter().any(|name| name.split(' ').count() > 3);
        let is_word = self.names[place].chars().all(|c| c.is_alphabetic() || c == '_');
        let stands = self.columns[place] == Some(Column::Text) || self.names.len() > 1;
        is_word && !is_sentence && stands
    }

    fn checked(mut self, text: &str) -> Result<Self, PackError> {
        let line = self.line;
        for (place, &column) in self.columns.iter().enumerate() {
            if column.is_some_and(|column| self.place_of(column) != Some(place)) {
                return Err(PackError::DuplicateColumn { line, name: excerpt(&self.names[place]) });
            }
        }
        if self.place_of(Column::Text).is_none() {
            return Err(PackError::NoTextColumn { line });
        }
        // A spreadsheet that separates with semicolons quotes no comma, and one column does not show which it is.
        if !text.contains(self.separator) {
            self.separator = NO_SEPARATOR;
        }
        Ok(self)
    }
}

/// If a line is a text with number cells beside it, as in a table: that text.
pub(super) fn text_among_numbers(line: &str) -> Option<String> {
    SEPARATORS.into_iter().find_map(|separator| {
        // People put a space after a comma, and programs do not.
        let last_is_tight = !line.rsplit(separator).next()?.starts_with(' ');
        let is_number = |cell: &String| values::seconds(cell).is_some() || values::players(cell).is_some();
        let cells = cells::split(line, separator).into_iter().filter(|cell| !cell.is_empty());
        let (numbers, mut texts): (Vec<_>, Vec<_>) = cells.partition(is_number);
        texts.pop().filter(|_| last_is_tight && texts.is_empty() && (1..=2).contains(&numbers.len()))
    })
}
