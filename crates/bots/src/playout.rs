//! Plays a game to its end by rules of thumb, each player using only what their seat can see.

use fatto_rules::{Chain, Game, Move, NoEvents, Outcome, Phase, Seat};

use crate::{
    clues::Clues, dice::Dice, knowledge::pass_chance, policy::Player, style::Style, viewpoint::SeatOfGame,
};

/// Nobody is taken to be surer than this of a challenge, so that every playout ends soon.
const BEST_PASS_CHANCE: f32 = 0.95;
/// Below this share of the result, challenges are rolled for and no longer averaged over.
const LEAST_WEIGHT: f32 = 0.2;

/// Copies play alike for as long as their games stay alike, which is what makes two moves comparable.
#[derive(Clone)]
pub(crate) struct Playout<'a> {
    pub(crate) game: Game,
    pub(crate) clues: Clues,
    /// By seat. Those without one play as `hard` expects to.
    styles: &'a [Option<&'a Style>],
    pass_chances: &'a [f32],
    dice: Dice,
}

impl<'a> Playout<'a> {
    pub(crate) fn new(
        game: Game,
        clues: Clues,
        styles: &'a [Option<&'a Style>],
        pass_chances: &'a [f32],
        seed: u64,
    ) -> Self {
        Playout { game, clues, styles, pass_chances, dice: Dice::new(seed) }
    }

    /// The winner, or in a round the loser.
    pub(crate) fn singled_out(mut self) -> Seat {
        while let Some(chance) = self.play_to_challenge() {
            self.roll_for_challenge(chance);
        }
        self.game.loser().unwrap_or(self.game.turn())
    }

    /// An estimate of the chance that `seat` wins, which in a round is not to lose. Where failing
    /// a challenge would settle that, it counts the failure at its odds and plays on from the pass,
    /// which is far less noisy than a roll.
    pub(crate) fn chance_to_win(mut self, seat: Seat) -> f32 {
        let (mut won, mut weight) = (0.0, 1.0);
        while self.game.alive().contains(seat) {
            let Some(chance) = self.play_to_challenge() else {
                return won + weight * f32::from(self.game.alive().contains(seat));
            };
            let challenged = self.game.turn();
            let exit_ends_it = self.game.alive().len() == 2 || self.game.rules().first_out_loses;
            if weight > LEAST_WEIGHT && (challenged == seat || exit_ends_it) {
                let wins_by_failure = challenged != seat && self.game.alive().contains(seat);
                won += weight * (1.0 - chance) * f32::from(wins_by_failure);
                weight *= chance;
                self.apply(challenged, Move::Verdict { passed: true });
            } else {
                self.roll_for_challenge(chance);
            }
        }
        won
    }

    /// Makes a legal move, and has the table take note of it.
    #[inline(always)]
    pub(crate) fn apply(&mut self, seat: Seat, choice: Move) {
        let owed = self.game.owed();
        let closing =
            (choice == Move::Allow && self.game.waiting_for().len() == 1).then(|| self.game.chain());
        self.game.apply(seat, choice, &mut NoEvents).expect("rules of thumb make legal moves");
        match choice {
            Move::Draw if self.game.phase() == Phase::Turn && self.game.alive().contains(seat) => {
                self.clues.safe_draw();
            }
            Move::Draw => self.clues.fatto_draw(seat),
            Move::Hide { .. } => self.clues.hide(seat, owed),
            Move::Play { card, .. } => {
                self.clues.play(seat, card);
                if self.game.phase() != Phase::Response {
                    self.clues.effect(seat, card);
                }
            }
            _ => {
                if let Some(Some(Chain { play, outcome: Outcome::TakesEffect, .. })) = closing {
                    self.clues.effect(play.seat, play.card);
                }
            }
        }
    }

    /// Returns the chance of passing it, or `None` when the game is over.
    fn play_to_challenge(&mut self) -> Option<f32> {
        loop {
            let seat = self.game.waiting_for().first()?;
            match self.game.phase() {
                Phase::Challenge => {
                    let level = self.game.challenge_level(seat);
                    return Some(pass_chance(self.pass_chances, level).clamp(0.0, BEST_PASS_CHANCE));
                }
                Phase::Response => self.play_window(),
                _ => {
                    let viewpoint = SeatOfGame::new(&self.game, seat);
                    let player =
                        Player { viewpoint: &viewpoint, style: self.style(seat), clues: &self.clues };
                    let choice = player.choose(self.pass_chances, &mut self.dice);
                    self.apply(seat, choice);
                }
            }
        }
    }

    /// Asks everyone about the top card, until one of them answers it.
    fn play_window(&mut self) {
        let Some(chain) = self.game.chain() else { return };
        for seat in self.game.waiting_for().iter() {
            let viewpoint = SeatOfGame::new(&self.game, seat);
            let choice =
                Player { viewpoint: &viewpoint, style: self.style(seat), clues: &self.clues }.respond(&chain);
            if choice != Move::Allow {
                return self.game.apply(seat, choice, &mut NoEvents).expect("it holds the card");
            }
        }
        self.game.close_window(&mut NoEvents);
        if chain.outcome == Outcome::TakesEffect {
            self.clues.effect(chain.play.seat, chain.play.card);
        }
    }

    fn roll_for_challenge(&mut self, chance: f32) {
        let passed = self.dice.chance(chance);
        self.apply(self.game.turn(), Move::Verdict { passed });
    }

    fn style(&self, seat: Seat) -> &'a Style {
        let given = self.styles.get(usize::from(seat)).copied().flatten();
        given.unwrap_or_else(|| Style::expert(self.game.alive().len()))
    }
}
