//! Who holds each record of a game.

use fatto_rules::{Event, PublicEvent, Record, Seat, Seats};

use super::deck::Draw;
use crate::{Award, Deed, Fate, Feat};

/// The best score so far, and all who have it. A score of 0 is none.
#[derive(Default)]
struct Best {
    score: u32,
    seats: Seats,
}

impl Best {
    fn of(players: Seats, scores: &mut dyn Iterator<Item = (Seat, u32)>) -> Best {
        let mut best = Best::default();
        for (seat, score) in scores.filter(|&(seat, score)| score > 0 && players.contains(seat)) {
            if score > best.score {
                best = Best { score, seats: Seats::NONE };
            }
            if score == best.score {
                best.seats = best.seats.with(seat);
            }
        }
        best
    }

    fn award(&self, feat: Feat) -> Award {
        Award { seats: self.seats.iter().collect(), feat }
    }
}

/// The best story first. What nobody did has no seats.
pub(super) fn of(record: &Record, draws: &[Draw]) -> Vec<Award> {
    let players = record.start.alive();
    let most = |of| most(of, players, record);
    vec![
        most(Deed::Challenges),
        hiding(players, draws),
        luck(players, draws),
        most(Deed::Thefts),
        bad_luck(players, draws),
        most(Deed::Responses),
        most(Deed::Fatti),
        most(Deed::Dodges),
        most(Deed::Peeks),
        most(Deed::Leftovers),
    ]
}

fn most(of: Deed, players: Seats, record: &Record) -> Award {
    let deeds = || record.events().filter_map(deed).filter(|&(deed, ..)| deed == of);
    let total = |seat| deeds().filter(|&(_, doer, _)| doer == seat).map(|(.., count)| count).sum();
    let best = Best::of(players, &mut players.iter().map(|seat| (seat, total(seat))));
    best.award(Feat::Most { of, count: best.score })
}

/// What an event counts as, for whom, and how many times.
fn deed(event: &Event) -> Option<(Deed, Seat, u32)> {
    Some(match *event {
        Event::Peeked { seat, .. } => (Deed::Peeks, seat, 1),
        Event::Moved { to, .. } => (Deed::Thefts, to, 1),
        Event::Public(ref event) => match *event {
            PublicEvent::ChallengeEnded { seat, passed: true } => (Deed::Challenges, seat, 1),
            PublicEvent::Responded { seat, .. } => (Deed::Responses, seat, 1),
            PublicEvent::DrewFatto { seat } => (Deed::Fatti, seat, 1),
            PublicEvent::Skipped { seat } | PublicEvent::Attacked { seat, .. } => (Deed::Dodges, seat, 1),
            PublicEvent::Out { seat, ref hand } => (Deed::Leftovers, seat, hand.len() as u32),
            _ => return None,
        },
        _ => return None,
    })
}

fn luck(players: Seats, draws: &[Draw]) -> Award {
    let safe = draws.iter().filter(|draw| !draw.is_fatto);
    let best = Best::of(players, &mut safe.filter_map(|draw| Some((draw.seat, draw.risk?.into()))));
    best.award(Feat::Luck { percent: best.score as u8 })
}

/// Only against the odds.
fn bad_luck(players: Seats, draws: &[Draw]) -> Award {
    let safety = |draw: &Draw| draw.risk.filter(|&risk| risk < 50).map_or(0, |risk| 100 - u32::from(risk));
    let caught = draws.iter().filter(|draw| draw.is_fatto);
    let best = Best::of(players, &mut caught.map(|draw| (draw.seat, safety(draw))));
    best.award(Feat::BadLuck { percent: 100 - best.score as u8 })
}

/// One that put somebody out beats any other, and then the nearest to the top.
fn hiding(players: Seats, draws: &[Draw]) -> Award {
    const FATAL: u32 = 1 << 16;
    let cruelty = |draw: &Draw| {
        let hidden = draw.hidden.filter(|hidden| hidden.by != draw.seat)?;
        Some((
            hidden.by,
            u32::from(draw.fate == Some(Fate::Out)) * FATAL + u32::from(u16::MAX - hidden.depth),
        ))
    };
    let best = Best::of(players, &mut draws.iter().filter_map(cruelty));
    let cruellest =
        || draws.iter().filter(|draw| cruelty(draw).is_some_and(|(_, score)| score == best.score));
    let first = cruellest().next();
    best.award(Feat::Hiding {
        depth: first.and_then(|draw| draw.hidden).map_or(0, |hidden| hidden.depth),
        fatal: first.is_some_and(|draw| draw.fate == Some(Fate::Out)),
        victim: first.map(|draw| draw.seat).filter(|&seat| cruellest().all(|draw| draw.seat == seat)),
    })
}
