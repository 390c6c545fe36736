//! Plays a record again under today's rules, to have the game as it stood before each move.

use fatto_rules::{Event, Game, Move, Record, Seat, SeenEvent, Step};

/// Only challenges that never get harder make a game longer than this.
const MAX_STEPS: usize = 6000;

pub(super) struct Replay<'a> {
    pub(super) steps: &'a [Step],
    /// The game before each step, and then at its end. An index into it is a moment.
    pub(super) games: Vec<Game>,
    pub(super) pass_chances: &'a [f32],
}

impl<'a> Replay<'a> {
    /// `None` unless the moves lead to the recorded events and to an end.
    pub(super) fn new(record: &'a Record, pass_chances: &'a [f32]) -> Option<Self> {
        if record.steps.len() > MAX_STEPS {
            return None;
        }
        let mut game = record.start.clone();
        let mut games = vec![game.clone()];
        for step in &record.steps {
            if make(&mut game, step)? != step.events {
                return None;
            }
            games.push(game.clone());
        }
        game.is_over().then_some(Replay { steps: &record.steps, games, pass_chances })
    }

    pub(super) fn players(&self) -> usize {
        self.games[0].hands().len()
    }

    /// The moment as a saved game counts it.
    pub(super) fn saved_step(&self, moment: usize) -> u32 {
        self.steps[..moment].iter().filter(|step| !step.events.is_empty()).count() as u32
    }

    pub(super) fn seen_by(&self, viewer: Option<Seat>, moment: usize) -> Vec<SeenEvent> {
        self.steps[..moment].iter().flat_map(|step| &step.events).map(|event| event.seen_by(viewer)).collect()
    }

    /// About how many moves a playout from this moment takes, which is what budgets are counted in.
    pub(super) fn playout_cost(&self, moment: usize) -> usize {
        let game = &self.games[moment];
        let cards = game.deck().count() + game.hands().iter().map(|hand| hand.len()).sum::<usize>();
        let players_in = game.alive().len();
        cards * (4 + players_in) / 4 + 20 * players_in
    }
}

fn make(game: &mut Game, step: &Step) -> Option<Vec<Event>> {
    let mut events = Vec::new();
    if step.choice == Move::Allow && game.legal_moves(step.seat).contains(&Move::Allow) {
        game.close_window(&mut events);
    } else {
        game.apply(step.seat, step.choice, &mut events).ok()?;
    }
    Some(events)
}
