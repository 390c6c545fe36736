//! `hard`: plays each candidate move out in the same sampled worlds, and drops the losers as it goes.

use std::array;

use fatto_rules::{Card, MAX_PLAYERS, Move, Phase};

use crate::{
    Effort, Knowledge, belief::Belief, dice::Dice, hunch::Hunch, playout::Playout, policy::Player,
    sight::Sight, style::Style,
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
/// How many strangers are made up for a search, and how often an opponent plays as `hard` does instead.
const STRANGERS: usize = 32;
const EXPERT_SHARE: f32 = 0.2;

/// A move, and the seat's chance to win after it in each world so far.
pub(crate) struct Trial {
    pub(crate) choice: Move,
    pub(crate) results: Vec<f32>,
}

pub(crate) fn choose(knowledge: &Knowledge, dice: &mut Dice, effort: Effort) -> Move {
    let view = knowledge.view;
    let hunch = Hunch::new(view, knowledge.events);
    let player = Player { sight: view, style: Style::expert(view.players_in()), hunch: &hunch };
    let habit = player.choose(knowledge.pass_chances, dice);
    // The club player sees some stake in whatever concerns it, also where the expert would never answer.
    let club_player = Player { style: &Style::CLUB, ..player };
    let is_bystander = view.chain.as_ref().is_some_and(|chain| club_player.stake(chain) <= 0.0);
    if is_bystander || view.phase == Phase::Challenge {
        return habit;
    }

    let others =
        knowledge.legal.iter().copied().filter(|&choice| choice != habit && is_candidate(choice, knowledge));
    let mut trials: Vec<Trial> = [habit].into_iter().chain(others).map(Trial::new).collect();
    let cards = view.deck_size() + view.hand_sizes.iter().map(|&size| usize::from(size)).sum::<usize>();
    let budget = effort.playouts() as usize * USUAL_CARDS / cards.max(USUAL_CARDS);
    let mut left = budget;
    let entrants = trials.len();
    let mut worlds = Worlds::new(knowledge, dice.seed());
    while trials.len() > 1 {
        let batch = (budget / 5 / trials.len()).clamp(LEAST_IN_BATCH, MOST_IN_BATCH);
        let Some(rest) = left.checked_sub(batch * trials.len()) else { break };
        left = rest;
        worlds.try_out(&mut trials, batch);
        // The field shrinks by equal ratios, to a final between two for the last part of the budget.
        let field = (entrants as f32).powf(left as f32 / budget as f32).ceil() as usize;
        narrow(&mut trials, habit, field.max(2));
    }
    trials[0].choice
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

/// Sorts the best first, and keeps at most `field` that still have a chance. The habit goes only when beaten.
fn narrow(trials: &mut Vec<Trial>, habit: Move, field: usize) {
    trials.sort_by(|a, b| b.mean().total_cmp(&a.mean()));
    if let Some(place) = trials.iter().position(|trial| trial.choice == habit) {
        let (lead, error) = trials[0].lead_over(&trials[place]);
        if lead <= HEAD_START * error {
            trials[..=place].rotate_right(1);
        }
    }
    let mut rest = trials.split_off(1);
    rest.retain(|trial| {
        let (lead, error) = trials[0].lead_over(trial);
        lead < BEATEN * error
    });
    let fits = |(place, trial): &(usize, Trial)| place + 1 < field || trial.choice == habit;
    trials.extend(rest.into_iter().enumerate().filter(fits).map(|(_, trial)| trial));
}

impl Trial {
    pub(crate) fn new(choice: Move) -> Self {
        Trial { choice, results: Vec::new() }
    }

    pub(crate) fn mean(&self) -> f32 {
        self.results.iter().sum::<f32>() / self.results.len() as f32
    }

    /// The mean lead over a move tried in the same worlds, and its standard error.
    pub(crate) fn lead_over(&self, other: &Trial) -> (f32, f32) {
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
    hunch: Hunch,
    strangers: [Style; STRANGERS],
    top_roll: f32,
    dice: Dice,
}

impl<'a> Worlds<'a> {
    pub(crate) fn new(knowledge: &Knowledge<'a>, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Worlds {
            knowledge: *knowledge,
            belief: Belief::new(knowledge.view, knowledge.events),
            hunch: Hunch::new(knowledge.view, knowledge.events),
            strangers: array::from_fn(|_| Style::stranger(&mut dice)),
            top_roll: dice.fraction(),
            dice,
        }
    }

    /// Plays every trial's move, which must be legal, in each of the next `count` worlds.
    pub(crate) fn try_out(&mut self, trials: &mut [Trial], count: usize) {
        // Steps of the golden ratio fill `0..1` more evenly than chance does.
        const GOLDEN_STEP: f32 = 0.618_034;
        let Worlds { knowledge, belief, hunch, strangers, top_roll, dice } = self;
        let seat = knowledge.view.seat();
        for _ in 0..count {
            *top_roll = (*top_roll + GOLDEN_STEP).fract();
            let game = belief.sample(*top_roll, dice);
            let styles: [_; MAX_PLAYERS] = array::from_fn(|other| {
                let is_stranger = other != usize::from(seat) && !dice.chance(EXPERT_SHARE);
                is_stranger.then(|| &strangers[dice.below(STRANGERS)])
            });
            let world = Playout::new(game, *hunch, &styles, knowledge.pass_chances, dice.seed());
            for trial in trials.iter_mut() {
                let mut playout = world.clone();
                playout.apply(seat, trial.choice);
                trial.results.push(playout.chance_to_win(seat));
            }
        }
    }
}
