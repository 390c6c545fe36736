//! What a run measured, and printing it.

use std::time::Duration;

use crate::table::Played;

pub(crate) struct Figures {
    pub(crate) moves: Vec<Played>,
    /// Moves that fell due while their room was still busy with the last.
    pub(crate) skipped: u32,
    pub(crate) cpu: Duration,
    pub(crate) resident_kib: f64,
    pub(crate) room_kib: f64,
}

/// Three runs, back to back.
pub(crate) struct Round {
    pub(crate) relay: Figures,
    pub(crate) lean: Figures,
    pub(crate) plain: Figures,
}

type Measure = fn(&Figures) -> f64;

impl Figures {
    fn for_a_move(&self, part: fn(&Played) -> usize) -> f64 {
        self.moves.iter().map(part).sum::<usize>() as f64 / self.moves.len() as f64
    }

    fn messages(&self) -> f64 {
        self.for_a_move(|played| played.messages_sent)
    }

    fn bytes(&self) -> f64 {
        self.for_a_move(|played| played.bytes_received)
    }

    fn move_micros(&self) -> f64 {
        self.cpu.as_secs_f64() * 1e6 / self.moves.len() as f64
    }

    fn message_micros(&self) -> f64 {
        self.move_micros() / self.messages()
    }

    fn latency_ms(&self, rank: f64) -> f64 {
        quantile(self.moves.iter().map(|played| played.latency.as_secs_f64() * 1e3), rank)
    }
}

pub(crate) fn print_figures(figures: &Figures) {
    for (name, value) in [
        ("moves", figures.moves.len() as f64),
        ("moves skipped, the room still busy", figures.skipped.into()),
        ("messages sent for a move", figures.messages()),
        ("bytes received for a move", figures.bytes()),
        ("server CPU for a move, µs", figures.move_micros()),
        ("server CPU for a message, µs", figures.message_micros()),
        ("server memory, MiB", figures.resident_kib / 1024.0),
        ("server memory for a room, KiB", figures.room_kib),
        ("p50 from move to broadcast, ms", figures.latency_ms(0.5)),
        ("p99 from move to broadcast, ms", figures.latency_ms(0.99)),
        ("slowest, ms", figures.latency_ms(1.0)),
    ] {
        println!("  {name:<36}{value:>10.1}");
    }
}

pub(crate) fn print_round(number: u32, Round { relay, lean, plain }: &Round) {
    let runs = [("relay", relay), ("lean", lean), ("plain", plain)].map(|(name, run)| {
        format!("{name} {:.0} µs, {:.1} KiB, {} skipped", run.move_micros(), run.room_kib, run.skipped)
    });
    println!("round {number}: {}", runs.join("; "));
}

/// A ratio is taken within each round.
pub(crate) fn print_comparison(rounds: &[Round]) {
    let measures: [(&str, Measure); 5] = [
        ("CPU for a move, µs", Figures::move_micros),
        ("CPU for a message, µs", Figures::message_micros),
        ("memory for a room, KiB", |run| run.room_kib),
        ("bytes received for a move", Figures::bytes),
        ("p99 from move to broadcast, ms", |run| run.latency_ms(0.99)),
    ];
    println!("\nmedian (least to most) of {} rounds", rounds.len());
    for (name, measure) in measures {
        println!("{name}");
        let runs = rounds.iter().map(|round| [&round.relay, &round.lean, &round.plain].map(measure));
        for (place, name) in ["relay", "lean", "plain"].into_iter().enumerate() {
            let values = spread(runs.clone().map(|run| run[place]), 1);
            let ratios = spread(runs.clone().map(|run| run[place] / run[0]), 2);
            println!("  {name:<8}{values:<32}ratio {ratios}");
        }
    }
}

fn spread(values: impl Iterator<Item = f64> + Clone, decimals: usize) -> String {
    let [least, median, most] = [0.0, 0.5, 1.0].map(|rank| quantile(values.clone(), rank));
    format!("{median:.decimals$} ({least:.decimals$} to {most:.decimals$})")
}

fn quantile(values: impl Iterator<Item = f64>, rank: f64) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(((values.len() as f64 - 1.0) * rank) as usize).copied().unwrap_or(f64::NAN)
}
