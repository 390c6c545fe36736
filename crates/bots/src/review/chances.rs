//! Each player's chance of winning over the game, or of losing over a round, and where it turned.

use std::{
    array,
    collections::{BTreeMap, BTreeSet},
};

use fatto_rules::{Card, Event, Game, MAX_PLAYERS, Phase, PublicEvent, Seat};

use super::{
    BEYOND_NOISE, evenly_spaced,
    file::{Chances, TurningPoint},
    points,
    replay::Replay,
};
use crate::{clues::ClueLog, dice::Dice, playout::Playout, style::Style};

/// In moves played out. Finding and confirming the turning points takes about half as much again.
const BUDGET: usize = 10_000_000;
const MOST_MOMENTS: usize = 64;
const FEWEST_PLAYOUTS: usize = 250;
const MOST_PLAYOUTS: usize = 1600;
/// Players of one style would open every playout alike, and the chart would show that style's quirks.
const STYLES: usize = 256;
const MOST_TURNING_POINTS: usize = 5;
const LEAST_SWING: f32 = 0.1;
/// A swing is told as that of the player whose turn it was, unless another's is this many times larger.
const MOVERS_INTEREST: f32 = 1.6;

pub(super) struct Chart {
    pub(super) chances: Vec<Chances>,
    pub(super) margin: u8,
    pub(super) turning_points: Vec<TurningPoint>,
}

/// Each seat's share of the wins, or of a round's losses, by moment.
type Shares = BTreeMap<usize, Vec<f32>>;

/// Two neighbours on the chart, and a seat whose share differs between them.
#[derive(Clone, Copy)]
struct Swing {
    from: usize,
    to: usize,
    seat: usize,
}

pub(super) fn chart(replay: &Replay, dice: &mut Dice) -> Chart {
    let settled = settled_moments(replay);
    let moments = moments_to_chart(replay, &settled);
    let cost: usize = moments.iter().map(|&moment| replay.playout_cost(moment)).sum();
    let playouts = (BUDGET / cost).clamp(1, MOST_PLAYOUTS);
    let mut measure = |moment| (moment, estimate(replay, moment, playouts, dice));
    let mut shares: Shares = moments.iter().copied().map(&mut measure).collect();

    // A swing over several moves is halved until one move is left to answer for it.
    let middle = |swing: &Swing| {
        let inside =
            settled.partition_point(|&at| at <= swing.from)..settled.partition_point(|&at| at < swing.to);
        (!inside.is_empty()).then(|| settled[inside.start.midpoint(inside.end)])
    };
    for _ in 0..moments.len() / 3 {
        let unexplained = swings(replay, &shares).iter().take(MOST_TURNING_POINTS).find_map(middle);
        shares.extend(unexplained.map(&mut measure));
    }
    let mut suspects = swings(replay, &shares);
    suspects.retain(|swing| middle(swing).is_none());
    suspects.truncate(MOST_TURNING_POINTS);
    suspects.sort_by_key(|swing| swing.from);

    // The largest of many noisy swings are too large, so they are measured again.
    let ends: BTreeSet<usize> = suspects.iter().flat_map(|swing| [swing.from, swing.to]).collect();
    shares.extend(ends.into_iter().map(measure));
    suspects.retain(|swing| {
        let [before, after] = [swing.from, swing.to].map(|moment| shares[&moment][swing.seat]);
        let error = ((before * (1.0 - before) + after * (1.0 - after)) / playouts as f32).sqrt();
        (after - before).abs() > LEAST_SWING.max(BEYOND_NOISE * error)
    });

    let chances_at = |moment: &usize| rounded(replay, *moment, &shares[moment]);
    let turning_points = suspects.into_iter().map(|Swing { from, to, seat }| {
        let (from, to) = (chances_at(&from), chances_at(&to));
        let (before, after) = (from.percent[seat], to.percent[seat]);
        TurningPoint { from: from.step, to: to.step, seat: seat as Seat, before, after }
    });
    Chart {
        chances: shares.keys().map(chances_at).collect(),
        margin: (100.0 * 1.96 * (0.25 / playouts as f32).sqrt()).ceil() as u8,
        turning_points: turning_points.collect(),
    }
}

/// Those with no card in the air.
fn settled_moments(replay: &Replay) -> Vec<usize> {
    let is_settled =
        |&moment: &usize| matches!(replay.games[moment].phase(), Phase::Turn | Phase::Rescue | Phase::Over);
    (0..replay.games.len()).filter(is_settled).collect()
}

/// As many as the budget allows: a few evenly spaced, then those around an exit or a FATTO!, then any.
fn moments_to_chart(replay: &Replay, settled: &[usize]) -> BTreeSet<usize> {
    let usual_cost = settled.iter().map(|&moment| replay.playout_cost(moment)).sum::<usize>() / settled.len();
    let room = (BUDGET / FEWEST_PLAYOUTS / usual_cost).clamp(2, MOST_MOMENTS);

    let matters: [fn(&Event) -> bool; 3] = [
        |event| matches!(event, Event::Public(PublicEvent::Out { .. })),
        |event| matches!(event, Event::Hid { .. } | Event::Public(PublicEvent::DrewFatto { .. })),
        |_| true,
    ];
    let mut chosen = BTreeSet::from([0, replay.steps.len()]);
    chosen.extend(evenly_spaced(settled, room / 4));
    for matters in matters {
        let holds_one = |ends: &&[usize]| {
            replay.steps[ends[0]..ends[1]].iter().flat_map(|step| &step.events).any(matters)
        };
        let around: BTreeSet<usize> = settled.windows(2).filter(holds_one).flatten().copied().collect();
        let wanted: Vec<usize> = around.difference(&chosen).copied().collect();
        chosen.extend(evenly_spaced(&wanted, room.saturating_sub(chosen.len())));
    }
    chosen
}

/// Each seat's share of the playouts. Cards of the deck that nobody knows are shuffled for each playout,
/// so that luck shows when it strikes and not before.
fn estimate(replay: &Replay, moment: usize, playouts: usize, dice: &mut Dice) -> Vec<f32> {
    let game = &replay.games[moment];
    let view = game.view(None);
    let mut log = ClueLog::default();
    replay.seen_by(None, moment).iter().for_each(|event| log.note(event));
    let clues = log.read(&view);
    let known: Vec<(Seat, usize)> = (game.alive().iter())
        .flat_map(|seat| {
            game.view(Some(seat)).known_deck.into_iter().map(move |card| (seat, card.depth.into()))
        })
        .collect();
    let mut deck: Vec<Card> = game.deck().collect();
    let open: Vec<usize> =
        (0..deck.len()).filter(|&depth| known.iter().all(|known| known.1 != depth)).collect();
    let mut unknown: Vec<Card> = open.iter().map(|&depth| deck[depth]).collect();
    let styles: Vec<Style> = (0..STYLES).map(|_| Style::random_opponent(dice)).collect();

    let mut counts = vec![0; replay.players()];
    for _ in 0..playouts {
        dice.shuffle(&mut unknown);
        open.iter().zip(&unknown).for_each(|(&depth, &card)| deck[depth] = card);
        let mut world = Game::supposing(&view, game.hands(), &deck, dice.seed().into());
        known.iter().for_each(|&(seat, depth)| world.suppose_known(seat, depth));
        let seated: [_; MAX_PLAYERS] = array::from_fn(|_| Some(&styles[dice.below(STYLES)]));
        let seat = Playout::new(world, clues, &seated, replay.pass_chances, dice.seed()).singled_out();
        counts[usize::from(seat)] += 1;
    }
    counts.into_iter().map(|count| count as f32 / playouts as f32).collect()
}

/// Largest first. Chances are small at a full table, so a swing counts for more there.
fn swings(replay: &Replay, shares: &Shares) -> Vec<Swing> {
    let size = |swing: &Swing| (shares[&swing.to][swing.seat] - shares[&swing.from][swing.seat]).abs();
    let interest = |swing: &Swing| {
        let is_their_turn = usize::from(replay.games[swing.from].turn()) == swing.seat;
        size(swing) * if is_their_turn { MOVERS_INTEREST } else { 1.0 }
    };
    let most_telling = |(&from, &to): (&usize, &usize)| {
        let of_seats = (0..replay.players()).map(|seat| Swing { from, to, seat });
        of_seats.max_by(|a, b| interest(a).total_cmp(&interest(b)))
    };
    let mut swings: Vec<Swing> = shares.keys().zip(shares.keys().skip(1)).filter_map(most_telling).collect();
    let weight = |swing: &Swing| size(swing) * (replay.games[swing.from].alive().len() as f32).sqrt();
    swings.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    swings
}

/// Nothing is certain while the game lasts, so 0 and 100 are kept for those who are out and for the end.
fn rounded(replay: &Replay, moment: usize, shares: &[f32]) -> Chances {
    let game = &replay.games[moment];
    let percent = (0..).zip(shares).map(|(seat, &share)| {
        let undecided = game.alive().contains(seat) && !game.is_over();
        if undecided { points(share).clamp(1, 99) } else { points(share) }
    });
    Chances { step: replay.saved_step(moment), percent: percent.collect() }
}
