//! Hoards its cards while the deck is safe, distrusts the top after anyone hides a FATTO!, keeps a STOP
//! for its CARTINA, and varies its hiding place.

use fatto_bots::Knowledge;
use fatto_rules::{Card::*, Chain, Move, Outcome, Phase, PublicEvent, SeenEvent, View};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

pub(crate) fn choose(&Knowledge { view, events, legal, .. }: &Knowledge, rng: &mut ChaCha8Rng) -> Move {
    let danger = danger(view, events);
    let holders = (0..view.alive.len() as u8)
        .filter(|&seat| Some(seat) != view.seat && view.hand_sizes[usize::from(seat)] > 0);
    let target = holders.min_by_key(|&seat| view.hand_sizes[usize::from(seat)]).unwrap_or(0);
    let plain = |card| Move::Play { card, target: None };
    let aimed = |card| Move::Play { card, target: Some(target) };

    let wishes = match view.phase {
        Phase::Turn => {
            let is_thin = view.hand_sizes[usize::from(target)] <= 3;
            let too_risky = danger > if view.hand.contains(Cartina) { 0.45 } else { 0.24 };
            let order = if view.owed > 1 { [Bastarda, Passa] } else { [Passa, Bastarda] };
            vec![
                (Move::Combo { target, name: Cartina }, true),
                (aimed(Grazie), is_thin || danger > 0.12),
                (aimed(Aiuto), is_thin || danger > 0.2),
                (aimed(Bianca), is_thin),
                (plain(Previsione), danger > 0.18 && danger < 1.0),
                (plain(order[0]), too_risky),
                (plain(order[1]), too_risky),
                (plain(Impasta), danger >= 0.6 && view.deck_size > 2),
                (aimed(Bianca), too_risky),
            ]
        }
        Phase::Response => {
            let stake = view.chain.as_ref().map_or(0, |chain| stake(view, chain, danger));
            let has_spare = view.hand.count(Stop) > 1 || !view.hand.contains(Cartina);
            vec![
                (Move::Respond { card: Specchio }, stake >= 1),
                (Move::Respond { card: Stop }, stake >= if has_spare { 2 } else { 3 }),
            ]
        }
        Phase::Give => [Bianca, Aiuto, Impasta, Grazie, Previsione, Passa, Bastarda, Specchio, Stop]
            .map(|card| (Move::Give { card }, true))
            .to_vec(),
        Phase::Hide => {
            let depth = view.owed - 1 + u16::from(rng.random_bool(0.3));
            vec![(Move::Hide { depth: depth.min(view.deck_size) }, true)]
        }
        _ => vec![(plain(Cartina), true), (Move::Name { card: Cartina }, true), (Move::Aim { target }, true)],
    };
    wishes
        .into_iter()
        .find(|(wish, wanted)| *wanted && legal.contains(wish))
        .map_or(legal[0], |(wish, _)| wish)
}

fn danger(view: &View, events: &[SeenEvent]) -> f32 {
    let Some(risk) = view.risk else { return 0.0 };
    let counted = f32::from(risk.fatto) / f32::from(risk.among);
    let mut draws_since = 0;
    for event in events.iter().rev() {
        match *event {
            _ if risk.among == 1 || draws_since > 1 => break,
            SeenEvent::Drew { .. } => draws_since += 1,
            SeenEvent::Hid { depth: None, .. } => return counted.max([0.6, 0.3][draws_since]),
            SeenEvent::Hid { .. }
            | SeenEvent::Shuffled { .. }
            | SeenEvent::Public(PublicEvent::DrewFatto { .. }) => break,
            _ => {}
        }
    }
    counted
}

/// From 0, not worth a card, to 3, worth the last STOP.
fn stake(view: &View, chain: &Chain, danger: f32) -> u8 {
    let play = chain.play;
    let is_mine = Some(play.seat) == view.seat;
    let is_duel = view.alive.iter().filter(|&&alive| alive).count() == 2;
    if is_mine == (chain.outcome == Outcome::TakesEffect) {
        return 0;
    }
    match play.card {
        Cartina if is_mine || is_duel => 3,
        Cartina => 2,
        Impasta if (is_mine || is_duel) && danger >= 0.6 => 2,
        _ if !is_mine && play.against != view.seat => 0,
        Passa | Bastarda if danger > 0.9 => 3,
        Passa | Bastarda if danger > 0.3 => 2,
        Bastarda => 1,
        Bianca if play.name.is_some_and(|name| !is_mine && view.hand.contains(name)) => 3,
        Grazie | Aiuto if !is_mine && view.hand.contains(Cartina) && view.hand.len() <= 4 => 2,
        Grazie | Aiuto if !is_mine => 1,
        _ => 0,
    }
}
