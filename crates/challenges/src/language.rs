//! The languages that challenges are written in: the folders of `languages/`.

mod code;
mod localized;
mod words;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub use self::localized::Localized;
pub(crate) use self::words::{WORDS, Words};

/// A language's code, such as `it` or `pt-BR`. One that we do not have reads English.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(type = "string"))]
pub struct Language([u8; code::MAX_BYTES]);

impl Language {
    pub const IT: Self = Self::padded("it");
    pub const EN: Self = Self::padded("en");
    const ALWAYS_SENT: [Self; 2] = [Self::IT, Self::EN];

    /// Those that this build has.
    pub fn all() -> impl Iterator<Item = Language> {
        WORDS.languages()
    }

    /// What someone who asks for this one is given to read.
    pub fn or_english(self) -> Language {
        if Self::all().any(|ours| ours == self) { self } else { Self::EN }
    }

    pub fn code(&self) -> &str {
        str::from_utf8(&self.0).expect("a code is ASCII").trim_end_matches('\0')
    }

    const fn padded(code: &str) -> Self {
        let mut bytes = [0; code::MAX_BYTES];
        bytes.split_at_mut(code.len()).0.copy_from_slice(code.as_bytes());
        Language(bytes)
    }

    /// Italian, English, and then the rest by code.
    fn rank(self) -> impl Ord {
        (self != Self::IT, self != Self::EN, self.0)
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::IT
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.code())
    }
}

impl FromStr for Language {
    type Err = &'static str;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        let language = code::is_well_formed(code).then(|| Self::padded(code));
        language.ok_or("a language is a code, such as `it` or `pt-BR`")
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
