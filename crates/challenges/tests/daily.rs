//! The daily run, played through its log as a page plays it.

use std::collections::HashSet;

use fatto_challenges::{DailyLog, DailyRun, Exclusions, Language, Scene, ScreenKind, TracePoint, level};

const DATE: u32 = 20270131;

fn log_of(seed: u32) -> DailyLog {
    DailyLog { seed, ..DailyLog::default() }
}

/// The right values for the next puzzle, each at a moment when it is taken.
fn right_try(log: &DailyLog) -> Vec<(u32, u16)> {
    let puzzle = log.judge().next.unwrap();
    let asked = puzzle.screens.last().unwrap().elapsed_ms;
    let mut given_up = log.clone();
    given_up.tries.push(Vec::new());
    let answer = given_up.judge().solution.unwrap().answer;
    let at = |value: u16| if puzzle.kind == ScreenKind::Clock { value.into() } else { asked };
    answer.into_iter().map(|value| (at(value), value)).collect()
}

/// How the run stood before each round, and at its end.
fn play(mut log: DailyLog, passes: impl Fn(usize) -> bool) -> Vec<DailyRun> {
    let mut stages = vec![log.judge()];
    while stages[stages.len() - 1].next.is_some() {
        log.tries.push(if passes(log.tries.len()) { right_try(&log) } else { Vec::new() });
        stages.push(log.judge());
    }
    stages
}

fn puzzles(log: DailyLog) -> Vec<(ScreenKind, String)> {
    let all = play(log, |_| true).into_iter().filter_map(|run| run.next);
    all.map(|puzzle| (puzzle.kind, serde_json::to_string(&puzzle.screens).unwrap())).collect()
}

/// If this fails, pages from before and after the change disagree on a date's run.
#[test]
fn a_date_deals_what_it_always_has() {
    let stages = play(log_of(DATE), |_| true);
    let round = |pair: &[DailyRun]| {
        let (puzzle, solution) = (pair[0].next.as_ref().unwrap(), pair[1].solution.as_ref().unwrap());
        let first = serde_json::to_string(&puzzle.screens[0].scene).unwrap();
        format!("{} {first} {:?}\n", puzzle.level, solution.answer)
    };
    assert_eq!(stages.windows(2).map(round).collect::<String>(), include_str!("daily-20270131.txt"));
}

#[test]
fn a_perfect_run_meets_every_kind_at_rising_levels_and_ends_with_100() {
    for seed in DATE..DATE + 5 {
        let end = play(log_of(seed), |_| true).pop().unwrap();
        assert_eq!((end.score, end.lives, end.played.len()), (100, 3, end.rounds.into()));
        assert!(end.played.is_sorted_by_key(|round| round.level));
        assert_eq!(end.played.iter().map(|round| round.kind).collect::<HashSet<_>>().len(), 12);
    }
}

#[test]
fn kinds_for_the_hands_come_from_february_2027_to_a_device_that_has_the_fingers() {
    let with = |fingers, seed| puzzles(DailyLog { fingers, ..log_of(seed) });
    for seed in [20261231, 20270102, DATE] {
        assert_eq!(with(Some(2), seed), with(None, seed));
    }
    for (fingers, count) in [(None, 0), (Some(1), 3), (Some(2), 5)] {
        let week = (20270201..20270208).flat_map(|seed| with(fingers, seed)).map(|(kind, _)| kind);
        assert_eq!(week.filter(|kind| kind.is_for_hands()).collect::<HashSet<_>>().len(), count);
    }
}

#[test]
fn a_trace_is_judged_and_fits_in_a_request_at_the_end_of_a_run() {
    for seed in 20270201..20270229 {
        let mut log = DailyLog { fingers: Some(2), ..log_of(seed) };
        while let Some(puzzle) = log.judge().next {
            if let Scene::Twister { course } = &puzzle.screens[0].scene {
                let ticks = (0..).step_by(100).zip(&course.spots);
                let points = ticks.flat_map(|(ms, spots)| spots.iter().map(move |&(x, y)| (ms, x, y)));
                let mut trace: Vec<_> =
                    points.map(|(ms, x, y)| TracePoint(ms, 1, x as u16, y as u16)).collect();
                trace.push(TracePoint(6_000, 0, 0, 0));
                assert!(serde_json::to_string(&(&log.tries, &trace)).unwrap().len() < 3_900);
                for (points, lives) in [(&trace[..], 3), (&trace[30..], 2)] {
                    let mut traced = DailyLog { trace: Some(points.to_vec()), ..log.clone() };
                    traced.tries.push(Vec::new());
                    assert_eq!(traced.judge().lives, lives);
                }
            }
            log.tries.push(right_try(&log));
        }
    }
}

#[test]
fn the_third_miss_ends_it_and_nothing_counts_after_that() {
    let end = play(log_of(DATE), |round| round % 2 == 0).pop().unwrap();
    let points: Vec<u8> = end.played.iter().map(|round| round.points).collect();
    assert_eq!((points, end.score, end.lives), (vec![3, 0, 6, 0, 8, 0], 17, 0));

    let mut log = log_of(DATE);
    log.tries = vec![vec![(u32::MAX, u16::MAX); 300]; 40];
    log.elapsed_ms = Some(0);
    assert_eq!((log.judge().played.len(), log.judge().score), (3, 0));
}

#[test]
fn a_puzzle_runs_until_its_time_is_over_and_takes_no_late_value() {
    for mut log in (DATE..DATE + 30).map(log_of) {
        let (before, right) = (log.judge(), right_try(&log));
        let ends_ms = before.next.as_ref().unwrap().ends_ms;
        log.tries.push(right[..right.len() - 1].to_vec());
        log.elapsed_ms = Some(ends_ms - 1);
        assert_eq!(log.judge(), before);

        log.tries[0].push((ends_ms, right[right.len() - 1].1));
        log.elapsed_ms = Some(ends_ms);
        assert_eq!((log.judge().lives, log.judge().solution.unwrap().mistake), (2, false));
    }
}

#[test]
fn a_language_changes_only_the_word_to_spell() {
    let [italian, english] = [Language::IT, Language::EN].map(|language| {
        let mut log = log_of(DATE);
        log.language = language;
        puzzles(log)
    });
    let differing = italian.iter().zip(&english).filter(|(one, other)| one != other);
    assert_eq!(differing.map(|(one, other)| [one.0, other.0]).collect::<Vec<_>>(), [[ScreenKind::Spell; 2]]);
}

#[test]
fn what_is_ruled_out_never_comes_and_the_run_is_as_long() {
    for choices in 0..16 {
        let [colour, sight, speed, words] = [1, 2, 4, 8].map(|bit| choices & bit > 0);
        let without = Exclusions { colour, sight, speed, words };
        let mut log = log_of(DATE);
        log.without = without;
        let puzzles = puzzles(log);
        assert!(puzzles.iter().all(|(kind, _)| kind.suits(without)));
        assert!(puzzles.windows(2).all(|pair| pair[0].0 != pair[1].0));
        assert_eq!(puzzles.iter().collect::<HashSet<_>>().len(), 12);
    }
}

/// The model is an assumption, fitted to nobody. `docs/measurements.md` states it.
#[test]
fn a_run_takes_about_two_minutes() {
    const READING_S: f64 = 4.0;
    const VERDICT_S: f64 = 2.0;
    const SHARE_OF_TIME_USED: f64 = 0.6;
    const DATES: u32 = 28;

    let (mut seconds, mut rounds, mut score) = (0.0, 0.0, 0.0);
    for seed in 20270201..20270201 + DATES {
        let mut by_misses = [1.0, 0.0, 0.0];
        for pair in play(log_of(seed), |_| true).windows(2) {
            let question = pair[0].next.as_ref().unwrap().screens.last().unwrap();
            let (show_ms, answer_ms) = (question.elapsed_ms, question.limit_ms - question.elapsed_ms);
            let playing_s = (f64::from(show_ms) + SHARE_OF_TIME_USED * f64::from(answer_ms)) / 1000.0;
            let round = pair[1].played.last().unwrap();
            let (pass, reached) = (level::bot_pass_chance(round.level), by_misses.iter().sum::<f64>());
            seconds += reached * (READING_S + playing_s + VERDICT_S);
            rounds += reached;
            score += reached * pass * f64::from(round.points);
            let [none, one, two] = by_misses;
            by_misses = [none * pass, one * pass + none * (1.0 - pass), two * pass + one * (1.0 - pass)];
        }
    }
    let [seconds, rounds, score] = [seconds, rounds, score].map(|sum| sum / f64::from(DATES));
    println!("{seconds:.0} s, {rounds:.1} rounds, {score:.0} points");
    assert!((100.0..150.0).contains(&seconds));
}
