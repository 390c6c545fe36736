//! `fatto sim`: arguments, progress, and the three forms of the report.

mod habits;
mod html;
mod report;
mod text;

use std::{
    fs::File,
    io::{self, Write},
    path::PathBuf,
    time::Instant,
};

use anyhow::Context;
use clap::{
    ArgAction,
    builder::{ArgPredicate, PossibleValuesParser, TypedValueParser},
};
use fatto_bots::{Bot, Effort, sim::Match};
use fatto_challenges::level;
use fatto_rules::{Card, Direction, Length, Mode};
use indicatif::{ProgressBar, ProgressStyle};
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use self::report::Report;

const EXAMPLES: &str = "\
Examples:
  fatto sim --bots hard,medium --games 200
  fatto sim --bots medium,medium,medium,medium --games 20000 --deck bastarda=4,impasta=6
  fatto sim --bots medium,medium,medium,medium,medium,medium --length rounds
  fatto sim --bots medium,easy,easy --mode cartine_only --html report.html
  fatto sim --bots random,random --games 100000 --threads 1 --json";

const SERVER: &str = "server";

/// What one entry of `--challenge-pass` stands for.
type Chances = Box<[f32]>;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// 2 to 9 bots or characters, in the order in which they sit
    #[arg(long, required = true, value_delimiter = ',', value_name = "A,B,…")]
    #[arg(value_parser = one_of::<Bot>(Bot::all().map(Bot::id)))]
    bots: Vec<Bot>,
    /// How many games to play
    #[arg(long, default_value_t = 1000, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 0, value_name = "S", allow_negative_numbers = true, value_parser = seed)]
    seed: u64,
    /// The chance of passing a challenge, below 1. A list gives it by level, and its last entry repeats. `server` is the falling list that a server has, and the default with --length
    #[arg(long, default_value = "0.5", value_delimiter = ',', value_name = "P")]
    #[arg(default_value_if("length", ArgPredicate::IsPresent, SERVER))]
    #[arg(allow_negative_numbers = true, value_parser = chances)]
    challenge_pass: Vec<Chances>,
    /// The most playouts that `hard` or `prof` spends on a decision
    #[arg(long, default_value_t = Effort::FULL.playouts(), value_name = "PLAYOUTS")]
    effort: u32,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
    /// Also write a report with charts to this file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    /// Start from the rules of one of a room's three lengths
    #[arg(long, help_heading = "Rules", value_parser = one_of::<Length>(["full", "quick", "rounds"]))]
    length: Option<Length>,
    /// How a player is rescued from a FATTO!
    #[arg(long, help_heading = "Rules", default_value = "standard", value_name = "M")]
    #[arg(value_parser = one_of::<Mode>(["standard", "challenges_only", "cartine_only"]))]
    mode: Mode,
    /// Which way the turn goes
    #[arg(long, help_heading = "Rules", default_value = "clockwise")]
    #[arg(value_parser = one_of::<Direction>(["clockwise", "counterclockwise"]))]
    direction: Direction,
    /// Whether a STOP can cancel a CARTINA
    #[arg(long, help_heading = "Rules", value_name = "BOOL", default_value_t = true)]
    #[arg(action = ArgAction::Set, num_args = 0..=1, default_missing_value = "true")]
    stop_cancels_cartina: bool,
    /// Whether a BASTARDA passes on the turns still owed
    #[arg(long, help_heading = "Rules", value_name = "BOOL", default_value_t = false)]
    #[arg(action = ArgAction::Set, num_args = 0..=1, default_missing_value = "true")]
    bastarda_stacks: bool,
    /// Copies in one box, for the cards that differ from the printed one
    #[arg(long, help_heading = "Rules", value_delimiter = ',', value_name = "CARD=N,…", value_parser = copies)]
    deck: Vec<(Card, u16)>,
    /// Leave cards in the box, so that a big table's game is short
    #[arg(long, help_heading = "Rules")]
    quick_deck: bool,
    /// The fewest other cards that the quick deck keeps for each FATTO! [default: 0]
    #[arg(long, help_heading = "Rules", value_name = "N")]
    cards_per_fatto: Option<u8>,
    /// The level of a first challenge, which picks its entry of --challenge-pass [default: 0]
    #[arg(long, help_heading = "Rules", value_name = "LEVEL")]
    first_level: Option<u8>,
    /// Whether the first one out ends the game and loses it [default: false]
    #[arg(long, help_heading = "Rules", value_name = "BOOL", num_args = 0..=1, default_missing_value = "true")]
    first_out_loses: Option<bool>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let series = args.series();
    series.check().context(crate::WrongArguments("cannot play these games"))?;
    // Opened first, so that a wrong path doesn't waste a long run.
    let open =
        |path: &PathBuf| File::create(path).with_context(|| format!("cannot write {}", path.display()));
    let page = args.html.as_ref().map(open).transpose()?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).build()?;

    // It draws only on a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    let bar = ProgressBar::new(series.games).with_style(style);
    let start = Instant::now();
    let tally = pool.install(|| series.play(|games| bar.inc(games)))?;
    let report = Report::new(&series, &tally, start.elapsed());
    bar.finish_and_clear();

    if let Some(mut file) = page {
        file.write_all(html::Page(&report).to_string().as_bytes()).context("cannot write the HTML report")?;
    }
    let printed = if args.json { serde_json::to_string(&report)? } else { text::Table(&report).to_string() };
    Ok(writeln!(io::stdout(), "{printed}")?)
}

impl Args {
    fn series(&self) -> Match {
        let mut series = Match::new(self.bots.clone(), self.games);
        series.seed = self.seed;
        series.pass_chances = self.challenge_pass.concat();
        series.effort = Effort::new(self.effort);
        series.rules = self.length.unwrap_or_default().rules();
        series.rules.mode = self.mode;
        series.rules.direction = self.direction;
        series.rules.stop_cancels_cartina = self.stop_cancels_cartina;
        series.rules.bastarda_stacks = self.bastarda_stacks;
        series.rules.quick_deck |= self.quick_deck;
        series.rules.cards_per_fatto = self.cards_per_fatto.unwrap_or(series.rules.cards_per_fatto);
        series.rules.first_level = self.first_level.unwrap_or(series.rules.first_level);
        series.rules.first_out_loses = self.first_out_loses.unwrap_or(series.rules.first_out_loses);
        for &(card, copies) in &self.deck {
            series.rules.deck[card] = copies;
        }
        series
    }
}

/// Reads the name that a value has in JSON.
fn named<T: DeserializeOwned>(name: &str) -> Result<T, value::Error> {
    T::deserialize(name.into_deserializer())
}

fn one_of<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    names: impl IntoIterator<Item = &'static str>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(|name| named::<T>(&name))
}

/// Signed or not, as the referee takes it.
fn seed(text: &str) -> Result<u64, &'static str> {
    let seed = text.parse().or_else(|_| text.parse().map(i64::cast_unsigned));
    seed.map_err(|_| "a seed is a whole number of at most 64 bits")
}

fn chances(text: &str) -> Result<Chances, &'static str> {
    if text == SERVER {
        return Ok((0..=level::LAST).map(|level| level::bot_pass_chance(level) as f32).collect());
    }
    let chance = text.parse().ok().filter(|chance| (0.0..1.0).contains(chance));
    chance
        .map(|chance| [chance].into())
        .ok_or("write `server`, or a chance of at least 0 and below 1, so that games end")
}

fn copies(text: &str) -> anyhow::Result<(Card, u16)> {
    let (card, count) = text.split_once('=').context("write a card and its count, such as bastarda=4")?;
    Ok((named(card)?, count.parse().context("a count is a small whole number")?))
}
