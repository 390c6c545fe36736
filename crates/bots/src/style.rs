//! The numbers that make one rule-of-thumb player differ from another.

use crate::dice::Dice;

/// Risks are chances of drawing a FATTO!. Stakes and prices are counted in STOP cards.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    /// Whether what it has seen of the deck has slipped its mind.
    pub(crate) forgets: bool,
    /// How far it believes that others hide the FATTO! to hurt, and dodge for a reason.
    pub(crate) suspicion: f32,
    /// What a risk is multiplied by without a CARTINA, and what each PASSA or BASTARDA in hand adds.
    pub(crate) fear_without_cartina: f32,
    pub(crate) fear_per_dodge: f32,

    // The risks at which it plays each precaution.
    pub(crate) peek_above: f32,
    pub(crate) peek_below: f32,
    pub(crate) skip_above: f32,
    pub(crate) attack_above: f32,
    pub(crate) counterattack_above: f32,
    pub(crate) shuffle_above: f32,
    pub(crate) shuffle_first_below: f32,
    pub(crate) desperate_above: f32,

    /// The urge to steal is the risk, plus this over the size of the target's hand.
    pub(crate) greed: f32,
    pub(crate) combo_above: f32,
    pub(crate) grazie_above: f32,
    pub(crate) aiuto_above: f32,
    pub(crate) bianca_above: f32,

    // What makes a target: each card held, playing next, and a CARTINA not yet spent.
    pub(crate) aim_at_cards: f32,
    pub(crate) aim_at_next: f32,
    pub(crate) aim_at_cartina: f32,

    // The stakes in stopping others' cards.
    pub(crate) stop_cartina: f32,
    pub(crate) stop_skip: f32,
    pub(crate) stop_attack: f32,
    pub(crate) stop_shuffle: f32,
    pub(crate) stop_peek: f32,
    pub(crate) stop_combo: f32,
    pub(crate) stop_bianca: f32,
    pub(crate) stop_theft: f32,
    pub(crate) guard_cartina: f32,

    // The stakes in getting its own cards through.
    pub(crate) save_cartina: f32,
    pub(crate) save_dodge: f32,
    pub(crate) save_combo: f32,
    pub(crate) save_other: f32,

    /// The price of the STOP that would protect its CARTINA.
    pub(crate) last_stop_price: f32,
    pub(crate) specchio_price: f32,

    // How often the FATTO! goes one card deeper than it could, and how often at random.
    pub(crate) hide_second: f32,
    pub(crate) hide_anywhere: f32,
}

impl Style {
    /// `medium`, set by common sense.
    pub(crate) const MEDIUM: Style = Style {
        forgets: false,
        suspicion: 1.0,
        fear_without_cartina: 1.4,
        fear_per_dodge: 0.0,
        peek_above: 0.15,
        peek_below: 0.9,
        skip_above: 0.4,
        attack_above: 0.4,
        counterattack_above: 0.25,
        shuffle_above: 0.3,
        shuffle_first_below: 0.0,
        desperate_above: 0.5,
        greed: 1.0,
        combo_above: 0.0,
        grazie_above: 0.0,
        aiuto_above: 0.0,
        bianca_above: 0.5,
        aim_at_cards: -0.2,
        aim_at_next: 0.1,
        aim_at_cartina: 1.0,
        stop_cartina: 4.0,
        stop_skip: 2.5,
        stop_attack: 3.0,
        stop_shuffle: 2.0,
        stop_peek: 0.1,
        stop_combo: 3.0,
        stop_bianca: 0.3,
        stop_theft: 0.8,
        guard_cartina: 2.5,
        save_cartina: 10.0,
        save_dodge: 2.5,
        save_combo: 1.2,
        save_other: 0.3,
        last_stop_price: 1.5,
        specchio_price: 0.6,
        hide_second: 0.15,
        hide_anywhere: 0.05,
    };

    /// `easy`: it takes no hint, wakes up to the risk late, and spends its answers on trifles.
    pub(crate) const EASY: Style = Style {
        suspicion: 0.0,
        fear_without_cartina: 1.0,
        peek_above: 0.03,
        bianca_above: 0.0,
        aim_at_cards: 1.0,
        aim_at_cartina: 0.0,
        stop_cartina: 0.1,
        stop_attack: 20.0,
        stop_bianca: 1.1,
        stop_theft: 1.1,
        save_other: 1.1,
        last_stop_price: 1.0,
        hide_anywhere: 0.6,
        ..Style::MEDIUM
    };

    /// Found by changing one number at a time, against random opponents and itself. It robs at once, and would
    /// rather spend a CARTINA, which may be stolen and wins the hiding place, than a way out.
    const EXPERT_OF_TWO: Style = Style {
        suspicion: 2.08,
        fear_without_cartina: 1.48,
        fear_per_dodge: 0.1,
        peek_above: 0.19,
        skip_above: 1.39,
        attack_above: 1.41,
        counterattack_above: 1.58,
        shuffle_above: 0.19,
        shuffle_first_below: 0.35,
        desperate_above: 0.03,
        greed: 2.73,
        bianca_above: 0.16,
        stop_skip: 0.14,
        stop_attack: 0.67,
        stop_shuffle: 0.13,
        stop_bianca: 0.62,
        stop_theft: 2.55,
        guard_cartina: 5.09,
        save_dodge: 0.0,
        save_other: 0.0,
        last_stop_price: 2.5,
        specchio_price: 0.52,
        hide_second: 0.0,
        hide_anywhere: 0.46,
        ..Style::MEDIUM
    };

    /// Found in the same way at a table of four.
    const EXPERT_OF_MANY: Style = Style {
        suspicion: 1.43,
        fear_without_cartina: 2.01,
        fear_per_dodge: 0.0,
        peek_above: 0.5,
        peek_below: 0.76,
        skip_above: 1.44,
        attack_above: 1.68,
        counterattack_above: 1.62,
        shuffle_first_below: 0.97,
        aim_at_cartina: 1.94,
        stop_cartina: 1.73,
        stop_attack: 0.53,
        stop_bianca: 2.44,
        save_dodge: 0.68,
        save_combo: 2.8,
        last_stop_price: 1.04,
        specchio_price: 0.97,
        hide_anywhere: 0.0,
        ..Style::EXPERT_OF_TWO
    };

    /// How `hard` expects to go on, with so many players in.
    #[inline]
    pub(crate) fn expert(players_in: usize) -> &'static Style {
        if players_in == 2 { &Style::EXPERT_OF_TWO } else { &Style::EXPERT_OF_MANY }
    }

    /// One of the many ways in which a sensible opponent might play.
    pub(crate) fn random_opponent(dice: &mut Dice) -> Style {
        let dodge_above = dice.between(0.2, 0.55);
        let steal_above = dice.between(-0.4, 0.4);
        Style {
            forgets: false,
            suspicion: dice.between(-0.5, 1.5).max(0.0),
            fear_without_cartina: dice.between(1.0, 1.8),
            fear_per_dodge: 0.0,
            peek_above: dice.between(0.04, 0.3),
            peek_below: 0.99,
            skip_above: dodge_above,
            attack_above: dodge_above * dice.between(0.7, 1.2),
            counterattack_above: dodge_above * dice.between(0.1, 1.0),
            shuffle_above: dice.between(0.15, 0.6),
            shuffle_first_below: dice.between(-0.4, 0.2),
            desperate_above: dice.between(0.3, 1.1),
            greed: 1.0,
            combo_above: 0.0,
            grazie_above: steal_above,
            aiuto_above: steal_above + dice.between(0.0, 0.3),
            bianca_above: dice.between(-0.3, 1.0),
            aim_at_cards: dice.between(-1.0, 1.0),
            aim_at_next: dice.between(0.0, 2.0),
            aim_at_cartina: dice.between(0.0, 2.0),
            stop_cartina: dice.between(0.0, 7.0),
            stop_skip: dice.between(0.5, 4.0),
            stop_attack: dice.between(1.5, 12.0),
            stop_shuffle: dice.between(0.0, 2.5),
            stop_peek: dice.between(0.0, 1.1),
            stop_combo: dice.between(1.5, 4.0),
            stop_bianca: dice.between(0.0, 1.2),
            stop_theft: dice.between(0.3, 1.5),
            guard_cartina: dice.between(0.0, 4.0),
            save_cartina: 10.0,
            save_dodge: dice.between(1.5, 5.0),
            save_combo: dice.between(0.5, 2.0),
            save_other: dice.between(0.0, 1.2),
            last_stop_price: dice.between(0.5, 1.8).max(1.0),
            specchio_price: dice.between(0.0, 0.8),
            hide_second: dice.between(0.0, 0.3),
            hide_anywhere: dice.between(0.0, 0.25),
        }
    }
}
