//! Each bot's habits as a table for a terminal.

use std::fmt::{self, Display, Formatter};

use fatto_bots::sim::{Count, Habits};

use super::report::{Report, percent};

type Row = (&'static str, fn(&Habits) -> Count, fn(f64) -> String);

const ROWS: [Row; 7] = [
    ("Cards played for each draw", |habits| habits.cards_played, decimal),
    ("Cards in hand at a draw", |habits| habits.cards_held, decimal),
    ("Walks into a FATTO! it saw", |habits| habits.forgets, percent),
    ("Hides the FATTO! on top", |habits| habits.hides_on_top, percent),
    ("Steals when it can", |habits| habits.steals, percent),
    ("Bluffs in dodges after a peek", |habits| habits.bluffs, percent),
    ("Caught without a CARTINA", |habits| habits.caught, percent),
];

pub(super) struct HabitTable<'a>(pub(super) &'a Report<'a>);

impl Display for HabitTable<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let report = self.0;
        if report.habits.iter().all(|habits| *habits == Habits::default()) {
            return Ok(());
        }
        line(f, "Habit", report.bot_names())?;
        for (name, count, show) in ROWS {
            line(f, name, report.habits.iter().map(|habits| count(habits).mean().map_or("-".into(), show)))?;
        }
        writeln!(f)
    }
}

fn line(f: &mut Formatter<'_>, name: &str, mut cells: impl Iterator<Item = String>) -> fmt::Result {
    write!(f, "{name:<29}")?;
    cells.try_for_each(|cell| write!(f, "{cell:>11}"))?;
    writeln!(f)
}

fn decimal(mean: f64) -> String {
    format!("{mean:.2}")
}
