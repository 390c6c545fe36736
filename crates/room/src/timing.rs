//! The lengths of time that the host's options stand for.

use crate::{Options, Pace};

/// The time for a shared phone to reach the right person, on top of any that they are given.
const HAND_OVER_MS: u32 = 15_000;

pub(crate) fn with_hand_over(ms: u32, is_shared: bool) -> u32 {
    if is_shared { ms + HAND_OVER_MS } else { ms }
}

/// Who has to follow the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Company {
    Friends,
    /// One person among bots, who has no deadlines.
    Solo,
    /// Only bots are in, and the host wants the result.
    Skipping,
}

#[derive(Clone, Copy)]
pub(crate) struct Timing {
    pub(crate) company: Company,
    /// False for a lone player, and for friends who all share a phone: they keep nobody else waiting.
    pub(crate) has_deadlines: bool,
    pub(crate) bystander_ms: u32,
    pub(crate) target_ms: u32,
    /// The deadline of every prompt but a response window.
    pub(crate) prompt_ms: Option<u32>,
    percent: u32,
}

impl Timing {
    pub(crate) fn new(options: &Options, company: Company, is_one_phone: bool) -> Self {
        let (bystander_ms, target_ms, percent) = match options.pace {
            Pace::Slow => (5_000, 8_000, 150),
            Pace::Normal => (2_500, 4_000, 100),
            Pace::Fast => (1_800, 3_000, 45),
        };
        let has_deadlines = company != Company::Solo && !is_one_phone;
        let seconds = options.prompt_seconds.filter(|_| has_deadlines);
        let prompt_ms = seconds.map(|seconds| u32::from(seconds) * 1000);
        Timing { company, has_deadlines, bystander_ms, target_ms, prompt_ms, percent }
    }

    /// A delay that is there for people to follow the game.
    pub(crate) fn paced(&self, ms: u32) -> u32 {
        if self.company == Company::Skipping { 0 } else { ms * self.percent / 100 }
    }

    /// A deadline that holds even where the host has lifted the others.
    pub(crate) fn at_most(&self, ms: u32) -> u32 {
        self.prompt_ms.map_or(ms, |prompt_ms| prompt_ms.min(ms))
    }
}
