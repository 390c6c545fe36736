use super::*;

#[test]
fn the_numbers_in_use_are_as_the_tuner_writes_them_and_within_their_ranges() {
    let ladder = ladder_in_use();
    assert_eq!(table::source(&ladder), fs::read_to_string(TUNED).unwrap().replace('\r', ""));
    for entrant in ladder.as_flattened() {
        for (range, mut style) in
            ranges::of(entrant.character).iter().flat_map(|range| entrant.styles.map(|style| (range, style)))
        {
            let number = *(range.number)(&mut style);
            assert!((range.low..=range.high).contains(&number), "{entrant} has {} {number}", range.name);
        }
    }
}

#[test]
fn a_descent_reaches_a_mark_on_either_side_of_its_start() {
    let contest = Contest { rivals: Rivals::Strangers, players: 2, mode: Mode::Standard };
    let dice = &mut Dice::new(1);
    for mark in [0.4, 0.62] {
        let trials = [Trial { contest, goal: Goal::LogOdds(log_odds(mark)), weight: 1.0 }];
        let found = descent::descend(Entrant::expert(), ranges::WIDE, &trials, 150, dice);
        let share = contest.share(&found, 3000, dice);
        assert!((share - mark).abs() < 0.05, "{share} for {mark}");
    }
}
