//! Room codes, seat tokens and the rooms' chance, all from the operating system's randomness.

use std::fmt;

/// Consonants spell no words, and leave out the look-alikes I, L and O.
const LETTERS: &[u8] = b"BCDFGHJKMNPQRSTVWXZ";
const CODE_LENGTH: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Code([u8; CODE_LENGTH]);

impl Code {
    pub(crate) fn random() -> Self {
        // From 32 bits the remainder's bias is a few parts in a billion.
        Code(std::array::from_fn(|_| LETTERS[u32::from_le_bytes(random()) as usize % LETTERS.len()]))
    }

    /// Takes any letter case, and stray spaces.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let letters = text.split_whitespace().collect::<String>().to_ascii_uppercase();
        let letters: [u8; CODE_LENGTH] = letters.as_bytes().try_into().ok()?;
        letters.iter().all(|letter| LETTERS.contains(letter)).then_some(Code(letters))
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("a code is made of ASCII letters")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

pub(crate) fn new_token() -> String {
    hex::encode(random::<16>())
}

pub(crate) fn room_entropy() -> [u8; 32] {
    // Makes tests repeatable. A release build does not have it.
    #[cfg(debug_assertions)]
    if let Ok(seed) = std::env::var("FATTO_TEST_SEED") {
        return fatto_host::hash_token(&seed);
    }
    random()
}

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system provides randomness");
    bytes
}
