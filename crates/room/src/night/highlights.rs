//! The best moment of each kind in a night so far.

use serde::{Deserialize, Serialize};

use crate::{Moment, NightMoment, PlayerId};

#[derive(Clone, Default, Hash, Serialize, Deserialize)]
pub(super) struct Highlights(Vec<NightMoment>);

impl Highlights {
    /// `players` are the round's, by seat.
    pub(super) fn count_round(&mut self, round: u8, moments: &[Moment], players: &[PlayerId]) {
        for mut moment in moments.iter().cloned() {
            if moment.recast(&|seat| players.get(seat as usize).copied()) {
                self.0.retain(|kept| !moment.beats(&kept.moment));
                if self.0.iter().all(|kept| kept.moment.kind() != moment.kind()) {
                    self.0.push(NightMoment { round, moment });
                }
            }
        }
        self.0.sort_by_key(|kept| kept.moment.kind());
    }

    /// A moment goes with anyone in it whom the room has forgotten.
    pub(super) fn follow_people(&mut self, now_known_as: &dyn Fn(PlayerId) -> Option<PlayerId>) {
        self.0.retain_mut(|kept| kept.moment.recast(now_known_as));
    }

    pub(super) fn all(&self) -> &[NightMoment] {
        &self.0
    }
}
