use std::collections::BTreeSet;

use fatto_rules::{Card, ChallengeCard, Game, Length, Mode, Move, NoEvents, Position, Setup, SetupError};

fn deal(players: usize, change: impl FnOnce(&mut Setup)) -> Result<Game, SetupError> {
    let mut setup = Setup::new(players);
    change(&mut setup);
    Game::deal(&setup, 1.into())
}

#[test]
fn every_table_is_dealt_as_the_rulebook_says() {
    let tables =
        [(2, 8, 36), (3, 7, 32), (4, 7, 26), (5, 6, 25), (6, 6, 71), (7, 6, 66), (8, 6, 61), (9, 6, 56)];
    for (players, hand_size, deck_size) in tables {
        let game = deal(players, |_| ()).unwrap();
        assert!(game.hands().iter().all(|hand| hand.len() == hand_size && hand.count(Card::Cartina) == 1));
        assert_eq!(game.deck().count(), deck_size);
        assert_eq!(game.deck().filter(|&card| card == Card::Fatto).count(), players - 1);

        let game = deal(players, |setup| setup.rules.mode = Mode::ChallengesOnly).unwrap();
        assert!(game.hands().iter().all(|hand| hand.len() == hand_size - 1));
        assert_eq!(game.view(None).cards_in_game[Card::Cartina], 0);
    }
}

#[test]
fn the_quick_deck_is_thickened_only_where_it_has_too_few_cards_for_each_fatto() {
    let sizes = |cards_per_fatto| -> Vec<usize> {
        let mut rules = Length::Quick.rules();
        rules.cards_per_fatto = cards_per_fatto;
        (2..=9).map(|players| deal(players, |setup| setup.rules = rules).unwrap().deck_size()).collect()
    };
    assert_eq!(sizes(0), [28, 26, 24, 22, 20, 18, 16, 14]);
    assert_eq!(sizes(3), [28, 26, 24, 22, 20, 24, 28, 32]);
    assert_eq!(sizes(u8::MAX), [32, 29, 24, 24, 65, 61, 57, 53], "all but the spare CARTINE");
}

#[test]
fn a_deck_that_cannot_deal_or_finish_is_refused_with_the_reason() {
    use SetupError::*;
    let with = |players, card, copies| deal(players, |setup| setup.rules.deck[card] = copies).err();
    assert_eq!(with(4, Card::Fatto, 2), Some(TooFewFatto { needed: 3, found: 2 }));
    assert_eq!(with(7, Card::Cartina, 3), Some(TooFewCartine { needed: 7, found: 6 }));
    assert_eq!(with(2, Card::Stop, 51), Some(TooManyCopies { card: Card::Stop, most: 50 }));
    assert_eq!(with(7, Card::Fatto, 3), None);

    let thin = deal(5, |setup| Card::ALL[2..].iter().for_each(|&card| setup.rules.deck[card] = 2));
    assert_eq!(thin.err(), Some(TooFewCards { needed: 25, found: 18 }));
    let for_three = deal(4, |setup| setup.challenges = vec![ChallengeCard { id: 0, min_players: 3 }]);
    assert_eq!(for_three.err(), Some(NoChallengeForTwo));
    assert_eq!([1, 10].map(|players| deal(players, |_| ()).err()), [Some(PlayerCount); 2]);
}

#[test]
fn anyone_may_start_unless_the_table_has_picked() {
    let starters = |first| -> BTreeSet<_> {
        let mut setup = Setup::new(3);
        setup.first = first;
        (0..40).map(|seed| Game::deal(&setup, seed.into()).unwrap().turn()).collect()
    };
    assert_eq!(starters(None), [0, 1, 2].into());
    assert_eq!(starters(Some(2)), [2].into());
}

fn challenges_drawn(players: usize) -> Vec<u16> {
    let mut position = Position::new(vec![vec![]; players], vec![Card::Fatto; players - 1]);
    position.challenges = [2, 3, 2, 2].into_iter().zip(0..).map(|(min, id)| (id, min).into()).collect();
    let mut game = Game::from_position(&position, 3.into()).unwrap();
    let mut drawn = Vec::new();
    for _ in 0..24 {
        for choice in [Move::Draw, Move::Challenge, Move::Verdict { passed: true }, Move::Hide { depth: 0 }] {
            game.apply(game.turn(), choice, &mut NoEvents).unwrap();
            drawn.extend(game.challenge());
        }
    }
    drawn
}

#[test]
fn the_challenge_deck_skips_3_plus_for_two_and_is_reshuffled_when_it_runs_out() {
    for (players, cards) in [(2, vec![0, 2, 3]), (3, vec![0, 1, 2, 3])] {
        let drawn = challenges_drawn(players);
        let rounds: BTreeSet<&[u16]> = drawn.chunks(cards.len()).collect();
        assert_eq!(drawn[..cards.len()], cards);
        assert!(rounds.len() > 1, "the order changes");
        assert!(rounds.iter().all(|round| cards.iter().all(|card| round.contains(card))));
    }
}
