//! Each player's costliest choice, judged only by what they knew.
//!
//! A quick look at every choice finds suspects, and a closer one ranks them. The worst of many noisy
//! estimates is too bad, so the cost that is reported comes from worlds that had no part in the ranking.

use fatto_rules::{Move, Seat};

use super::{
    BEYOND_NOISE, evenly_spaced,
    file::{CostlyChoice, SeatChoices},
    points,
    replay::Replay,
};
use crate::{
    Bot, Effort, Knowledge, Memory,
    dice::Dice,
    search::{Candidate, Worlds},
};

// Budgets for the whole table, in moves played out.
const QUICK_BUDGET: usize = 8_000_000;
const RANKING_BUDGET: usize = 4_000_000;
const VERDICT_BUDGET: usize = 9_000_000;

const FEWEST_QUICK_WORLDS: usize = 20;
const MOST_QUICK_WORLDS: usize = 200;
const MOST_WORLDS: usize = 4000;
/// A quick look spends this many playouts a world on finding `hard`'s move, and two on comparing.
const QUICK_SEARCH: usize = 4;
const SUSPECTS: usize = 4;
/// How many of a seat's suspects `hard` may clear, on thinking them over, before the search ends.
const SECOND_LOOKS: usize = 2;
/// A seat's worst of dozens of choices is measured, so even sound play shows a cost: what its own thinking
/// could not resolve. `hard` tells most moves apart on a few hundred worlds, so noise is taken as in this many.
const WORLDS_OF_A_DECISION: usize = 250;
/// Playouts are not people, so no cost is taken as surer than this part of an even share of the wins,
/// nor than `LEAST_MARGIN`.
const DOUBT: f32 = 0.1;
const LEAST_MARGIN: f32 = 0.03;

#[derive(Clone, Copy)]
pub(super) struct Decision {
    pub(super) moment: usize,
    pub(super) seat: Seat,
    pub(super) made: Move,
}

struct Suspect {
    decision: Decision,
    better: Move,
    cost: f32,
}

/// One for each seat.
pub(super) fn costliest(replay: &Replay, dice: &mut Dice) -> Vec<SeatChoices> {
    let look_cost = |decision: &Decision| replay.playout_cost(decision.moment) * (QUICK_SEARCH + 2);
    let all = decisions(replay);
    let cost = all.iter().map(look_cost).sum::<usize>().max(1);
    let worlds = (QUICK_BUDGET / cost).clamp(FEWEST_QUICK_WORLDS, MOST_QUICK_WORLDS);

    let judge = |seat: Seat| {
        let own: Vec<Decision> = all.iter().copied().filter(|decision| decision.seat == seat).collect();
        let weighed = own.len().min((own.len() * (QUICK_BUDGET / worlds)).div_ceil(cost));
        let suspects =
            evenly_spaced(&own, weighed).filter_map(|decision| quick_look(replay, decision, worlds, dice));
        let suspects = suspects.collect();
        SeatChoices { weighed: weighed as u32, costliest: worst_of(replay, suspects, dice) }
    };
    (0..replay.players() as Seat).map(judge).collect()
}

/// The moments at which someone could have done otherwise, and chose for themselves.
pub(super) fn decisions(replay: &Replay) -> Vec<Decision> {
    let mut decisions = Vec::new();
    for (moment, (step, game)) in replay.steps.iter().zip(&replay.games).enumerate() {
        let chose = |&seat: &Seat| match step.choice {
            Move::Verdict { .. } => false,
            Move::Allow => allowed_in_person(replay, moment, seat),
            _ => seat == step.seat && !step.automatic,
        };
        let choosers =
            game.waiting_for().iter().filter(|&seat| game.legal_moves(seat).len() > 1).filter(chose);
        decisions.extend(choosers.map(|seat| Decision { moment, seat, made: step.choice }));
    }
    decisions
}

/// A record has no allow but the closing one, so the others are judged by their seat's nearest moves.
fn allowed_in_person(replay: &Replay, moment: usize, seat: Seat) -> bool {
    let own = |&at: &usize| {
        let step = &replay.steps[at];
        step.seat == seat && (at == moment || !matches!(step.choice, Move::Allow | Move::Verdict { .. }))
    };
    let nearest = [(0..moment).rfind(own), (moment..replay.steps.len()).find(own)];
    nearest.into_iter().flatten().all(|at| !replay.steps[at].automatic)
}

fn quick_look(replay: &Replay, decision: Decision, worlds: usize, dice: &mut Dice) -> Option<Suspect> {
    with_knowledge(replay, decision, |knowledge| {
        let better = Bot::Hard.choose(knowledge, dice.seed(), Effort::new((worlds * QUICK_SEARCH) as u32));
        let (cost, _) =
            (better != decision.made).then(|| compare(knowledge, better, decision.made, worlds, dice))?;
        Some(Suspect { decision, better, cost })
    })
}

fn worst_of(replay: &Replay, mut suspects: Vec<Suspect>, dice: &mut Dice) -> Option<CostlyChoice> {
    let worlds = |budget: usize, decision: Decision| {
        (budget / replay.players() / replay.playout_cost(decision.moment) / 2).clamp(2, MOST_WORLDS)
    };
    suspects.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    suspects.truncate(SUSPECTS);
    for Suspect { decision, better, cost } in &mut suspects {
        let worlds = worlds(RANKING_BUDGET / SUSPECTS, *decision);
        *cost = with_knowledge(replay, *decision, |knowledge| {
            compare(knowledge, *better, decision.made, worlds, dice)
        })
        .0;
    }
    suspects.sort_by(|a, b| b.cost.total_cmp(&a.cost));

    let (decision, better) =
        suspects.iter().take(SECOND_LOOKS).find_map(|&Suspect { decision, .. }| {
            let better = with_knowledge(replay, decision, |knowledge| {
                Bot::Hard.choose(knowledge, dice.seed(), Effort::FULL)
            });
            (better != decision.made).then_some((decision, better))
        })?;
    let worlds = worlds(VERDICT_BUDGET, decision);
    let (cost, error) =
        with_knowledge(replay, decision, |knowledge| compare(knowledge, better, decision.made, worlds, dice));
    let doubt = DOUBT / replay.games[decision.moment].alive().len() as f32;
    let noise = error * (worlds as f32 / WORLDS_OF_A_DECISION as f32).max(1.0).sqrt();
    let margin = points((BEYOND_NOISE * noise).max(doubt).max(LEAST_MARGIN));
    let cost = points(cost);
    let step = replay.saved_step(decision.moment);
    (cost > 0).then_some(CostlyChoice {
        step,
        made: decision.made,
        better,
        cost,
        margin,
        mistake: cost > margin,
    })
}

/// Gives `judge` what the player knew, and nothing else.
fn with_knowledge<T>(replay: &Replay, decision: Decision, judge: impl FnOnce(&Knowledge) -> T) -> T {
    let Decision { moment, seat, .. } = decision;
    let game = &replay.games[moment];
    judge(&Knowledge {
        view: &game.view(Some(seat)),
        events: &replay.seen_by(Some(seat), moment),
        legal: &game.legal_moves(seat),
        pass_chances: replay.pass_chances,
    })
}

/// The chance of winning that `better` has over `made` in fresh worlds, and its standard error.
fn compare(knowledge: &Knowledge, better: Move, made: Move, worlds: usize, dice: &mut Dice) -> (f32, f32) {
    let mut candidates = [Candidate::new(better), Candidate::new(made)];
    Worlds::new(knowledge, &Memory::of(Bot::Hard, knowledge), dice.seed()).try_out(&mut candidates, worlds);
    candidates[0].lead_over(&candidates[1])
}
