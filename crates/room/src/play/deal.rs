//! The game on the table, with the record of how it got there.

use std::sync::OnceLock;

use fatto_rules::{Game, IllegalMove, Move, NoDeck, Phase, Record, Seat, Seats, Seed, Step};

use super::{Retry, tutorial, window};
use crate::{Ending, Lesson};

pub(crate) enum Script {
    Free,
    /// The guided hand, which offers only the move being taught.
    Tutorial,
    Retry(Box<Retry>),
}

pub(crate) struct Deal {
    game: Game,
    record: Record,
    script: Script,
    /// Worked out from the record when the game ends, and so never stored.
    ending: Option<Box<Ending>>,
    /// Worked out once for each window.
    if_unanswered: OnceLock<Option<Box<Game>>>,
}

impl Deal {
    pub(crate) fn new(game: Game, script: Script) -> Deal {
        let record = Record { start: game.clone(), steps: Vec::new() };
        Deal { game, record, script, ending: None, if_unanswered: OnceLock::new() }
    }

    pub(crate) fn restore(game: Game, record: Record, script: Script) -> Deal {
        let mut deal = Deal { game, record, script, ending: None, if_unanswered: OnceLock::new() };
        deal.note_ending();
        deal
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn ending(&self) -> Option<&Ending> {
        self.ending.as_deref()
    }

    pub(crate) fn has_deck(&self) -> bool {
        self.game.rules().no_deck.is_none()
    }

    pub(crate) fn is_tutorial(&self) -> bool {
        matches!(self.script, Script::Tutorial)
    }

    pub(crate) fn retry(&self) -> Option<&Retry> {
        if let Script::Retry(retry) = &self.script { Some(retry) } else { None }
    }

    /// Whether the open prompt is the one that is being tried again.
    pub(super) fn is_at_retried_decision(&self) -> bool {
        self.retry().is_some_and(|retry| retry.shared == self.record.steps.len())
    }

    pub(crate) fn reviewed_record(&self) -> &Record {
        self.retry().map_or(&self.record, |retry| &retry.first)
    }

    /// The review has shown the deck, so what nobody had seen of it is shuffled.
    pub(crate) fn tried_again(&self, step: u32, seat: Seat, choice: Move, seed: Seed) -> Option<Deal> {
        let (retry, game) = Retry::at(self.reviewed_record(), step, seat, choice)?;
        let record =
            Record { start: retry.first.start.clone(), steps: retry.first.steps[..retry.shared].to_vec() };
        Some(Deal::restore(game.with_new_luck(seed), record, Script::Retry(Box::new(retry))))
    }

    /// The game as it first ended, if this is a retry.
    pub(crate) fn first_game(&self) -> Option<Deal> {
        let (retry, game) = self.retry()?.given_up()?;
        Some(Deal::restore(game, retry.first.clone(), Script::Retry(Box::new(retry))))
    }

    pub(crate) fn lesson(&self) -> Option<Lesson> {
        self.is_tutorial().then(|| tutorial::lesson(&self.game, &self.record))
    }

    /// A challenge's verdict is the room's, so it asks nobody. Nor does a pick that goes by turn.
    pub(super) fn asked(&self) -> Seats {
        let is_rooms = self.game.phase() == Phase::Challenge || self.pick_in_turn().is_some();
        if is_rooms { Seats::NONE } else { self.game.waiting_for() }
    }

    /// Who is about to be given a challenge because it is their turn.
    pub(super) fn pick_in_turn(&self) -> Option<Seat> {
        let is_in_turn = self.game.rules().no_deck == Some(NoDeck::JustChallenges);
        (is_in_turn && self.game.phase() == Phase::Pick).then(|| self.game.turn())
    }

    pub(super) fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        match self.is_tutorial().then(|| tutorial::scripted_move(&self.game, &self.record, seat)) {
            Some(Some(scripted)) => vec![scripted],
            Some(None) if self.game.phase() == Phase::Response => vec![Move::Allow],
            _ => self.game.legal_moves(seat),
        }
    }

    /// The turn that follows the open window, where all can foresee it. The guided hand has its script instead.
    pub(super) fn if_unanswered(&self) -> Option<&Game> {
        let next = self.if_unanswered.get_or_init(|| window::foreseen(&self.game).map(Box::new));
        next.as_deref().filter(|_| !self.is_tutorial())
    }

    pub(super) fn check_script(&self, seat: Seat, choice: Move) -> Result<(), IllegalMove> {
        let strays = self.is_tutorial() && !self.legal_moves(seat).contains(&choice);
        if strays { Err(IllegalMove::WrongPhase) } else { Ok(()) }
    }

    /// Makes a legal move. An allow is the one that closes its window.
    pub(super) fn step(&mut self, seat: Seat, choice: Move, automatic: bool) {
        let mut events = Vec::new();
        match choice {
            Move::Allow => self.game.close_window(&mut events),
            _ => self.game.apply(seat, choice, &mut events).expect("the move was checked"),
        }
        self.if_unanswered.take();
        events.shrink_to_fit();
        self.record.steps.push(Step { seat, choice, events, automatic });
        self.note_ending();
    }

    /// Neither the guided hand nor a moment tried again has one.
    fn note_ending(&mut self) {
        let is_real = !self.is_tutorial() && self.retry().is_none_or(Retry::is_given_up);
        if self.game.phase() == Phase::Over && is_real {
            self.ending = Some(Box::new(Ending::of(&self.record)));
        }
    }
}
