//! On-screen challenges, played by a solver that gets only what a screen does.

use std::collections::{HashMap, HashSet};

use fatto_challenges::{
    Attempt, Exclusions, InputError, Language, Scene, ScreenInput, ScreenKind, level::LAST,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

const SEEDS: u64 = 20;

fn deal(kind: ScreenKind, level: u8, seed: u64) -> Attempt {
    Attempt::deal(
        kind,
        level,
        [Language::IT, Language::EN][seed as usize % 2],
        &mut ChaCha8Rng::seed_from_u64(seed),
    )
}

fn each(levels: std::ops::RangeInclusive<u8>, mut check: impl FnMut(ScreenKind, u8, u64)) {
    for (kind, level) in
        ScreenKind::TAPPED.iter().copied().flat_map(|kind| levels.clone().map(move |l| (kind, l)))
    {
        (0..SEEDS).for_each(|seed| check(kind, level, seed));
    }
}

/// The scenes shown from `now` up to the question, and the time at which that is asked.
fn watch(attempt: &Attempt, mut now: u32) -> (Vec<Scene>, u32) {
    let mut scenes = vec![attempt.shown(now).scene];
    while attempt.shown(now).frame.is_some() {
        let Some(next) = attempt.next_change(now) else { break };
        now = next;
        scenes.push(attempt.shown(now).scene);
    }
    (scenes, now)
}

fn place<T: PartialEq>(list: &[T], item: &T) -> u16 {
    list.iter().position(|other| other == item).unwrap() as u16
}

fn solve(scenes: &[Scene]) -> Vec<u16> {
    match &scenes[0] {
        Scene::Clock { target_ms, .. } => vec![*target_ms],
        Scene::Count { numbers, from, by } => {
            assert!(numbers.iter().all(|number| (10..100).contains(number)));
            (0..numbers.len() as u16).map(|step| place(numbers, &(from - step * by))).collect()
        }
        Scene::Cups { ball, .. } => {
            let follow = |ball, scene: &Scene| match *scene {
                Scene::Cups { swap: Some((one, other)), .. } if ball == one || ball == other => {
                    one + other - ball
                }
                _ => ball,
            };
            vec![scenes.iter().fold(ball.unwrap(), follow).into()]
        }
        Scene::Ink { words } => words.iter().map(|&(_, ink)| ink.into()).collect(),
        Scene::Odd { faces } => {
            let is_alone = |face: &&u8| faces.iter().filter(|other| other == face).count() == 1;
            faces.iter().filter(is_alone).map(|face| place(faces, face)).collect()
        }
        Scene::Sequence { .. } => {
            let lit = |scene: &Scene| if let Scene::Sequence { lit } = scene { *lit } else { None };
            scenes.iter().filter_map(lit).map(u16::from).collect()
        }
        Scene::Spell { word, letters } => {
            word.iter().flat_map(|w| w.chars().rev()).map(|c| place(letters, &c)).collect()
        }
        Scene::Sums { sums } => {
            assert!(sums.iter().all(|(first, term)| (10..100).contains(&(first + term))));
            sums.iter().map(|(first, term)| (first + term) as u16).collect()
        }
        Scene::Weekday { start, hops } => {
            vec![(hops.iter().map(|&hop| i32::from(hop)).sum::<i32>() + i32::from(*start)).rem_euclid(7)
                as u16]
        }
        // These three list every answer that fits, so a puzzle with two, or none, fails the tests below.
        Scene::Higher { animals, claims, highest } => {
            let outdoes = |&(one, other, higher): &(u8, u8, bool)| {
                if higher == *highest { (one, other) } else { (other, one) }
            };
            let outdoes_all = |animal: &&u8| {
                let mut outdone = HashSet::from([**animal]);
                for (above, below) in claims.iter().map(outdoes).cycle().take(claims.len().pow(2)) {
                    if outdone.contains(&above) {
                        outdone.insert(below);
                    }
                }
                outdone == animals.iter().copied().collect()
            };
            animals.iter().filter(outdoes_all).map(|animal| place(animals, animal)).collect()
        }
        Scene::Munchies { snacks: order } => {
            let Some(Scene::Munchies { snacks: bag }) = scenes.last() else { panic!("nothing came") };
            assert_eq!(bag.iter().collect::<HashSet<_>>().len(), bag.len());
            bag.iter().filter(|snack| !order.contains(snack)).map(|snack| place(bag, snack)).collect()
        }
        Scene::Sofa { way } => {
            let mut trodden = HashSet::from([way[0]]);
            for leg in way.windows(2) {
                let (mut at, to) = (leg[0], leg[1]);
                while at != to {
                    at = (at.0 + (to.0 - at.0).signum(), at.1 + (to.1 - at.1).signum());
                    assert!(trodden.insert(at), "the way meets itself");
                }
            }
            let turn = |corner: &[(i8, i8)]| {
                let [(x0, y0), (x1, y1), (x2, y2)] = *corner else { unreachable!() };
                let clockwise = (x1 - x0) * (y2 - y1) - (y1 - y0) * (x2 - x1);
                (clockwise != 0).then_some(u16::from(clockwise > 0))
            };
            way.windows(3).filter_map(turn).collect()
        }
        _ => panic!("it is answered with a trace"),
    }
}

fn give(attempt: &mut Attempt, values: &[u16], now: u32) -> Result<(), InputError> {
    (0..).zip(values).try_for_each(|(step, &value)| attempt.answer(ScreenInput { step, value }, now))
}

/// When a player who uses all their time gives the answer, by their own clock.
fn last_moment(attempt: &Attempt, answer: &[u16]) -> u32 {
    if attempt.kind() == ScreenKind::Clock { answer[0].into() } else { attempt.limit_ms() }
}

#[test]
fn each_takes_5_to_20_seconds_and_then_fails_by_itself() {
    each(0..=LAST, |kind, level, seed| {
        let attempt = deal(kind, level, seed);
        assert!((5_000..=20_000).contains(&attempt.limit_ms()), "{kind:?} at level {level}");
        let end = std::iter::successors(Some(0), |&now| attempt.next_change(now)).last().unwrap();
        assert_eq!((attempt.outcome(end - 1), attempt.outcome(end)), (None, Some(false)));
        assert!(end <= attempt.limit_ms() + 1_500 && !attempt.solution().mistake);
    });
}

#[test]
fn what_is_shown_is_enough_to_pass_with_half_a_second_of_delay_each_way() {
    each(0..=LAST - 1, |kind, level, seed| {
        for delay in [0, 500] {
            let mut attempt = deal(kind, level, seed);
            let answer = solve(&watch(&attempt, 0).0);
            let arrival = delay + last_moment(&attempt, &answer) + delay;
            give(&mut attempt, &answer, arrival).unwrap();
            assert_eq!(attempt.outcome(arrival), Some(true), "{kind:?} at level {level}");
        }
    });
}

#[test]
fn a_puzzle_has_one_right_answer_and_no_key_is_a_good_guess() {
    for kind in [ScreenKind::Higher, ScreenKind::Munchies, ScreenKind::Sofa] {
        for level in 0..=LAST {
            let mut last_values: HashMap<u16, u32> = HashMap::new();
            for attempt in (0..300).map(|seed| deal(kind, level, seed)) {
                let answer = attempt.solution().answer;
                assert_eq!(solve(&watch(&attempt, 0).0), answer, "{attempt:?}");
                *last_values.entry(answer[answer.len() - 1]).or_default() += 1;
            }
            let fair_share = 300 / last_values.len() as u32;
            assert!(last_values.len() > 1, "{kind:?} at level {level}");
            assert!(last_values.values().all(|&n| n < fair_share * 3 / 2), "{kind:?}: {last_values:?}");
        }
    }
}

#[test]
fn one_wrong_value_fails_and_ends_it() {
    each(0..=LAST, |kind, level, seed| {
        let mut attempt = deal(kind, level, seed);
        let (scenes, asked) = watch(&attempt, 0);
        let answer = solve(&scenes);
        give(&mut attempt, &[answer[0] ^ 0x1001], asked).unwrap();
        assert_eq!(attempt.outcome(asked), Some(false));
        assert_eq!(attempt.answer(ScreenInput { step: 1, value: 0 }, asked), Err(InputError::Over));
        assert_eq!((attempt.solution().answer, attempt.solution().mistake), (answer, true));
    });
}

#[test]
fn a_value_that_is_early_repeated_or_late_changes_nothing() {
    let mut attempt = deal(ScreenKind::Sequence, 0, 1);
    let (scenes, asked) = watch(&attempt, 0);
    let answer = solve(&scenes);
    assert_eq!(give(&mut attempt, &answer, asked - 1), Err(InputError::TooEarly));
    give(&mut attempt, &answer[..1], asked).unwrap();
    let before = attempt.clone();
    assert_eq!(give(&mut attempt, &answer[..1], asked), Err(InputError::WrongStep));
    assert_eq!(attempt.answer(ScreenInput { step: 1, value: answer[1] }, 60_000), Err(InputError::Over));
    assert_eq!(attempt, before);
}

#[test]
fn a_clock_is_not_stopped_by_claiming_the_right_time() {
    for off_by in [-2_000, 2_000] {
        let mut attempt = deal(ScreenKind::Clock, 0, 1);
        let answer = solve(&watch(&attempt, 0).0);
        let now = u32::from(answer[0]).saturating_add_signed(off_by);
        give(&mut attempt, &answer, now).unwrap();
        assert_eq!(attempt.outcome(now), Some(false));
    }
}

#[test]
fn no_single_message_gives_away_what_must_be_remembered() {
    for kind in [ScreenKind::Cups, ScreenKind::Sequence] {
        let mut answers_by_message: HashMap<String, HashSet<Vec<u16>>> = HashMap::new();
        for attempt in (0..300).map(|seed| deal(kind, 0, seed)) {
            for now in std::iter::successors(Some(0), |&now| attempt.next_change(now)) {
                let message = serde_json::to_string(&attempt.shown(now)).unwrap();
                answers_by_message.entry(message).or_default().insert(attempt.solution().answer);
            }
        }
        assert!(answers_by_message.values().all(|answers| answers.len() >= 3), "{kind:?}");
    }
    let attempt = deal(ScreenKind::Spell, 0, 1);
    let Scene::Spell { word: None, letters } = watch(&attempt, 0).0.pop().unwrap() else {
        panic!("still shown")
    };
    assert!(letters.is_sorted() && letters.len() == 15);
}

#[test]
fn the_last_level_is_beyond_even_a_perfect_player() {
    each(LAST..=LAST, |kind, level, seed| {
        let (mut attempt, mut now) = (deal(kind, level, seed), 0);
        while attempt.outcome(now).is_none() {
            let (scenes, asked) = watch(&attempt, now);
            let answer = solve(&scenes);
            now = if kind == ScreenKind::Clock { now + u32::from(answer[0]) } else { asked + 500 };
            assert!(matches!(give(&mut attempt, &answer, now), Ok(()) | Err(InputError::Over)));
        }
        assert_eq!(attempt.outcome(now), Some(false), "{kind:?}");
        assert!(attempt.shown(now).round > 0 && !attempt.solution().mistake, "{kind:?}");
    });
}

#[test]
fn each_level_asks_for_more() {
    let work = |kind, level| {
        let attempt = deal(kind, level, 0);
        match watch(&attempt, 0).0.as_slice() {
            [Scene::Clock { margin_ms, .. }, ..] => 1_000 - usize::from(*margin_ms),
            [Scene::Odd { faces }] => faces.iter().collect::<HashSet<_>>().len(),
            [Scene::Weekday { hops, .. }] => hops.len(),
            [Scene::Higher { claims, .. }] => claims.len(),
            [Scene::Munchies { snacks }, _] => snacks.len(),
            scenes => scenes.len() + attempt.solution().answer.len(),
        }
    };
    for &kind in ScreenKind::TAPPED {
        let by_level: Vec<usize> = (0..=LAST).map(|level| work(kind, level)).collect();
        assert!(by_level.is_sorted() && by_level[0] < by_level[2], "{kind:?}: {by_level:?}");
    }
}

#[test]
fn each_is_generated_afresh() {
    for &kind in ScreenKind::TAPPED {
        let puzzles: HashSet<_> =
            (0..SEEDS).map(|seed| format!("{:?}", watch(&deal(kind, 0, seed), 0))).collect();
        // The clock has only its target to vary.
        assert!(puzzles.len() >= if kind == ScreenKind::Clock { 3 } else { 15 }, "{kind:?}");
    }
}

#[test]
fn an_example_comes_with_its_right_answer() {
    each(0..=0, |kind, _, seed| {
        let example = kind.example(Language::IT, &mut ChaCha8Rng::seed_from_u64(seed));
        let scenes: Vec<_> =
            example.show.into_iter().map(|frame| frame.scene).chain([example.question]).collect();
        assert_eq!(solve(&scenes), example.answer);
    });
}

#[test]
fn a_bots_attempt_is_brief_and_ends_as_told() {
    each(0..=LAST, |kind, level, seed| {
        let passes = seed % 2 == 0;
        let attempt =
            Attempt::by_bot(kind, level, Language::EN, passes, &mut ChaCha8Rng::seed_from_u64(seed));
        assert_eq!((attempt.outcome(0), attempt.shown(0).entries), (None, vec![]));
        assert_eq!(attempt.outcome(4_000), Some(passes && level < LAST), "{kind:?} at level {level}");
    });
}

#[test]
fn three_kinds_remain_whatever_is_ruled_out() {
    let without = Exclusions { colour: true, sight: true, speed: true, words: true };
    let left: Vec<_> = ScreenKind::TAPPED.iter().copied().filter(|kind| kind.suits(without)).collect();
    assert_eq!(left, [ScreenKind::ALWAYS, ScreenKind::Higher, ScreenKind::Munchies]);
    assert!(!ScreenKind::Ink.suits(Exclusions { colour: true, ..Exclusions::default() }));
    assert!(ScreenKind::TAPPED.iter().copied().all(|kind| kind.suits(Exclusions::default())));
}
