//! What anyone at the table can gather by watching, in a few numbers that a playout can keep up.

mod log;

use fatto_rules::{Card, Seat, Seats, View};

pub(crate) use self::log::ClueLog;

/// Where a FATTO! that was just hidden is taken to be, from the first card that its hider won't draw.
const HIDING_PLACES: [f32; 3] = [0.6, 0.15, 0.08];
/// What it means when someone who knows the top card won't draw it.
const AFTER_DODGE: f32 = 0.85;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clues {
    /// For the top cards, the chance that a FATTO! was put there or seen there.
    suspected: [f32; 4],
    /// Who has peeked at each of the top cards.
    peekers: [Seats; 3],
    /// Who knows where the last FATTO! went.
    pub(crate) hider: Option<Seat>,
    /// Those who have parted with the CARTINA they were dealt.
    pub(crate) without_cartina: Seats,
    /// A position may hold more FATTO! cards than it takes to end the game.
    pub(crate) spare_fatto: u16,
}

impl Clues {
    /// Before anything was seen.
    fn new(view: &View) -> Self {
        let gone = view.discard.iter().filter(|&&card| card == Card::Fatto).count();
        let needed = view.alive.iter().filter(|&&alive| alive).count().saturating_sub(1);
        let spare_fatto = view.cards_in_game[Card::Fatto].saturating_sub((gone + needed) as u16);
        Clues { spare_fatto, ..Clues::default() }
    }

    /// How likely the card under `depth` others is a FATTO!, beyond blind chance.
    #[inline]
    pub(crate) fn suspected(&self, depth: usize) -> f32 {
        self.suspected[depth]
    }

    #[inline]
    pub(crate) fn safe_draw(&mut self) {
        let [top, second, third, fourth] = self.suspected;
        let elsewhere = 1.0 / (1.0 - top);
        self.suspected = [second * elsewhere, third * elsewhere, fourth * elsewhere, 0.0];
        self.peekers = [self.peekers[1], self.peekers[2], Seats::NONE];
    }

    #[inline]
    pub(crate) fn fatto_draw(&mut self, seat: Seat) {
        self.forget_deck();
        self.without_cartina = self.without_cartina.with(seat);
    }

    #[inline]
    pub(crate) fn hide(&mut self, seat: Seat, owed: u16) {
        let own_draws = usize::from(owed).saturating_sub(1);
        for (chance, place) in self.suspected.iter_mut().skip(own_draws).zip(HIDING_PLACES) {
            *chance = place;
        }
        self.hider = Some(seat);
    }

    /// A card played from the hand by choice.
    #[inline]
    pub(crate) fn play(&mut self, seat: Seat, card: Card) {
        if is_dodge(card) && (self.peekers[0].contains(seat) || self.hider == Some(seat)) {
            self.suspected = [AFTER_DODGE, 0.0, 0.0, 0.0];
        }
    }

    /// A card that nobody stopped.
    #[inline]
    pub(crate) fn effect(&mut self, seat: Seat, card: Card) {
        match card {
            Card::Previsione => self.peekers = self.peekers.map(|peekers| peekers.with(seat)),
            Card::Impasta => self.forget_deck(),
            _ => {}
        }
    }

    #[inline]
    fn forget_deck(&mut self) {
        (self.suspected, self.peekers, self.hider) = Default::default();
    }
}

/// Whether the card gets its player out of drawing the top card.
#[inline]
pub(crate) fn is_dodge(card: Card) -> bool {
    matches!(card, Card::Passa | Card::Bastarda | Card::Impasta)
}
