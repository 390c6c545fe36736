//! Tells whether a value has changed without writing it out, which is most of the cost of a move.

use std::hash::{Hash, Hasher};

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

/// All the bytes that a value would be hashed from. Nothing is condensed, so only equal values share one.
#[derive(Default, PartialEq)]
pub(crate) struct Imprint(Vec<u8>);

/// The JSON of a value that seldom changes.
#[derive(Default)]
pub(crate) struct Memo {
    imprint: Imprint,
    json: Box<RawValue>,
}

impl Imprint {
    /// Takes the imprint of `value`, and returns whether it is a new one.
    pub(crate) fn update(&mut self, value: &impl Hash) -> bool {
        let mut imprint = Imprint(Vec::with_capacity(self.0.len()));
        value.hash(&mut imprint);
        let is_new = imprint != *self;
        if is_new {
            imprint.0.shrink_to_fit();
            *self = imprint;
        }
        is_new
    }
}

impl Hasher for Imprint {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        unreachable!("an imprint is compared whole")
    }
}

impl Memo {
    /// Returns whether `value` differs from the last.
    pub(crate) fn update(&mut self, value: &(impl Hash + Serialize)) -> bool {
        let is_new = self.imprint.update(value);
        if is_new {
            self.json = to_raw_value(value).expect("our types have string keys and no failing serialisers");
        }
        is_new
    }

    pub(crate) fn json(&self) -> &RawValue {
        &self.json
    }
}
