//! Where a character departs from its rules of thumb. What its [`Style`] can say is left to that.

use fatto_rules::{Card, Move, Phase, PublicEvent, Seat, SeenEvent};

use crate::{Character, dice::Dice, policy::Player, style::Style, viewpoint::Viewpoint};

/// How often Ciccio plays a card just because he has it.
const WHIM: f32 = 0.2;
/// How often Lola bluffs when it gains her nothing but the doubt.
const BLUFF: f32 = 0.35;
/// The cards that a PREVISIONE shows.
const PEEK: usize = 3;

/// Who last tried to rob a seat.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Grudge(pub(crate) Option<Seat>);

impl Grudge {
    pub(crate) fn note(&mut self, seat: Seat, event: &SeenEvent) {
        if let SeenEvent::Public(PublicEvent::Played { play, revealed: false }) = event
            && play.against == Some(seat)
            && matches!(play.card, Card::Grazie | Card::Aiuto | Card::Bianca)
        {
            self.0 = Some(play.seat);
        }
    }
}

pub(crate) fn choose<S: Viewpoint>(
    character: Character,
    player: &Player<S>,
    grudge: Grudge,
    pass_chances: &[f32],
    dice: &mut Dice,
) -> Move {
    let viewpoint = player.viewpoint;
    let forgets = character == Character::Ciccio && !has_just_peeked(viewpoint);
    let usual = Player { style: &Style { forgets, ..*player.style }, ..*player }.choose(pass_chances, dice);
    let habit = match character {
        Character::Ciccio if forgets && usual == Move::Draw => whim(viewpoint, dice),
        Character::Nonna => revenge(viewpoint, usual, grudge),
        Character::Tino if viewpoint.phase() == Phase::Hide => Some(Move::Hide { depth: 0 }),
        Character::Lola if usual == Move::Draw => bluff(viewpoint, dice),
        _ => None,
    };
    habit.unwrap_or(usual)
}

/// Whether nobody has drawn since its peek.
pub(crate) fn has_just_peeked(viewpoint: &impl Viewpoint) -> bool {
    (0..viewpoint.deck_size().min(PEEK)).all(|depth| viewpoint.known_card(depth).is_some())
}

fn whim(viewpoint: &impl Viewpoint, dice: &mut Dice) -> Option<Move> {
    let toys = [Card::Previsione, Card::Impasta, Card::Bastarda, Card::Passa];
    let card = toys.into_iter().find(|&card| viewpoint.hand().contains(card) && dice.chance(WHIM))?;
    Some(Move::Play { card, target: None })
}

/// The same theft, from whoever robbed it last.
fn revenge(viewpoint: &impl Viewpoint, usual: Move, Grudge(thief): Grudge) -> Option<Move> {
    let target = thief.filter(|&thief| viewpoint.targets().contains(thief))?;
    match usual {
        Move::Play { card, target: Some(_) } => Some(Move::Play { card, target: Some(target) }),
        Move::Combo { name, .. } => Some(Move::Combo { target, name }),
        Move::Aim { .. } => Some(Move::Aim { target }),
        _ => None,
    }
}

/// A way out of a card that it has seen to be safe, unless that would bring a FATTO! round to it.
fn bluff(viewpoint: &impl Viewpoint, dice: &mut Dice) -> Option<Move> {
    let is_fatto = |depth| viewpoint.known_card(depth) == Some(Card::Fatto);
    if !has_just_peeked(viewpoint) || is_fatto(0) || viewpoint.owed() > 1 {
        return None;
    }
    let round = viewpoint.players_in();
    let (card, _) = [(Card::Passa, round - 1), (Card::Bastarda, round)]
        .into_iter()
        .find(|&(card, next_draw)| viewpoint.hand().contains(card) && !is_fatto(next_draw))?;
    (is_fatto(round) || dice.chance(BLUFF)).then_some(Move::Play { card, target: None })
}
