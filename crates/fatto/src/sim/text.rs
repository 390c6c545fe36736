//! The report as tables for a terminal.

use std::fmt::{self, Display, Formatter};

use fatto_bots::sim::Share;

use super::{
    habits::HabitTable,
    report::{Report, interval, percent},
};

pub(super) struct Table<'a>(pub(super) &'a Report<'a>);

impl Display for Table<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let report = self.0;
        writeln!(f, "{}\n", report.conditions())?;
        let (outcome, by_bot, by_place) = report.outcomes();
        self.shares(f, ["Bot", outcome], report.bot_names(), by_bot)?;
        self.shares(f, ["Plays", outcome], report.place_names(), by_place)?;

        let (advantage, fair) = (report.first_player_advantage * 100.0, percent(report.fair_wins));
        let draws = &report.draws;
        writeln!(f, "First player's advantage  {advantage:+.1} points over a fair {fair}")?;
        writeln!(f, "Draws a game              {:.1} (80% take {} to {})", draws.mean, draws.p10, draws.p90)?;
        writeln!(f, "Moves a game              {:.1}", report.moves_per_game())?;
        writeln!(f, "Challenges a game         {:.2}\n", report.challenges_per_game)?;

        let parts = report.time_shares().map(|(name, share)| format!("{} {name}", percent(share)));
        writeln!(f, "By a model of human delays:")?;
        writeln!(f, "Minutes a game            {:.1} ({})", report.minutes.mean, parts.join(", "))?;
        writeln!(f, "The first one out waits   {:.1}\n", report.minutes.first_out_wait)?;

        write!(f, "{}", HabitTable(report))?;
        writeln!(f, "{:<12}{:>14}", "Card", "Played a game")?;
        for (card, times) in report.cards_by_use() {
            writeln!(f, "{card:<12}{times:>14.2}")?;
        }
        let speed = report.moves as f64 / report.seconds;
        write!(f, "\n{} moves in {:.2} s, {speed:.0} a second", report.moves, report.seconds)
    }
}

impl Table<'_> {
    fn shares(
        &self,
        f: &mut Formatter<'_>,
        [heading, outcome]: [&str; 2],
        names: impl Iterator<Item = String>,
        counts: &[u64],
    ) -> fmt::Result {
        writeln!(f, "{heading:<12}{outcome:>14}{:>9}{:>17}", "Share", "95% interval")?;
        for (name, &count) in names.zip(counts) {
            let share = Share::of(count, self.0.games);
            writeln!(f, "{name:<12}{count:>14}{:>9}{:>17}", percent(share.share), interval(share))?;
        }
        writeln!(f)
    }
}
