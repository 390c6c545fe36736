//! Who owes a forfeit. It follows from the finished game, so only its being waved off is stored.

use super::Table;
use crate::{Forfeit, NightStage, NightView, Prank, Refusal, seating::Seating};

impl Table {
    pub(crate) fn with_waved_off(self, waved_off: Option<u32>) -> Table {
        Table { waved_off, ..self }
    }

    pub(crate) fn waved_off(&self) -> Option<u32> {
        self.waved_off
    }

    /// It takes a person to pay one, and another to enjoy it. A mere round has none.
    pub(crate) fn forfeit(&self, night: Option<&NightView>, seating: &Seating) -> Option<Forfeit> {
        let (deal, ending) = (self.play()?.deal(), self.ending()?);
        let debtor = match night {
            Some(night) if night.stage == NightStage::Over => seating.of(night.most_stoned?)?,
            _ if deal.game().rules().first_out_loses => return None,
            _ => seating.at(ending.first_out()?),
        };
        let is_owed = debtor.is_staying_person()
            && seating.staying_people() > 1
            && self.waved_off != Some(self.games_dealt);
        let place = self.settings.options().challenges.place;
        let whim = deal.record().events().count() + self.games_dealt as usize;
        is_owed.then(|| Forfeit { player: debtor.id, prank: Prank::suited(place, debtor.prefs, whim) })
    }

    /// Twice is no error, since two people may have tapped.
    pub(crate) fn wave_off(&mut self) -> Result<(), Refusal> {
        self.ending().ok_or(Refusal::NotNow)?;
        self.require_no_roadblock()?;
        self.waved_off = Some(self.games_dealt);
        Ok(())
    }
}
