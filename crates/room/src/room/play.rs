//! Moves, from a player's message to a stored step.

use fatto_rules::{Game, IllegalMove, Move, Phase, Seat, Seats, Step};

use super::Room;
use crate::{Refusal, default_move::default_move, tutorial};

impl Room {
    /// The seats that still have a move to make. A challenge's verdict is the room's, so it asks nobody.
    pub(super) fn awaited(&self) -> Seats {
        let game = self.saved.game.as_ref().filter(|game| game.phase() != Phase::Challenge);
        self.prompt.allowed.iter().fold(game.map_or(Seats::NONE, Game::waiting_for), Seats::without)
    }

    pub(super) fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        let (Some(game), Some(record)) = (&self.saved.game, &self.record) else { return Vec::new() };
        if !self.awaited().contains(seat) {
            return Vec::new();
        }
        match self.saved.tutorial.then(|| tutorial::scripted_move(game, record, seat)) {
            Some(Some(scripted)) => vec![scripted],
            Some(None) if game.phase() == Phase::Response => vec![Move::Allow],
            _ => game.legal_moves(seat),
        }
    }

    /// The moves that a person may send now.
    pub(super) fn offered_moves(&self, seat: Seat) -> Vec<Move> {
        if self.saved.paused || self.member(seat).gone { Vec::new() } else { self.legal_moves(seat) }
    }

    pub(super) fn player_moves(&mut self, seat: Seat, choice: Move) -> Result<(), Refusal> {
        self.saved.game.as_ref().ok_or(IllegalMove::WrongPhase)?.check(seat, choice)?;
        self.require_unpaused()?;
        if !self.awaited().contains(seat) || self.member(seat).gone {
            return Err(IllegalMove::NotAsked.into());
        }
        if self.saved.tutorial && !self.legal_moves(seat).contains(&choice) {
            return Err(IllegalMove::WrongPhase.into());
        }
        self.note_attention(seat);
        self.make_move(seat, choice, false);
        Ok(())
    }

    /// Whoever acts is at the table, and has their seat back if a bot was minding it.
    pub(super) fn note_attention(&mut self, seat: Seat) {
        if self.member(seat).is_idle() {
            self.change().members[usize::from(seat)].autopilot = false;
        }
        // Stored with the next change, since an allow must not make one.
        self.saved.members[usize::from(seat)].missed = 0;
    }

    pub(super) fn note_missed_deadline(&mut self, seat: Seat) {
        let member = &mut self.change().members[usize::from(seat)];
        member.missed = member.missed.saturating_add(1);
        member.autopilot = member.is_idle();
    }

    pub(super) fn let_deadline_pass(&mut self, seat: Seat) {
        let Some(game) = &self.saved.game else { return };
        let luck = self.prompt.luck[usize::from(seat)];
        let choice = default_move(&game.view(Some(seat)), &self.legal_moves(seat), luck >> 32);
        // Silence is the normal way to allow.
        if choice != Move::Allow && !self.is_bots_to_answer(seat) {
            self.note_missed_deadline(seat);
        }
        self.make_move(seat, choice, true);
    }

    /// Makes a legal move. `by_proxy` is for one that the seat's owner did not choose.
    pub(super) fn make_move(&mut self, seat: Seat, choice: Move, by_proxy: bool) {
        if choice == Move::Allow && self.awaited().len() > 1 {
            self.prompt.allowed = self.prompt.allowed.with(seat);
            self.outbox.tell_seats = self.outbox.tell_seats.with(seat);
            return;
        }
        let automatic = by_proxy && self.member(seat).bot.is_none();
        let (Some(game), Some(record)) = (&mut self.saved.game, &mut self.record) else { return };
        let movers = if choice == Move::Allow { game.waiting_for() } else { Seats::only(seat) };
        let mut events = Vec::new();
        for mover in movers.iter() {
            game.apply(mover, choice, &mut events).expect("the move was checked");
        }
        events.shrink_to_fit();
        record.steps.push(Step { seat, choice, events, automatic });
        self.outbox.new_steps += 1;

        let (alive, winner, challenge) = (game.alive(), game.winner(), game.challenge());
        for (seat, member) in (0..).zip(&mut self.saved.members) {
            // With nothing left for a bot to play, they can judge and host like anyone else.
            member.autopilot &= alive.contains(seat) && winner.is_none();
            member.wins = member.wins.saturating_add((winner == Some(seat)).into());
        }
        self.saved.paused &= winner.is_none();
        self.open_prompt();
        self.saved.challenge = challenge.map(|card| self.choose_challenge(card));
    }

    pub(super) fn pause(&mut self, paused: bool) -> Result<(), Refusal> {
        self.running_game().ok_or(Refusal::NotNow)?;
        self.change().paused = paused;
        Ok(())
    }

    pub(super) fn require_unpaused(&self) -> Result<(), Refusal> {
        if self.saved.paused { Err(Refusal::Paused) } else { Ok(()) }
    }
}
