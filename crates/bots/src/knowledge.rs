use fatto_rules::{Move, SeenEvent, View};

/// All that a bot is given: what its seat sees and has seen, and nothing else.
#[derive(Clone, Copy, Debug)]
pub struct Knowledge<'a> {
    pub view: &'a View,
    /// Oldest first: since the deal, or for a [`Memory`](crate::Memory) since it was last told.
    pub events: &'a [SeenEvent],
    /// The seat's legal moves. There must be at least one.
    pub legal: &'a [Move],
    /// The chance of passing a challenge, by [level](View::challenge_level). The last entry repeats.
    pub pass_chances: &'a [f32],
}

/// The entry of `pass_chances` for this level; an even chance if there is none.
#[inline]
pub(crate) fn pass_chance(pass_chances: &[f32], level: u8) -> f32 {
    pass_chances.get(usize::from(level)).or(pass_chances.last()).copied().unwrap_or(0.5)
}
