//! A card as it lies in the deck, with slots that each deal fills anew.

use serde::{Deserialize, Serialize};

use super::{
    Family, TableCard, Veil, Vocabulary,
    generator::Generator,
    seen::PROMPTS_IN_A_ROUND,
    twist::{Part, Says},
};
use crate::{Language, Localized, PackCard};

const SLOTS: [&str; 3] = ["{a}", "{b}", "{c}"];
/// Our cards' ids are below this, and the keys of all others are above.
const OUR_IDS_END: u16 = 1000;

/// A card and its prompts: the ways to fill the slots `{a}`, `{b}` and `{c}` in its texts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct DeckCard {
    #[serde(flatten)]
    face: TableCard,
    /// Whether the slots show as "…" until the clock runs.
    #[serde(default)]
    veiled: bool,
    /// As many in each language. The parts of one, split by `|`, fill the slots in order.
    #[serde(default = "no_variants")]
    variants: Localized<Vec<String>>,
    /// Whether the very letters or sounds of a variant are the task, though the card is no word game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "ts", ts(skip))]
    verbatim: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(skip))]
    generator: Option<Generator>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(skip))]
    pub(super) family: Option<Family>,
    /// These two say which twists go with it. Only our own cards have them.
    #[serde(default, skip_serializing)]
    #[cfg_attr(feature = "ts", ts(skip))]
    pub(super) says: Option<Says>,
    #[serde(default, skip_serializing)]
    #[cfg_attr(feature = "ts", ts(skip))]
    pub(super) takes: Vec<Part>,
}

impl DeckCard {
    /// A card in one language, such as a pack's, with an id from 1000 on. It need have no variants.
    pub fn new(face: TableCard, variants: Vec<String>, veiled: bool) -> Self {
        let variants = Localized::same(variants);
        DeckCard {
            face,
            veiled,
            variants,
            verbatim: false,
            generator: None,
            family: None,
            says: None,
            takes: Vec::new(),
        }
    }

    /// A pack's card under an id from 1000 on.
    pub fn from_pack(id: u16, card: &PackCard) -> Self {
        let written = |text: &str| (!text.is_empty()).then(|| Localized::same(text));
        let face = TableCard {
            id,
            title: Localized::same(&card.title),
            text: Localized::same(&card.text),
            pass: Localized::same(&card.pass),
            answer: written(&card.answer),
            secret: written(&card.secret),
            seconds: card.seconds,
            min_players: card.min_players,
            partners: card.partners,
            needs: card.needs,
            physical: card.physical,
            colour: false,
            demands: card.demands.clone(),
            partner_demands: card.partner_demands.clone(),
            veil: None,
            handicap: None,
            vocabulary: None,
            dealt_in: None,
        };
        Self::new(face, card.variants.clone(), card.veiled && !card.variants.is_empty())
    }

    /// The card with its slots unfilled.
    pub fn face(&self) -> &TableCard {
        &self.face
    }

    /// How many different tasks it deals: at least one.
    pub fn prompts(&self) -> u32 {
        self.generator.map_or(self.variants.get(Language::IT).len().max(1) as u32, Generator::prompts)
    }

    /// Whether each prompt means the same in every language.
    pub fn is_translated(&self) -> bool {
        !self.verbatim && self.face.vocabulary != Some(Vocabulary::Game)
    }

    /// The card for a player of `language`. A prompt that is not translated is in that language for every reader.
    pub fn deal(&self, prompt: u32, language: Language) -> TableCard {
        let variant = |reader| self.variant(prompt, if self.is_translated() { reader } else { language });
        TableCard { dealt_in: Some(language), ..self.filled(&variant) }
    }

    pub(super) fn listed(&self) -> DeckCard {
        if self.generator.is_none() {
            return self.clone();
        }
        let prompts = 0..self.prompts().min(PROMPTS_IN_A_ROUND);
        let list = |language| prompts.clone().map(|prompt| self.variant(prompt, language)).collect();
        DeckCard {
            variants: self.face.text.map(|language, _| list(language)),
            generator: None,
            ..self.clone()
        }
    }

    pub(super) fn sample(&self) -> TableCard {
        self.filled(&|language| self.variant(0, language))
    }

    /// What it is remembered by. Another pack has other cards under the same ids, so theirs go by their words.
    pub(super) fn key(&self) -> u32 {
        let TableCard { id, title, text, secret, answer, .. } = &self.face;
        if *id < OUR_IDS_END {
            return (*id).into();
        }
        let texts = [title, text].into_iter().chain(secret).chain(answer);
        let words = texts.map(|text| text.get(Language::IT)).filter(|words| !words.is_empty());
        let bytes =
            words.chain(self.variants.get(Language::IT)).flat_map(|words| words.bytes().chain([b'\n']));
        // FNV-1a.
        bytes.fold(0x811c_9dc5, |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
            | 1 << 31
    }

    fn variant(&self, prompt: u32, language: Language) -> String {
        let prompt = prompt % self.prompts();
        match self.generator {
            Some(generator) => generator.variant(self.face.id, prompt, language),
            None => self.variants.get(language).get(prompt as usize).cloned().unwrap_or_default(),
        }
    }

    fn filled(&self, variant: &dyn Fn(Language) -> String) -> TableCard {
        let face = &self.face;
        let shown = |text: &Localized| text.map(|language, text| fill(text, &variant(language)));
        let hidden = |text: &Localized| text.map(|_, text| fill(text, "…|…|…"));
        TableCard {
            text: shown(&face.text),
            pass: shown(&face.pass),
            answer: face.answer.as_ref().map(shown),
            secret: face.secret.as_ref().map(shown),
            veil: self.veiled.then(|| Veil {
                text: hidden(&face.text),
                pass: hidden(&face.pass),
                answer: face.answer.as_ref().map(hidden),
                secret: face.secret.as_ref().map(hidden),
            }),
            ..face.clone()
        }
    }
}

fn no_variants() -> Localized<Vec<String>> {
    Localized::same([])
}

/// In one pass, so that a part which looks like a slot stays as it is. So does a slot with no part.
fn fill(template: &str, variant: &str) -> String {
    let parts = || SLOTS.into_iter().zip(variant.split('|').filter(|_| !variant.is_empty()));
    let (mut filled, mut rest) = (String::new(), template);
    while let Some(brace) = rest.find('{') {
        let (slot, part) = parts().find(|(slot, _)| rest[brace..].starts_with(slot)).unwrap_or(("{", "{"));
        filled.extend([&rest[..brace], part.trim()]);
        rest = &rest[brace + slot.len()..];
    }
    filled + rest
}
