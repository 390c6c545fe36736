//! Picks a forfeit that its player can pay, and that the others can enjoy from where they are.

use crate::{Place, Prank, Prefs};

/// How a forfeit is paid.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Spoken,
    /// Spoken, in answer to the others.
    Dialogue,
    Mimed,
    /// Mimed, next to the winner.
    Served,
    Written,
}

const PRANKS: [(Prank, Way); 20] = [
    (Prank::Speech, Way::Spoken),
    (Prank::Documentary, Way::Spoken),
    (Prank::Majesty, Way::Spoken),
    (Prank::Opera, Way::Spoken),
    (Prank::Apology, Way::Spoken),
    (Prank::Teleshopping, Way::Spoken),
    (Prank::Forecast, Way::Spoken),
    (Prank::PressConference, Way::Dialogue),
    (Prank::Customs, Way::Dialogue),
    (Prank::SlowMotion, Way::Mimed),
    (Prank::Statue, Way::Mimed),
    (Prank::Mugshot, Way::Mimed),
    (Prank::Crown, Way::Mimed),
    (Prank::Fan, Way::Served),
    (Prank::Paparazzo, Way::Served),
    (Prank::Poem, Way::Written),
    (Prank::Review, Way::Written),
    (Prank::SickNote, Way::Written),
    (Prank::Headline, Way::Written),
    (Prank::LostProperty, Way::Written),
];

impl Prank {
    /// `whim` stands in for chance, so that a room which is loaded again picks the same.
    pub(crate) fn suited(place: Place, prefs: Prefs, whim: usize) -> Prank {
        let can_speak = place != Place::NoCall && !prefs.no_speech;
        let suits = |way| match way {
            Way::Spoken => can_speak,
            Way::Dialogue => can_speak && !prefs.no_hearing,
            Way::Mimed => matches!(place, Place::Room | Place::Video) && !prefs.no_physical,
            Way::Served => place == Place::Room && !prefs.no_physical && !prefs.without.sight,
            Way::Written => !can_speak,
        };
        let suited: Vec<_> = PRANKS.iter().filter(|(_, way)| suits(*way)).collect();
        suited[whim % suited.len()].0
    }
}
