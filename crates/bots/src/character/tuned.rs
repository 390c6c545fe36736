//! The characters' numbers.

use crate::{Character, style::Style};

pub(crate) fn style(character: Character, players_in: usize) -> Style {
    match character {
        Character::Ciccio => Style::EASY,
        Character::Nonna => Style { grazie_above: 0.6, aiuto_above: 0.7, bianca_above: 1.0, ..Style::MEDIUM },
        Character::Tino => Style::MEDIUM,
        Character::Gazza => Style { bianca_above: 0.0, save_other: 1.1, ..*Style::expert(players_in) },
        _ => *Style::expert(players_in),
    }
}
