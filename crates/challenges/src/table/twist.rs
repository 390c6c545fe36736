//! What a higher level adds to a table card: `data/twists.json`, with the words of `languages/CODE/cards/twists.json`.

use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::{DeckCard, Demand, Medium, Vocabulary, built_in::twist_rules};
use crate::{Localized, level};

/// A way in which a card must be done, such as in a whisper.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Twist {
    /// Stored rooms refer to it, so it is never given to another twist.
    pub id: u16,
    pub text: Localized,
    pub needs: Medium,
    /// Of the player.
    pub demands: Vec<Demand>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vocabulary: Option<Vocabulary>,
}

/// A twist, and the cards that it can be done with.
#[derive(Deserialize)]
pub(super) struct Rule {
    #[serde(flatten)]
    twist: Twist,
    /// How much the card may have its player say. With none, it suits any card, even one that we have not read.
    #[serde(default)]
    says: Vec<Says>,
    takes: Vec<Part>,
    #[serde(default)]
    hard: bool,
}

/// How much a card has its player say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Says {
    Nothing,
    /// A word or a number.
    Answer,
    /// More, and the card counts them or lays them down.
    Words,
    /// Their own, to which anything can be added.
    Sentences,
}

/// What only the card, or else one twist, can have a say in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Part {
    Tone,
    Wording,
    /// The time between one word and the next.
    Pace,
    Mouth,
    Eyes,
    Ears,
    Head,
    Hands,
    Body,
    Laughter,
    /// The 3-2-1.
    Opening,
    Ending,
}

impl Twist {
    pub fn all() -> impl Iterator<Item = &'static Twist> {
        twist_rules().iter().map(|rule| &rule.twist)
    }
}

/// The ids of the twists that a table has met, the least recent first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MetTwists(Vec<u16>);

impl MetTwists {
    /// As many as `level` asks for, or as there are that `suit` the people and go with the card and each other.
    /// None comes again while another would do.
    pub fn deal(
        &mut self,
        card: &DeckCard,
        level: u8,
        suit: impl Fn(&Twist) -> bool,
        rng: &mut impl Rng,
    ) -> Vec<Twist> {
        let mut taken = card.takes.clone();
        taken.extend(card.face().demands.contains(&Demand::Hearing).then_some(Part::Ears));
        let goes =
            |rule: &Rule| rule.says.is_empty() || card.says.is_some_and(|says| rule.says.contains(&says));
        let mut left: Vec<&Rule> =
            twist_rules().iter().filter(|rule| goes(rule) && suit(&rule.twist)).collect();
        let mut dealt: Vec<Twist> = Vec::new();
        for &hard in level::twists(level) {
            left.retain(|rule| !rule.takes.iter().any(|part| taken.contains(part)));
            left.shuffle(rng);
            // Those that suit anything only frame the card, so they are kept for when little else does.
            let rank = |rule: &Rule| {
                let met = self.0.iter().position(|&id| id == rule.twist.id);
                (met, dealt.is_empty() && rule.says.is_empty(), rule.hard != hard)
            };
            let Some(place) = (0..left.len()).min_by_key(|&place| rank(left[place])) else { break };
            let Rule { twist, takes, .. } = left.swap_remove(place);
            taken.extend(takes);
            self.0.retain(|&id| id != twist.id);
            self.0.push(twist.id);
            dealt.push(twist.clone());
        }
        dealt
    }
}
