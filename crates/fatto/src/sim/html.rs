//! The report as one page that needs no script and no other file. It holds only numbers and our own words,
//! so nothing needs escaping. The bar charts are tables, which a screen reader can read.

use std::fmt::{self, Display, Formatter};

use fatto_bots::sim::Share;

use super::report::{Report, interval, percent};

const STYLE: &str = include_str!("report.css");
const MOST_COLUMNS: usize = 50;
const MOST_TICKS: usize = 8;

pub(super) struct Page<'a>(pub(super) &'a Report<'a>);

impl Display for Page<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let report = self.0;
        let title = report.bots.iter().map(|bot| bot.id()).collect::<Vec<_>>().join(" · ");
        writeln!(f, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
        writeln!(f, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
        writeln!(f, "<title>FATTO! simulation: {title}</title>\n<style>\n{STYLE}</style>")?;
        writeln!(
            f,
            "<header><p>FATTO! simulation</p><h1>{title}</h1><p>{}</p></header>",
            report.conditions()
        )?;
        writeln!(f, "<main>")?;
        self.headlines(f)?;
        let (outcome, by_bot, by_place) = report.outcomes();
        self.shares(f, &format!("{outcome} by bot"), report.bot_names(), by_bot)?;
        self.shares(f, &format!("{outcome} by order of play"), report.place_names(), by_place)?;
        self.time(f)?;
        self.lengths(f)?;
        self.cards(f)?;
        writeln!(f, "</main>\n<footer>{} moves in {:.2} s</footer>\n</html>", report.moves, report.seconds)
    }
}

impl Page<'_> {
    fn headlines(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let report = self.0;
        writeln!(f, "<dl>")?;
        for (name, figure) in [
            ("First player's advantage", format!("{:+.1} points", report.first_player_advantage * 100.0)),
            ("Draws a game", format!("{:.1}", report.draws.mean)),
            ("Moves a game", format!("{:.0}", report.moves_per_game())),
            ("Challenges a game", format!("{:.2}", report.challenges_per_game)),
            ("Minutes a game, modelled", format!("{:.1}", report.minutes.mean)),
            ("The first one out waits", format!("{:.1} min", report.minutes.first_out_wait)),
        ] {
            writeln!(f, "<div><dt>{name}</dt><dd>{figure}</dd></div>")?;
        }
        writeln!(f, "</dl>")
    }

    fn shares(
        &self,
        f: &mut Formatter<'_>,
        heading: &str,
        names: impl Iterator<Item = String>,
        counts: &[u64],
    ) -> fmt::Result {
        let shares: Vec<Share> = counts.iter().map(|&count| Share::of(count, self.0.games)).collect();
        let fair = self.0.fair_share();
        let full_width = shares.iter().map(|share| share.high).fold(fair, f64::max) * 1.05;
        let along = |share: f64| percent(share / full_width);
        writeln!(f, "<section><h2>{heading}</h2>")?;
        writeln!(
            f,
            "<p>Whiskers are 95% intervals. The dashed line is a fair {}.</p><table>",
            percent(fair)
        )?;
        for (name, share) in names.zip(shares) {
            write!(f, r#"<tr><th scope="row">{name}</th><td class="plot">"#)?;
            write!(f, r#"<i class="bar" style="width:{}"></i>"#, along(share.share))?;
            write!(f, r#"<i class="fair" style="left:{}"></i>"#, along(fair))?;
            let (left, width) = (along(share.low), along(share.high - share.low));
            write!(f, r#"<i class="whisker" style="left:{left};width:{width}"></i></td>"#)?;
            writeln!(f, "<td><b>{}</b><small>{}</small></td></tr>", percent(share.share), interval(share))?;
        }
        writeln!(f, "</table></section>")
    }

    fn time(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "<section><h2>Where the minutes go</h2><p>By a model of human delays.</p><table>")?;
        for (name, share) in self.0.time_shares() {
            let share = percent(share);
            write!(f, r#"<tr><th scope="row">{name}</th><td class="plot">"#)?;
            writeln!(f, r#"<i class="bar" style="width:{share}"></i></td><td><b>{share}</b></td></tr>"#)?;
        }
        writeln!(f, "</table></section>")
    }

    fn lengths(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let draws = &self.0.draws;
        let step = draws.games.len().div_ceil(MOST_COLUMNS);
        let columns: Vec<u64> = draws.games.chunks(step).map(|games| games.iter().sum()).collect();
        let tallest = columns.iter().copied().fold(1, u64::max) as f64;
        let tick_every = columns.len().div_ceil(MOST_TICKS).next_multiple_of(5);
        writeln!(f, "<section><h2>Game length in draws</h2>")?;
        writeln!(f, "<p>The median is {}, and 80% take {} to {}.", draws.median, draws.p10, draws.p90)?;
        writeln!(f, "The tallest column is {} of games.</p>", percent(tallest / self.0.games as f64))?;
        writeln!(f, r#"<div class="columns" role="img" aria-label="Histogram of game lengths">"#)?;
        for (index, &games) in columns.iter().enumerate() {
            let from = index * step;
            let span = if step == 1 { from.to_string() } else { format!("{from} to {}", from + step - 1) };
            let tick = if index % tick_every == 0 { format!("<small>{from}</small>") } else { String::new() };
            let height = percent(games as f64 / tallest);
            writeln!(f, r#"<i style="height:{height}" title="{span} draws: {games} games">{tick}</i>"#)?;
        }
        writeln!(f, "</div></section>")
    }

    fn cards(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let cards = self.0.cards_by_use();
        let most = cards[0].1.max(f64::MIN_POSITIVE);
        writeln!(f, "<section><h2>Cards played a game</h2><p>From a hand, cancelled or not.</p><table>")?;
        for (card, times) in cards {
            write!(f, r#"<tr><th scope="row">{}</th><td class="plot">"#, card.id().to_uppercase())?;
            let width = percent(times / most);
            writeln!(f, r#"<i class="bar" style="width:{width}"></i></td><td><b>{times:.2}</b></td></tr>"#)?;
        }
        writeln!(f, "</table></section>")
    }
}
