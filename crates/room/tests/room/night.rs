use fatto_room::limits::ROADBLOCK_MS;
use fatto_rules::{Card, Game, Length, Mode, Position};
use serde_json::{Value, json};

use crate::{
    rounds::take_challenge,
    table::{SPECTATOR, Table},
};

/// Its roadblocks are all `ink`, which a test can read.
pub(crate) fn configure(table: &mut Table, rounds: u8) {
    let challenges = json!({ "sort": "table", "left_out": ["sofa", "count", "sums", "sequence"] });
    let options = json!({ "night": { "rounds": rounds }, "challenges": challenges });
    table.ok(0, json!({ "type": "configure", "rules": Length::Rounds.rules(), "options": options }));
}

pub(crate) fn lobby(people: u8, bots: u8) -> Table {
    let mut table = Table::lobby(people, bots);
    configure(&mut table, 3);
    table.connect(SPECTATOR);
    table
}

pub(crate) fn night(table: &Table) -> Value {
    table.state(SPECTATOR)["room"]["night"].take()
}

/// One field of each player's standing, by id.
pub(crate) fn each(table: &Table, field: &str) -> Value {
    let mut rows = night(table)["points"].as_array().unwrap().clone();
    rows.sort_by_key(|row| row["player"].as_u64());
    rows.iter().map(|row| row.pointer(field).unwrap().clone()).collect()
}

/// Deals a round, and swaps it for one with empty hands in which `seat` is about to draw a FATTO!.
fn deal_doom(table: &mut Table, seat: u8, mode: Mode) {
    table.ok(0, json!({ "type": "start" }));
    let seats = table.state(SPECTATOR)["view"]["alive"].as_array().unwrap().len();
    let mut start = Position::new(vec![Vec::new(); seats], vec![Card::Fatto; seats]);
    (start.turn, start.rules.first_out_loses, start.rules.mode) = (seat, true, mode);
    start.challenges = vec![(0, 2).into()];
    let mut saved = table.disk.saved();
    saved["game"] = json!(Game::from_position(&start, 1.into()).unwrap());
    table.disk.history = vec![json!([{ "deal": saved["game"] }]).to_string()];
    table.disk.snapshot = saved.to_string();
    table.restart();
}

pub(crate) fn lose_round(table: &mut Table, seat: u8) {
    deal_doom(table, seat, Mode::CartineOnly);
    table.play(seat.into(), json!({ "type": "draw" }));
    assert_eq!(night(table)["stage"], "roadblock");
}

/// Nobody answers in its roadblock.
fn whole_round(table: &mut Table, loser: u8) {
    lose_round(table, loser);
    table.wait(ROADBLOCK_MS.into());
}

fn progress(table: &Table) -> Value {
    let night = night(table);
    json!([night["round"], night["of"], night["stage"]])
}

#[test]
fn a_night_counts_its_rounds_through_restarts_and_then_a_new_one_begins() {
    let mut table = lobby(3, 0);
    assert_eq!(night(&table), json!(null));
    for (round, loser, stage) in [(1, 2, "between"), (2, 2, "between"), (3, 0, "over")] {
        whole_round(&mut table, loser);
        let before = night(&table);
        table.restart();
        assert_eq!(night(&table), before);
        assert_eq!(progress(&table), json!([round, 3, stage]));
    }
    assert_eq!(each(&table, "/points"), json!([4, 6, 2]));
    assert_eq!(each(&table, "/marks"), json!([1, 0, 2]));
    assert_eq!(each(&table, "/place"), json!([2, 1, 3]));

    table.ok(0, json!({ "type": "start" }));
    assert_eq!(progress(&table), json!([1, 3, "playing"]));
    assert_eq!(each(&table, "/points"), json!([0, 0, 0]));
}

#[test]
fn a_night_that_is_over_names_its_first_game_though_a_round_was_given_up() {
    let mut table = lobby(3, 0);
    for first_game in [1, 5] {
        whole_round(&mut table, 0);
        table.ok(0, json!({ "type": "start" }));
        table.ok(0, json!({ "type": "end_game" }));
        (1..3).for_each(|loser| whole_round(&mut table, loser));
        assert_eq!(night(&table)["first_game"], first_game);
    }
}

#[test]
fn a_passed_challenge_scores_at_once_and_a_trap_when_it_ends_the_round() {
    let mut table = lobby(3, 0);
    deal_doom(&mut table, 0, Mode::Standard);
    take_challenge(&mut table, 0, true);
    assert_eq!(json!([night(&table)["worth"], each(&table, "/points")]), json!([2, [2, 0, 0]]));
    table.play(0, json!({ "type": "hide", "depth": 0 }));
    take_challenge(&mut table, 1, false);
    assert_eq!(
        each(&table, "/gained")[0],
        json!({ "survived": 2, "challenges": 2, "trap": 2, "roadblock": 0 })
    );
    assert_eq!(each(&table, "/points"), json!([6, 0, 2]));
}

#[test]
fn people_come_and_go_between_rounds_and_whoever_returns_has_their_points() {
    let mut table = lobby(3, 0);
    table.ok(2, json!({ "type": "profile", "name": "Gigi" }));
    whole_round(&mut table, 0);
    table.ok(2, json!({ "type": "leave" }));
    table.ok(0, json!({ "type": "lobby" }));
    table.join("Nuova").unwrap();
    assert_eq!(json!([progress(&table), each(&table, "/points")]), json!([[1, 3, "between"], [0, 2, 2]]));

    table.join("Gigi").unwrap();
    table.ok(0, json!({ "type": "start" }));
    assert_eq!(each(&table, "/player"), json!([0, 1, 2, 3].map(|seat| table.player(seat)["id"].take())));
    assert_eq!(each(&table, "/points"), json!([0, 2, 0, 2]));
    assert_eq!(night(&table)["worth"], 3);
}

#[test]
fn whoever_is_back_before_the_next_deal_has_their_points_too() {
    let mut table = lobby(3, 0);
    table.ok(2, json!({ "type": "profile", "name": "Gigi" }));
    whole_round(&mut table, 0);
    table.ok(2, json!({ "type": "leave" }));
    table.join("Gigi").unwrap();
    table.ok(0, json!({ "type": "start" }));
    assert_eq!(each(&table, "/points"), json!([0, 2, 2]));
    assert_eq!(json!([table.player(2)["played"], table.player(2)["namesake"]]), json!([1, null]));
}

#[test]
fn a_seat_that_was_left_earns_nothing_and_a_bot_that_was_removed_does_not_race() {
    let mut table = lobby(3, 1);
    deal_doom(&mut table, 0, Mode::CartineOnly);
    table.ok(2, json!({ "type": "leave" }));
    table.ok(0, json!({ "type": "remove", "player": table.player(3)["id"] }));
    table.play(0, json!({ "type": "draw" }));
    table.wait(ROADBLOCK_MS.into());
    assert_eq!(each(&table, "/points"), json!([0, 3, 0, 0]));
}

#[test]
fn a_tie_that_nothing_parts_is_shared() {
    let mut table = lobby(3, 0);
    (0..3).for_each(|_| whole_round(&mut table, 0));
    assert_eq!(each(&table, "/place"), json!([3, 1, 1]));
}

#[test]
fn an_abandoned_round_or_a_slip_in_the_lobby_does_not_cost_the_night() {
    let mut table = lobby(3, 0);
    whole_round(&mut table, 0);
    let before = night(&table);
    deal_doom(&mut table, 0, Mode::Standard);
    take_challenge(&mut table, 0, true);
    table.ok(0, json!({ "type": "end_game" }));
    assert_eq!(night(&table), before);

    table.ok(0, json!({ "type": "configure", "rules": {} }));
    assert_eq!(night(&table), json!(null));
    configure(&mut table, 5);
    assert_eq!(progress(&table), json!([1, 5, "between"]));
    whole_round(&mut table, 0);
    assert_eq!(json!([progress(&table), each(&table, "/points")]), json!([[2, 5, "between"], [0, 4, 4]]));

    table.ok(0, json!({ "type": "configure", "options": {} }));
    table.ok(0, json!({ "type": "start" }));
    table.ok(0, json!({ "type": "end_game" }));
    configure(&mut table, 5);
    assert_eq!(night(&table), json!(null));
}

#[test]
fn the_starts_of_a_night_are_spread_round_the_table_whoever_began() {
    let mut table = lobby(6, 0);
    for began in [1, 4] {
        whole_round(&mut table, began);
        table.ok(0, json!({ "type": "start" }));
        assert_eq!(table.state(0)["view"]["turn"], (began + 2) % 6);
        table.ok(0, json!({ "type": "end_game" }));
    }
}

#[test]
fn a_night_has_three_five_or_seven_rounds() {
    let mut table = Table::lobby(2, 0);
    let replies = [0, 3, 4, 5, 7, 255, 1000].map(|rounds| {
        table.send(0, json!({ "type": "configure", "options": { "night": { "rounds": rounds } } }))
    });
    assert_eq!(replies, ["bad_request", "ok", "bad_request", "ok", "ok", "bad_request", "bad_request"]);
}

#[test]
fn a_night_ends_with_its_best_moments_whoever_has_changed_seats_and_with_a_forfeit() {
    let mut table = lobby(3, 0);
    let trap = |table: &mut Table, hider: u8, victim: u8| {
        deal_doom(table, hider, Mode::Standard);
        take_challenge(table, hider.into(), true);
        table.play(hider.into(), json!({ "type": "hide", "depth": 0 }));
        take_challenge(table, victim.into(), false);
        table.wait(ROADBLOCK_MS.into());
    };
    trap(&mut table, 0, 1);
    trap(&mut table, 1, 2);
    let room = table.state(SPECTATOR)["room"].take();
    assert!(room["night"]["moments"].is_null() && room["forfeit"].is_null());

    table.ok(0, json!({ "type": "lobby" }));
    table.ok(0, json!({ "type": "reorder", "players": [2, 0, 1] }));
    deal_doom(&mut table, 0, Mode::Standard);
    take_challenge(&mut table, 2, true);
    table.play(2, json!({ "type": "hide", "depth": 2 }));
    take_challenge(&mut table, 0, false);
    table.wait(ROADBLOCK_MS.into());
    let moments = json!([
        { "round": 3, "moment": { "type": "escape", "who": 2, "how": { "type": "challenge", "count": 1 } } },
        { "round": 2, "moment": { "type": "trap", "hider": 1, "victim": 2, "depth": 0, "fate": "out" } },
    ]);
    for _ in 0..2 {
        let room = table.state(SPECTATOR)["room"].take();
        assert_eq!(room["night"]["moments"], moments);
        let last = &room["night"]["points"][2]["player"];
        assert_eq!([&room["night"]["most_stoned"], &room["forfeit"]["player"]], [last, last]);
        table.restart();
    }
}
