//! Nights of simulated rounds, between equal bots. `--nocapture` prints what is measured.

use fatto_bots::sim::Match;
use fatto_challenges::{ScreenKind, level};
use fatto_rules::{Length, MAX_PLAYERS, Record};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    Night, Test,
    heat::{Finish, puzzle},
};
use crate::{PlayerId, limits::NIGHT_ROUNDS, seating::Bot};

const ROUNDS_PLAYED: u64 = 1_000;
const NIGHTS: u32 = 1_000;

fn rounds_for(players: usize) -> Vec<Record> {
    let mut series = Match::new(vec![fatto_bots::Bot::Medium; players], ROUNDS_PLAYED);
    series.rules = Length::Rounds.rules();
    series.pass_chances = (0..=level::LAST).map(|level| level::bot_pass_chance(level) as f32).collect();
    series.records().unwrap().collect()
}

/// Player 0 starts. Gives the night, and whether its leader before the last round lost it.
fn play(of: u8, records: &[Record], rng: &mut ChaCha8Rng) -> (Night, bool) {
    let players = records[0].start.hands().len();
    let (mut night, mut leaders, blank) = (Night::new(of, 1), Vec::new(), puzzle(ScreenKind::Ink, rng));
    for round in 1..=of {
        let starter = night.next_start(players, of).map_or(0, |(last, step)| last as usize + step);
        let record = records.choose(rng).unwrap();
        let mut by_seat: Vec<PlayerId> = (0..players as PlayerId).collect();
        by_seat.rotate_left((starter + players - usize::from(record.start.turn())) % players);
        night.count_round(record, &by_seat);
        let finishes = by_seat.iter().map(|&id| Finish::of_bot(id, Bot::default(), &blank, rng)).collect();
        let test = Test {
            kind: blank.kind(),
            is_double: round == of,
            is_timed: true,
            entrants: by_seat,
            sharers: Vec::new(),
            finishes,
        };
        night.log.scores.count_roadblock(&test.order());
        leaders.push(night.log.scores.standings(true)[0].player);
    }
    (night, leaders.pop() != leaders.pop())
}

#[test]
fn the_last_round_matters_but_not_too_much_and_no_seat_loses_far_more_than_another() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut found = Vec::new();
    for players in 3..=MAX_PLAYERS {
        let records = rounds_for(players);
        for of in NIGHT_ROUNDS {
            let (mut overtaken, mut marks) = (0, vec![0; players]);
            for _ in 0..NIGHTS {
                let (night, is_overtaken) = play(of, &records, &mut rng);
                overtaken += u32::from(is_overtaken);
                night
                    .log
                    .scores
                    .standings(true)
                    .iter()
                    .for_each(|row| marks[row.player as usize] += u32::from(row.marks));
            }
            let percent = overtaken * 100 / NIGHTS;
            let unevenness =
                f64::from(*marks.iter().max().unwrap()) / f64::from(*marks.iter().min().unwrap());
            println!(
                "{players} players, {of} rounds: {percent}% overtaken, worst seat {unevenness:.2} times the best"
            );
            found.push((percent, unevenness));
        }
    }
    assert!(
        found.iter().all(|(percent, unevenness)| (25..=50).contains(percent) && *unevenness < 1.8),
        "{found:?}"
    );
}
