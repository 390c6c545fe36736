//! Robs whoever holds most at every chance, peeks early, dodges a real risk and hides the FATTO! on top.

use fatto_bots::Knowledge;
use fatto_rules::{Card, Card::*, Move, Outcome, Phase};
use rand_chacha::ChaCha8Rng;

pub(crate) fn choose(&Knowledge { view, legal, .. }: &Knowledge, _: &mut ChaCha8Rng) -> Move {
    let first =
        |wishes: &[Move]| wishes.iter().copied().find(|wish| legal.contains(wish)).unwrap_or(legal[0]);
    let others = (0..view.alive.len() as u8).filter(|&seat| Some(seat) != view.seat);
    let target = others.max_by_key(|&seat| view.hand_sizes[usize::from(seat)]).unwrap_or(0);
    let risk = view.risk.map_or(0.0, |risk| f32::from(risk.fatto) / f32::from(risk.among));
    let plain = |card| Move::Play { card, target: None };
    let aimed = |card| Move::Play { card, target: Some(target) };

    match view.phase {
        Phase::Turn => {
            let mut wishes = vec![Move::Combo { target, name: Cartina }, aimed(Grazie), aimed(Aiuto)];
            if risk > 0.1 && risk < 1.0 {
                wishes.push(plain(Previsione));
            }
            if risk == 1.0 || risk >= 0.3 || view.owed > 1 && risk > 0.1 {
                wishes.extend([plain(Bastarda), plain(Passa)]);
            }
            if risk == 1.0 {
                wishes.extend([plain(Impasta), aimed(Bianca)]);
            }
            wishes.push(Move::Draw);
            first(&wishes)
        }
        Phase::Response => {
            let Some(chain) = &view.chain else { return Move::Allow };
            let (play, goes_through) = (chain.play, chain.outcome == Outcome::TakesEffect);
            let fights = if Some(play.seat) == view.seat {
                !goes_through && (play.card == Cartina || risk >= 0.3 && play.card != Previsione)
            } else {
                let is_trifle =
                    play.card == Bianca && play.name.is_none() || play.card == Passa && risk < 0.3;
                goes_through && (play.card == Cartina || play.against == view.seat && !is_trifle)
            };
            if fights { first(&[Specchio, Stop].map(|card| Move::Respond { card })) } else { Move::Allow }
        }
        Phase::Give => {
            let junk: [Card; 9] =
                [Bianca, Impasta, Aiuto, Previsione, Grazie, Passa, Specchio, Bastarda, Stop];
            first(&junk.map(|card| Move::Give { card }))
        }
        Phase::Hide => first(&[Move::Hide { depth: (view.owed - 1).min(view.deck_size) }]),
        _ => first(&[plain(Cartina), Move::Name { card: Cartina }, Move::Aim { target }]),
    }
}
