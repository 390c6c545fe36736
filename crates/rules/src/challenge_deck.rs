use serde::{Deserialize, Serialize};

use crate::{MIN_PLAYERS, SetupError, chance::Chance};

/// A challenge as the rules see it. What the id stands for is the caller's business.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(u16, u8)", into = "(u16, u8)")]
pub struct ChallengeCard {
    pub id: u16,
    pub min_players: u8,
}

impl ChallengeCard {
    /// A whole challenge deck, for games in which it doesn't matter what is asked.
    pub(crate) const ANY: ChallengeCard = ChallengeCard { id: 0, min_players: 2 };

    fn suits(self, players: usize) -> bool {
        usize::from(self.min_players) <= players
    }
}

impl From<(u16, u8)> for ChallengeCard {
    fn from((id, min_players): (u16, u8)) -> Self {
        ChallengeCard { id, min_players }
    }
}

impl From<ChallengeCard> for (u16, u8) {
    fn from(card: ChallengeCard) -> Self {
        (card.id, card.min_players)
    }
}

/// Top first; the cards before `next` are the discards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ChallengeDeck {
    cards: Vec<ChallengeCard>,
    next: usize,
}

impl ChallengeDeck {
    pub(crate) fn new(cards: &[ChallengeCard]) -> Result<Self, SetupError> {
        let deck = ChallengeDeck { cards: cards.to_vec(), next: 0 };
        if deck.can_be_drawn() { Ok(deck) } else { Err(SetupError::NoChallengeForTwo) }
    }

    pub(crate) fn can_be_drawn(&self) -> bool {
        self.next <= self.cards.len() && self.cards.iter().any(|card| card.suits(MIN_PLAYERS))
    }

    pub(crate) fn shuffle(&mut self, chance: &mut Chance) {
        chance.shuffle(&mut self.cards);
        self.next = 0;
    }

    /// Ends, because set-up made sure of a card for two.
    pub(crate) fn draw(&mut self, players_in: usize, chance: &mut Chance) -> u16 {
        loop {
            if self.next == self.cards.len() {
                self.shuffle(chance);
            }
            let card = self.cards[self.next];
            self.next += 1;
            if card.suits(players_in) {
                return card.id;
            }
        }
    }
}
