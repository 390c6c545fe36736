//! `hard`: plays each candidate move out in the same sampled worlds, and drops the losers as it goes.

use std::array;

use fatto_rules::{Card, MAX_PLAYERS, Move, Phase};

use crate::{
    Effort, Knowledge, Memory, belief::Belief, clues::Clues, dice::Dice, playout::Playout, policy::Player,
    style::Style, viewpoint::Viewpoint,
};

/// Worlds played between two looks at the standings. Fewer, when a big field would use up the budget.
const MOST_IN_BATCH: usize = 24;
const LEAST_IN_BATCH: usize = 4;
/// A move this many standard errors behind the leader is dropped.
const BEATEN: f32 = 2.5;
/// The rule of thumb's move starts this many standard errors ahead, so that noise alone seldom unseats it.
const HEAD_START: f32 = 0.6;
/// With more cards than this in hands and deck, playouts are longer, and fewer are played.
const USUAL_CARDS: usize = 55;
/// How many styles are made up for a search, and how often an opponent plays as `hard` does instead.
const OPPONENT_STYLES: usize = 32;
const EXPERT_SHARE: f32 = 0.2;

/// A move, and the seat's chance to win after it in each world so far.
pub(crate) struct Candidate {
    pub(crate) choice: Move,
    pub(crate) results: Vec<f32>,
}

pub(crate) fn choose(knowledge: &Knowledge, memory: &Memory, dice: &mut Dice, effort: Effort) -> Move {
    let view = knowledge.view;
    let clues = memory.clues(view);
    let player = Player { viewpoint: view, style: Style::expert(view.players_in()), clues: &clues };
    let usual_move = player.choose(knowledge.pass_chances, dice);
    // `medium` sees some stake in whatever concerns it, also where the expert would never answer.
    let medium = Player { style: &Style::MEDIUM, ..player };
    let is_bystander = view.chain.as_ref().is_some_and(|chain| medium.stake(chain) <= 0.0);
    if is_bystander || view.phase == Phase::Challenge {
        return usual_move;
    }

    let others = knowledge
        .legal
        .iter()
        .copied()
        .filter(|&choice| choice != usual_move && is_candidate(choice, knowledge));
    let mut candidates: Vec<Candidate> = [usual_move].into_iter().chain(others).map(Candidate::new).collect();
    let cards = view.deck_size() + view.hand_sizes.iter().map(|&size| usize::from(size)).sum::<usize>();
    let budget = effort.playouts() as usize * USUAL_CARDS / cards.max(USUAL_CARDS);
    let mut left = budget;
    let entrants = candidates.len();
    let mut worlds = Worlds::new(knowledge, memory, dice.seed());
    while candidates.len() > 1 {
        let batch = (budget / 5 / candidates.len()).clamp(LEAST_IN_BATCH, MOST_IN_BATCH);
        let Some(rest) = left.checked_sub(batch * candidates.len()) else { break };
        left = rest;
        worlds.try_out(&mut candidates, batch);
        // The field shrinks by equal ratios, to a final between two for the last part of the budget.
        let field = (entrants as f32).powf(left as f32 / budget as f32).ceil() as usize;
        narrow(&mut candidates, usual_move, field.max(2));
    }
    candidates[0].choice
}

/// Leaves out moves that are many and nearly alike, which would only spread the playouts thin.
fn is_candidate(choice: Move, knowledge: &Knowledge) -> bool {
    let view = knowledge.view;
    match choice {
        Move::Combo { name, .. } => {
            matches!(name, Card::Cartina | Card::Stop) || name == Card::Bastarda && view.players_in() == 2
        }
        Move::Hide { depth } => {
            let within_a_round = view.owed.saturating_sub(2)..=view.owed + view.players_in() as u16;
            depth == 0
                || depth == view.deck_size
                || depth == view.deck_size / 2
                || within_a_round.contains(&depth)
        }
        _ => true,
    }
}

/// Sorts the best first, and keeps at most `field` that still have a chance. The usual move goes only when beaten.
fn narrow(candidates: &mut Vec<Candidate>, usual_move: Move, field: usize) {
    candidates.sort_by(|a, b| b.mean().total_cmp(&a.mean()));
    if let Some(place) = candidates.iter().position(|candidate| candidate.choice == usual_move) {
        let (lead, error) = candidates[0].lead_over(&candidates[place]);
        if lead <= HEAD_START * error {
            candidates[..=place].rotate_right(1);
        }
    }
    let mut rest = candidates.split_off(1);
    rest.retain(|candidate| {
        let (lead, error) = candidates[0].lead_over(candidate);
        lead < BEATEN * error
    });
    let fits = |(place, candidate): &(usize, Candidate)| place + 1 < field || candidate.choice == usual_move;
    candidates.extend(rest.into_iter().enumerate().filter(fits).map(|(_, candidate)| candidate));
}

impl Candidate {
    pub(crate) fn new(choice: Move) -> Self {
        Candidate { choice, results: Vec::new() }
    }

    pub(crate) fn mean(&self) -> f32 {
        self.results.iter().sum::<f32>() / self.results.len() as f32
    }

    /// The mean lead over a move tried in the same worlds, and its standard error.
    pub(crate) fn lead_over(&self, other: &Candidate) -> (f32, f32) {
        let worlds = self.results.len() as f32;
        let leads = self.results.iter().zip(&other.results).map(|(own, other)| own - other);
        let (sum, squares) =
            leads.fold((0.0, 0.0), |(sum, squares), lead| (sum + lead, squares + lead * lead));
        let mean = sum / worlds;
        // As if one more world had gone either way, since a few that agree prove little.
        let variance = (squares - sum * mean + 0.5) / worlds;
        (mean, (variance / worlds).sqrt())
    }
}

/// A stream of worlds that fit what a seat knows, each with opponents of its own.
pub(crate) struct Worlds<'a> {
    knowledge: Knowledge<'a>,
    belief: Belief<'a>,
    clues: Clues,
    opponent_styles: [Style; OPPONENT_STYLES],
    top_roll: f32,
    dice: Dice,
}

impl<'a> Worlds<'a> {
    pub(crate) fn new(knowledge: &Knowledge<'a>, memory: &Memory, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Worlds {
            knowledge: *knowledge,
            belief: memory.belief(knowledge.view),
            clues: memory.clues(knowledge.view),
            opponent_styles: array::from_fn(|_| Style::random_opponent(&mut dice)),
            top_roll: dice.fraction(),
            dice,
        }
    }

    /// Plays every candidate's move, which must be legal, in each of the next `count` worlds.
    pub(crate) fn try_out(&mut self, candidates: &mut [Candidate], count: usize) {
        // Steps of the golden ratio fill `0..1` more evenly than chance does.
        const GOLDEN_STEP: f32 = 0.618_034;
        let Worlds { knowledge, belief, clues, opponent_styles, top_roll, dice } = self;
        let seat = knowledge.view.seat();
        for _ in 0..count {
            *top_roll = (*top_roll + GOLDEN_STEP).fract();
            let game = belief.sample(*top_roll, dice);
            let styles: [_; MAX_PLAYERS] = array::from_fn(|other| {
                let has_random_style = other != usize::from(seat) && !dice.chance(EXPERT_SHARE);
                has_random_style.then(|| &opponent_styles[dice.below(OPPONENT_STYLES)])
            });
            let world = Playout::new(game, *clues, &styles, knowledge.pass_chances, dice.seed());
            for candidate in candidates.iter_mut() {
                let mut playout = world.clone();
                playout.apply(seat, candidate.choice);
                candidate.results.push(playout.chance_to_win(seat));
            }
        }
    }
}
