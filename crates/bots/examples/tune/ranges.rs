//! Where each number may lie. This is what keeps a character in character.

use fatto_bots::Character;

use crate::style::Style;

#[derive(Clone, Copy)]
pub(crate) struct Range {
    pub(crate) name: &'static str,
    pub(crate) number: fn(&mut Style) -> &mut f32,
    pub(crate) low: f32,
    pub(crate) high: f32,
}

impl Range {
    /// `along` is from 0 to 1. The number is rounded as it will be written, so what is measured is what is kept.
    pub(crate) fn set(&self, style: &mut Style, along: f32) {
        let number = self.low + (self.high - self.low) * along.clamp(0.0, 1.0);
        *(self.number)(style) = (number * 100.0).round() / 100.0;
    }
}

macro_rules! ranges {
    ($($name:ident: $low:literal..$high:literal),* $(,)?) => {
        &[$(Range { name: stringify!($name), number: |style| &mut style.$name, low: $low, high: $high }),*]
    };
}

/// Every number, in a range wide enough for the strongest play.
pub(crate) const WIDE: &[Range] = ranges! {
    suspicion: 0.0..3.0, fear_without_cartina: 1.0..3.0, fear_per_dodge: 0.0..0.3,
    peek_above: 0.0..0.7, peek_below: 0.6..1.0,
    skip_above: 0.4..2.0, attack_above: 0.4..2.0, counterattack_above: 0.2..2.0,
    shuffle_above: 0.0..0.6, shuffle_first_below: 0.0..1.0, desperate_above: 0.0..1.0,
    greed: 0.0..3.0, combo_above: 0.0..1.0, grazie_above: 0.0..1.0, aiuto_above: 0.0..1.0, bianca_above: 0.0..1.2,
    aim_at_cards: -1.0..1.0, aim_at_next: -1.0..2.0, aim_at_cartina: 0.0..3.0,
    stop_cartina: 0.0..6.0, stop_skip: 0.0..2.0, stop_attack: 0.0..2.0, stop_shuffle: 0.0..2.0, stop_peek: 0.0..1.0,
    stop_combo: 0.0..5.0, stop_bianca: 0.0..3.0, stop_theft: 0.0..4.0, guard_cartina: 0.0..6.0,
    save_cartina: 10.0..10.0, save_dodge: 0.0..2.0, save_combo: 0.0..3.0, save_other: 0.0..1.5,
    last_stop_price: 1.0..3.0, specchio_price: 0.0..1.5,
    hide_second: 0.0..0.4, hide_anywhere: 0.0..0.6,
};

/// A beginner: takes no hint, panics early, and spends answers on trifles.
const CICCIO: &[Range] = ranges! {
    suspicion: 0.0..0.0, fear_without_cartina: 1.0..1.5, peek_above: 0.0..0.1,
    skip_above: 0.05..0.6, attack_above: 0.05..0.6, counterattack_above: 0.0..0.4,
    greed: 0.8..1.4, combo_above: 0.0..0.0, grazie_above: 0.0..0.2, aiuto_above: 0.0..0.5, bianca_above: 0.2..0.5,
    aim_at_cards: 0.0..1.0, aim_at_cartina: 0.0..0.5,
    stop_cartina: 0.0..2.4, stop_skip: 1.0..10.0, stop_attack: 2.0..20.0, stop_peek: 0.0..10.0,
    save_dodge: 2.0..6.0, save_other: 0.5..2.0, last_stop_price: 1.0..2.0, hide_anywhere: 0.2..0.8,
};

/// Guards her hand, and plays a card only when the danger is upon her: she would rather spend her CARTINA.
const NONNA: &[Range] = ranges! {
    suspicion: 0.3..0.7, fear_without_cartina: 1.6..5.0, fear_per_dodge: 0.0..0.0, peek_above: 0.3..0.9,
    skip_above: 1.05..1.55, attack_above: 1.05..1.55, counterattack_above: 1.05..1.55,
    shuffle_above: 0.1..0.9, desperate_above: 0.7..1.0,
    greed: 0.0..1.0, combo_above: 0.1..1.0, grazie_above: 0.3..1.1, aiuto_above: 0.6..1.5, bianca_above: 0.6..1.5,
    stop_skip: 0.0..1.0, stop_attack: 0.0..1.0, stop_theft: 1.1..4.0, save_other: 0.0..0.8,
};

/// Expects others' traps on top too, and is slow to steal.
const TINO: &[Range] = ranges! {
    suspicion: 0.4..0.8, fear_without_cartina: 1.2..2.0, peek_above: 0.05..0.5,
    skip_above: 0.2..1.1, attack_above: 0.2..1.1, counterattack_above: 0.1..1.1,
    greed: 0.5..1.5, combo_above: 0.0..0.4, grazie_above: 0.0..0.6, aiuto_above: 0.0..0.6, bianca_above: 0.4..1.2,
    stop_skip: 0.0..4.0, stop_attack: 0.0..4.0, save_dodge: 1.0..3.0,
    hide_second: 0.0..0.0, hide_anywhere: 0.0..0.0,
};

/// Steals with every card that can, one BIANCA at a time, and wastes a STOP to get a theft through.
const GAZZA: &[Range] = ranges! {
    suspicion: 1.0..1.5, fear_without_cartina: 1.5..2.5,
    skip_above: 0.2..1.4, attack_above: 0.2..1.4, counterattack_above: 0.1..1.4,
    greed: 1.0..1.0, combo_above: 2.0..2.0, grazie_above: 0.0..0.0, aiuto_above: 0.0..0.0, bianca_above: 0.0..0.0,
    aim_at_cards: 0.0..1.0, save_dodge: 0.0..3.0, save_other: 1.05..1.5,
};

/// Peeks readily, since a bluff needs a peek.
const LOLA: &[Range] = ranges! { peek_above: 0.0..0.2 };

/// Without a character, for `hard`.
pub(crate) fn of(character: Option<Character>) -> Vec<Range> {
    let own = match character {
        Some(Character::Ciccio) => CICCIO,
        Some(Character::Nonna) => NONNA,
        Some(Character::Tino) => TINO,
        Some(Character::Gazza) => GAZZA,
        Some(Character::Lola) => LOLA,
        _ => &[],
    };
    WIDE.iter().map(|wide| *own.iter().find(|own| own.name == wide.name).unwrap_or(wide)).collect()
}
