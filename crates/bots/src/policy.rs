//! Rules of thumb. `medium`, `easy` and most characters play by them, and so does everyone in `hard`'s
//! playouts, each with a [`Style`] of their own.

use fatto_rules::{Card, Chain, Move, Outcome, Phase, Play, Seat};

use crate::{
    Knowledge, clues::Clues, dice::Dice, knowledge::pass_chance, style::Style, viewpoint::Viewpoint,
};

/// What a player would rather part with comes first.
const BY_WORTH: [Card; Card::KINDS - 1] = [
    Card::Bianca,
    Card::Previsione,
    Card::Aiuto,
    Card::Impasta,
    Card::Grazie,
    Card::Passa,
    Card::Specchio,
    Card::Bastarda,
    Card::Stop,
    Card::Cartina,
];

/// A CARTINA kept may be stolen or never needed, so only a challenge this easy is worth trying first.
const SURE_CHALLENGE: f32 = 0.92;

pub(crate) fn choose_as(style: &Style, knowledge: &Knowledge, clues: &Clues, dice: &mut Dice) -> Move {
    Player { viewpoint: knowledge.view, style, clues }.choose(knowledge.pass_chances, dice)
}

/// Someone who is being asked for a move.
pub(crate) struct Player<'a, S> {
    pub(crate) viewpoint: &'a S,
    pub(crate) style: &'a Style,
    pub(crate) clues: &'a Clues,
}

impl<S: Viewpoint> Player<'_, S> {
    #[inline]
    pub(crate) fn choose(&self, pass_chances: &[f32], dice: &mut Dice) -> Move {
        let pass_chance = || pass_chance(pass_chances, self.viewpoint.level());
        match self.viewpoint.phase() {
            Phase::Response => self.viewpoint.chain().map_or(Move::Allow, |chain| self.respond(&chain)),
            Phase::Give => Move::Give { card: self.cheapest_card() },
            Phase::Name => {
                Move::Name { card: self.wanted_from(self.viewpoint.choice().and_then(|choice| choice.other)) }
            }
            Phase::Aim => Move::Aim { target: self.target().unwrap_or_default() },
            Phase::Rescue => self.rescue(pass_chance()),
            Phase::Challenge => Move::Verdict { passed: dice.chance(pass_chance()) },
            Phase::Hide => Move::Hide { depth: self.hiding_place(dice) as u16 },
            _ => self.turn(),
        }
    }

    fn holds(&self, card: Card) -> bool {
        self.viewpoint.hand().contains(card)
    }

    fn count(&self, card: Card) -> f32 {
        self.viewpoint.hand().count(card).into()
    }

    fn fatto_in_deck(&self) -> f32 {
        f32::from(self.viewpoint.players_in() as u16 - 1 + self.clues.spare_fatto)
    }

    /// The chance that the top card is a FATTO! after a shuffle.
    fn blind_risk(&self) -> f32 {
        self.fatto_in_deck() / f32::from(self.viewpoint.deck_size().max(1) as u16)
    }

    /// The chance that the card under `depth` others is a FATTO!.
    #[inline]
    fn risk(&self, depth: usize) -> f32 {
        if self.style.forgets {
            return self.blind_risk();
        }
        if let Some(card) = self.viewpoint.known_card(depth) {
            return f32::from(card == Card::Fatto);
        }
        if self.clues.hider == Some(self.viewpoint.seat()) {
            return (self.fatto_in_deck() - 1.0) / f32::from(self.viewpoint.deck_size().max(2) as u16 - 1);
        }
        let blind = self.blind_risk();
        blind + (1.0 - blind) * (self.clues.suspected(depth) * self.style.suspicion).min(0.95)
    }

    /// How much a risk weighs: more without a CARTINA, and more when there are ways out to spare.
    fn fear(&self, risk: f32) -> f32 {
        let ways_out = self.count(Card::Passa) + self.count(Card::Bastarda);
        let unarmed = if self.holds(Card::Cartina) { 1.0 } else { self.style.fear_without_cartina };
        risk * unarmed * (1.0 + self.style.fear_per_dodge * ways_out)
    }

    fn turn(&self) -> Move {
        let risk = self.risk(0);
        self.theft(risk)
            .or_else(|| self.precaution(risk).map(|card| Move::Play { card, target: None }))
            .or_else(|| self.last_resort(risk))
            .unwrap_or(Move::Draw)
    }

    fn theft(&self, risk: f32) -> Option<Move> {
        if !(self.holds(Card::Grazie) | self.holds(Card::Aiuto) | self.holds(Card::Bianca)) {
            return None;
        }
        let (style, target) = (self.style, self.target()?);
        // A thin hand has little to hide its best cards behind.
        let urge = risk + style.greed / f32::from(self.viewpoint.hand_size(target) as u16);
        let card = if self.viewpoint.hand().count(Card::Bianca) >= 3 && urge > style.combo_above {
            return Some(Move::Combo { target, name: self.wanted_from(Some(target)) });
        } else if self.holds(Card::Grazie) && urge > style.grazie_above {
            Card::Grazie
        } else if self.holds(Card::Aiuto) && urge > style.aiuto_above {
            Card::Aiuto
        } else if self.holds(Card::Bianca) && urge > style.bianca_above {
            Card::Bianca
        } else {
            return None;
        };
        Some(Move::Play { card, target: Some(target) })
    }

    /// A look at the top card, or a way round it.
    fn precaution(&self, risk: f32) -> Option<Card> {
        let style = self.style;
        let fear = self.fear(risk);
        if self.holds(Card::Previsione) && fear > style.peek_above && risk < style.peek_below {
            return Some(Card::Previsione);
        }
        let attacked = self.viewpoint.owed() > 1;
        let attack = self.holds(Card::Bastarda)
            && fear > if attacked { style.counterattack_above } else { style.attack_above };
        let skip = self.holds(Card::Passa) && fear > style.skip_above;
        let shuffle = self.holds(Card::Impasta) && self.fear(risk - self.blind_risk()) > style.shuffle_above;
        let shuffle_first = self.blind_risk() < style.shuffle_first_below;
        let by_preference = [
            (Card::Bastarda, attack && attacked),
            (Card::Impasta, shuffle && (shuffle_first || attacked)),
            (Card::Passa, skip),
            (Card::Bastarda, attack),
            (Card::Impasta, shuffle),
        ];
        by_preference.into_iter().find_map(|(card, wanted)| wanted.then_some(card))
    }

    /// With no way round a likely FATTO!, anything that might find one.
    fn last_resort(&self, risk: f32) -> Option<Move> {
        if risk <= self.style.desperate_above {
            return None;
        }
        let card = [Card::Grazie, Card::Aiuto, Card::Bianca].into_iter().find(|&card| self.holds(card))?;
        Some(Move::Play { card, target: Some(self.target()?) })
    }

    fn target(&self) -> Option<Seat> {
        let targets = self.viewpoint.targets();
        if targets.len() < 2 {
            return targets.first();
        }
        let next = self.viewpoint.next_player();
        let appeal = |seat: Seat| {
            self.style.aim_at_cards * f32::from(self.viewpoint.hand_size(seat) as u16)
                + self.style.aim_at_next * f32::from(seat == next)
                + self.style.aim_at_cartina * f32::from(!self.clues.without_cartina.contains(seat))
        };
        let appeals = targets.iter().map(|seat| (seat, appeal(seat)));
        appeals.reduce(|best, other| if other.1 > best.1 { other } else { best }).map(|(seat, _)| seat)
    }

    fn wanted_from(&self, target: Option<Seat>) -> Card {
        let armed = target.is_some_and(|target| !self.clues.without_cartina.contains(target));
        if armed && self.viewpoint.mode().has_cartine() { Card::Cartina } else { Card::Stop }
    }

    fn cheapest_card(&self) -> Card {
        BY_WORTH.into_iter().find(|&card| self.holds(card)).unwrap_or(Card::Bianca)
    }

    #[inline]
    pub(crate) fn respond(&self, chain: &Chain) -> Move {
        let mirror = self.holds(Card::Specchio) && chain.against == Some(self.viewpoint.seat());
        if !mirror && !self.holds(Card::Stop) {
            return Move::Allow;
        }
        let stake = self.stake(chain);
        let guards_cartina = self.viewpoint.hand().count(Card::Stop) == 1 && self.holds(Card::Cartina);
        let stop_price = if guards_cartina { self.style.last_stop_price } else { 1.0 };
        if mirror && stake > self.style.specchio_price {
            Move::Respond { card: Card::Specchio }
        } else if self.holds(Card::Stop) && stake > stop_price {
            Move::Respond { card: Card::Stop }
        } else {
            Move::Allow
        }
    }

    /// What reversing the chain's outcome is worth, counted in STOP cards. Nothing, in other people's quarrels.
    pub(crate) fn stake(&self, chain: &Chain) -> f32 {
        match (chain.play.seat == self.viewpoint.seat(), chain.outcome) {
            (false, Outcome::TakesEffect) => self.stake_against(chain.play),
            (true, Outcome::Cancelled) => self.stake_in_own(chain.play),
            (true, Outcome::TurnedBack) => self.stake_in_own(chain.play) + self.stake_as_victim(chain.play),
            _ => 0.0,
        }
    }

    fn stake_in_own(&self, play: Play) -> f32 {
        let style = self.style;
        match play.card {
            Card::Cartina => style.save_cartina,
            Card::Passa | Card::Bastarda | Card::Impasta => {
                style.save_dodge * (self.fear(self.risk(0)) + 0.01)
            }
            Card::Bianca if play.name.is_some() => style.save_combo,
            _ => style.save_other,
        }
    }

    fn stake_against(&self, play: Play) -> f32 {
        let style = self.style;
        let rivals = || f32::from(self.viewpoint.players_in() as u16 - 1);
        match play.card {
            Card::Cartina => style.stop_cartina / rivals(),
            Card::Impasta => style.stop_shuffle * (self.risk(0) - self.blind_risk()) / rivals(),
            Card::Previsione => style.stop_peek * self.risk(0) / rivals(),
            _ if play.against == Some(self.viewpoint.seat()) => self.stake_as_victim(play),
            _ => 0.0,
        }
    }

    fn stake_as_victim(&self, play: Play) -> f32 {
        let style = self.style;
        let share_of_cartine =
            || self.count(Card::Cartina) / f32::from(self.viewpoint.hand().len().max(1) as u16);
        match (play.card, play.name) {
            (Card::Passa, _) => style.stop_skip * (self.fear(self.risk(0)) + 0.01),
            (Card::Bastarda, _) => style.stop_attack * (self.fear(self.risk(0) + self.risk(1)) + 0.01),
            (_, Some(name)) if self.holds(name) => style.stop_combo,
            // Only a SPECCHIO gains anything here: it gets to name a card.
            (_, Some(_)) => style.stop_combo.min(1.0),
            (Card::Bianca, None) if matches!(self.cheapest_card(), Card::Stop | Card::Cartina) => {
                style.stop_combo
            }
            (Card::Bianca, None) => style.stop_bianca,
            _ => style.stop_theft + style.guard_cartina * share_of_cartine(),
        }
    }

    fn rescue(&self, pass_chance: f32) -> Move {
        let mode = self.viewpoint.mode();
        let has_cartina = mode.has_cartine() && self.holds(Card::Cartina);
        if mode.has_challenges() && (!has_cartina || pass_chance > SURE_CHALLENGE) {
            Move::Challenge
        } else {
            Move::Play { card: Card::Cartina, target: None }
        }
    }

    /// Mostly the first card that someone else must draw, and now and then not, so as to be hard to read.
    fn hiding_place(&self, dice: &mut Dice) -> usize {
        let deck_size = self.viewpoint.deck_size();
        let own_draws = (usize::from(self.viewpoint.owed()) - 1).min(deck_size);
        let roll = dice.fraction();
        if roll < self.style.hide_anywhere {
            own_draws + dice.below(deck_size - own_draws + 1)
        } else {
            (own_draws + usize::from(roll > 1.0 - self.style.hide_second)).min(deck_size)
        }
    }
}
