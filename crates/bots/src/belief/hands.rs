//! What the other players are likely to hold.

use fatto_rules::{Card, Cards, MAX_PLAYERS, PublicEvent, Seat, SeenEvent, Transfer, View};

use super::deck::Slot;
use crate::{dice::Dice, viewpoint::Viewpoint};

// What is left of the odds that someone holds a card, after they let pass a chance to use it that was:
const VITAL: f32 = 0.1;
const GOOD: f32 = 0.4;
const FAIR: f32 = 0.8;

#[derive(Clone, Copy, Debug)]
struct Hand {
    size: f32,
    /// Copies seen going in and not coming out. A fraction is the chance that an unseen theft left one here.
    traced: [f32; Card::KINDS],
    /// For the untraced cards, the odds of each kind against those of a card fresh from the deck.
    odds: [f32; Card::KINDS],
}

#[derive(Clone, Debug)]
pub(super) struct HandsBelief([Hand; MAX_PLAYERS]);

impl HandsBelief {
    /// The hands as they were before `events`.
    pub(super) fn before(view: &View, events: &[SeenEvent]) -> Self {
        let mut hands =
            [Hand { size: 0.0, traced: [0.0; Card::KINDS], odds: [1.0; Card::KINDS] }; MAX_PLAYERS];
        // A dry run tells how much each hand has grown.
        let mut growth = HandsBelief(hands);
        events.iter().for_each(|event| growth.note(event, Slot::default()));
        for ((hand, grown), &size) in hands.iter_mut().zip(growth.0).zip(&view.hand_sizes) {
            hand.size = f32::from(size) - grown.size;
            if view.dealt_cartine {
                hand.traced[Card::Cartina.index()] = 1.0;
                hand.odds[Card::Cartina.index()] = 0.0;
            }
        }
        HandsBelief(hands)
    }

    /// `top` is the top of the deck before the event.
    pub(super) fn note(&mut self, event: &SeenEvent, top: Slot) {
        match *event {
            SeenEvent::Drew { seat, card } => {
                let hand = self.of(seat);
                hand.lower_odds(&[Card::Grazie, Card::Aiuto], FAIR);
                match card.or(top.card) {
                    Some(card) => hand.gain(card),
                    None => hand.gain_unknown(&[1.0; Card::KINDS]),
                }
            }
            SeenEvent::Moved { from, to, how, card: Some(card) } => {
                self.of(from).lose(card);
                self.of(to).gain(card);
                if how == Transfer::Given && card != Card::Bianca {
                    self.of(from).lower_odds(&[Card::Bianca], GOOD);
                }
            }
            SeenEvent::Moved { from, to, how, card: None } => self.move_unseen(from, to, how),
            SeenEvent::Public(ref event) => self.note_public(event, top),
            _ => {}
        }
    }

    fn note_public(&mut self, event: &PublicEvent, top: Slot) {
        match *event {
            PublicEvent::Played { play, revealed: false } => {
                let copies = if play.name.is_some() { 3 } else { 1 };
                (0..copies).for_each(|_| self.of(play.seat).lose(play.card));
            }
            PublicEvent::Responded { seat, card } | PublicEvent::Revealed { from: seat, card, .. } => {
                self.of(seat).lose(card);
            }
            PublicEvent::Missed { target, card, .. } => self.of(target).lower_odds(&[card], 0.0),
            PublicEvent::ChallengeBegan { seat } => self.of(seat).lower_odds(&[Card::Cartina], VITAL),
            PublicEvent::Cancelled { play } if play.card == Card::Cartina => {
                self.of(play.seat).lower_odds(&[Card::Stop, Card::Specchio], VITAL);
            }
            PublicEvent::DrewFatto { seat } if top.peekers.contains(seat) => {
                self.of(seat).lower_odds(&[Card::Passa, Card::Bastarda, Card::Impasta], VITAL);
            }
            PublicEvent::Attacked { target, .. } => {
                self.of(target).lower_odds(&[Card::Specchio], GOOD);
                self.of(target).lower_odds(&[Card::Stop], FAIR);
            }
            PublicEvent::Out { seat, ref hand } => hand.iter().for_each(|&card| self.of(seat).lose(card)),
            _ => {}
        }
    }

    fn move_unseen(&mut self, from: Seat, to: Seat, how: Transfer) {
        let giver = *self.of(from);
        self.of(to).gain_unknown(&giver.odds);
        self.of(from).size -= 1.0;
        for &card in Card::ALL {
            let traced = giver.traced[card.index()];
            let is_kept = how == Transfer::Given && card == Card::Cartina && giver.size > traced;
            let share = if is_kept { 0.0 } else { traced / giver.size.max(1.0) };
            self.of(from).traced[card.index()] -= share;
            self.of(to).traced[card.index()] += share;
        }
    }

    fn of(&mut self, seat: Seat) -> &mut Hand {
        &mut self.0[usize::from(seat)]
    }

    /// Deals the other hands out of `unseen`: first what is sure, then what is traced, then the rest.
    pub(super) fn sample(&self, view: &View, unseen: &mut Cards, dice: &mut Dice) -> [Cards; MAX_PLAYERS] {
        let mut hands = [Cards::default(); MAX_PLAYERS];
        hands[usize::from(view.seat())] = view.hand;
        let others = view.targets();
        for sure in [true, false] {
            for seat in others.iter() {
                let hand = &mut hands[usize::from(seat)];
                let traces = Card::ALL.iter().zip(self.0[usize::from(seat)].traced);
                for (&card, traced) in traces.filter(|&(_, traced)| traced > 0.0) {
                    let copies = if sure { traced as u16 } else { dice.chance(traced.fract()).into() };
                    for _ in 0..copies {
                        if hand.len() < view.hand_size(seat) && unseen.remove(card) {
                            hand.add(card, 1);
                        }
                    }
                }
            }
        }
        for seat in others.iter() {
            let hand = &mut hands[usize::from(seat)];
            while hand.len() < view.hand_size(seat) {
                let card = self.0[usize::from(seat)].untraced_card(unseen, dice);
                unseen.remove(card);
                hand.add(card, 1);
            }
        }
        hands
    }
}

impl Hand {
    fn gain(&mut self, card: Card) {
        self.size += 1.0;
        self.traced[card.index()] += 1.0;
    }

    fn gain_unknown(&mut self, its_odds: &[f32; Card::KINDS]) {
        let untraced = (self.size - self.traced.iter().sum::<f32>()).max(0.0);
        for (odds, new) in self.odds.iter_mut().zip(its_odds) {
            *odds = (*odds * untraced + new) / (untraced + 1.0);
        }
        self.size += 1.0;
    }

    fn lose(&mut self, card: Card) {
        self.size -= 1.0;
        self.traced[card.index()] = (self.traced[card.index()] - 1.0).max(0.0);
    }

    /// Keeps `share` of the odds of each card. A copy that is sure stays, unless the share is none.
    fn lower_odds(&mut self, cards: &[Card], share: f32) {
        for card in cards {
            let traced = &mut self.traced[card.index()];
            *traced = if share == 0.0 { 0.0 } else { traced.trunc() + traced.fract() * share };
            self.odds[card.index()] *= share;
        }
    }

    fn untraced_card(&self, unseen: &Cards, dice: &mut Dice) -> Card {
        // A card that was ruled out still has to be dealt if nothing else is left.
        const LEAST_ODDS: f32 = 1e-9;
        let mut total = 0.0;
        let running_totals: [f32; Card::KINDS] = std::array::from_fn(|index| {
            total += f32::from(unseen.count(Card::ALL[index])) * self.odds[index].max(LEAST_ODDS);
            total
        });
        let roll = dice.fraction() * total;
        // Rounding can lift the roll to the total, which belongs to the last kind that is there.
        Card::ALL[running_totals.iter().filter(|&&sum| sum <= roll && sum < total).count()]
    }
}
