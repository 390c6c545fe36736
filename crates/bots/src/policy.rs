//! Rules of thumb.

use fatto_rules::{Card, Move, Outcome, Phase};

use crate::Knowledge;

pub(crate) fn choose(knowledge: &Knowledge) -> Option<Move> {
    let Knowledge { view, legal, .. } = *knowledge;
    let play = |card| legal.iter().copied().find(|m| matches!(*m, Move::Play { card: c, .. } if c == card));
    let risk = view.risk.map_or(0.0, |risk| f32::from(risk.fatto) / f32::from(risk.among));
    match view.phase {
        Phase::Turn => {
            let mut wishes = vec![Card::Grazie, Card::Bianca];
            if risk > 0.15 && risk < 1.0 {
                wishes.push(Card::Previsione);
            }
            if risk > 0.3 {
                wishes.extend([Card::Bastarda, Card::Passa, Card::Impasta]);
            }
            wishes.into_iter().find_map(play).or(Some(Move::Draw))
        }
        Phase::Response => {
            let chain = view.chain.as_ref()?;
            let hurts = chain.play.against == view.seat && chain.outcome == Outcome::TakesEffect;
            if hurts { legal.last().copied() } else { Some(Move::Allow) }
        }
        Phase::Give => legal.last().copied(),
        _ => legal.first().copied(),
    }
}
