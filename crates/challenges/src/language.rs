//! The languages that challenges are written in.

use serde::{Deserialize, Serialize};

/// A language that players can read the game in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Language {
    #[default]
    It,
    En,
}

impl Language {
    pub const ALL: &'static [Self] = &[Self::It, Self::En];
}

/// One text for each language. They need not be translations of each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Localized {
    pub it: String,
    pub en: String,
}

impl Localized {
    /// A text that is not translated, such as a pack's.
    pub(crate) fn same(text: &str) -> Self {
        Self { it: text.to_owned(), en: text.to_owned() }
    }

    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::It => &self.it,
            Language::En => &self.en,
        }
    }
}
