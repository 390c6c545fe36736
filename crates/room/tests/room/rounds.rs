use fatto_rules::{Direction, Length};
use serde_json::{Value, json};

use crate::{
    challenges::{challenge, vote},
    table::{SPECTATOR, Table},
};

/// Three people, with FATTO! cards on top and no CARTINA.
fn round() -> Table {
    let rules = json!({ "first_out_loses": true });
    Table::playing(3, json!({ "hands": [[], [], []], "deck": ["fatto", "fatto"], "rules": rules }))
}

/// Returns the level of the challenge.
pub(crate) fn take_challenge(table: &mut Table, seat: u64, passed: bool) -> Value {
    table.play(seat, json!({ "type": "draw" }));
    table.play(seat, json!({ "type": "challenge" }));
    let level = challenge(table)["level"].take();
    table.ok(seat, json!({ "type": "start_challenge" }));
    table.ok((seat + 1) % 3, json!({ "type": "end_challenge" }));
    (1..3).for_each(|further| table.ok((seat + further) % 3, vote(passed)));
    table.wait(10_000);
    level
}

#[test]
fn one_players_pass_makes_the_next_players_challenge_harder() {
    let mut table = round();
    assert_eq!(take_challenge(&mut table, 0, true), 0);
    table.play(0, json!({ "type": "hide", "depth": 0 }));
    assert_eq!(take_challenge(&mut table, 1, false), 1);
}

#[test]
fn a_round_is_over_without_a_winner_also_after_a_restart_and_everyone_is_dealt_in_again() {
    let mut table = round();
    take_challenge(&mut table, 0, false);
    for _ in 0..2 {
        let view = table.state(SPECTATOR)["view"].take();
        assert_eq!(json!([view["phase"], view["loser"], view["winner"]]), json!(["over", 0, null]));
        assert_eq!([0, 1, 2].map(|seat| table.player(seat)["wins"].take()), [0, 0, 0]);
        assert_eq!(table.state(1)["legal"], json!([]));
        table.restart();
    }
    table.ok(0, json!({ "type": "start" }));
    let view = table.state(SPECTATOR)["view"].take();
    assert_eq!(json!([view["alive"], view["loser"]]), json!([[true, true, true], null]));
}

/// Who starts each of `games` games for four, with a restart before each.
fn starters(table: &mut Table, games: usize) -> Vec<u64> {
    let deal = |_| {
        table.restart();
        table.ok(0, json!({ "type": "start" }));
        let starter = table.state(0)["view"]["turn"].as_u64().unwrap();
        table.ok(0, json!({ "type": "end_game" }));
        starter
    };
    (0..games).map(deal).collect()
}

#[test]
fn in_quick_games_and_rounds_the_start_goes_round_the_table() {
    for &length in Length::ALL {
        for (direction, step) in [(Direction::Clockwise, 1), (Direction::Counterclockwise, 3)] {
            let (mut table, mut rules) = (Table::lobby(4, 0), length.rules());
            rules.direction = direction;
            table.ok(0, json!({ "type": "configure", "rules": rules }));
            let starters = starters(&mut table, 9);
            let goes_round = starters.windows(2).all(|pair| pair[1] == (pair[0] + step) % 4);
            assert_eq!(goes_round, length != Length::Full, "{length:?}: {starters:?}");
        }
    }
}

#[test]
fn the_hosts_choice_of_who_starts_holds_and_the_rotation_goes_on_from_it() {
    let mut table = Table::lobby(4, 0);
    let options = json!({ "first": table.state(0)["room"]["players"][2]["id"] });
    table.ok(0, json!({ "type": "configure", "rules": Length::Rounds.rules(), "options": options }));
    assert_eq!(starters(&mut table, 3), [2, 2, 2]);
    table.ok(0, json!({ "type": "configure", "options": {} }));
    assert_eq!(starters(&mut table, 3), [3, 0, 1]);
}

#[test]
fn a_quick_games_first_challenge_is_at_its_first_level() {
    let rules = Length::Quick.rules();
    let mut table =
        Table::playing(3, json!({ "hands": [[], [], []], "deck": ["fatto", "fatto"], "rules": rules }));
    assert_eq!(take_challenge(&mut table, 0, true), rules.first_level);
}

#[test]
fn whoever_leaves_stays_in_the_standings_and_goes_on_from_there() {
    let mut table = round();
    take_challenge(&mut table, 0, false);
    assert_eq!([0, 1, 2].map(|seat| table.player(seat)["points"].take()), [json!(null), json!(1), json!(1)]);
    let name = table.player(2)["name"].take();
    table.ok(0, json!({ "type": "lobby" }));
    table.ok(2, json!({ "type": "leave" }));
    table.restart_without(2);
    let room = table.state(0)["room"].take();
    assert_eq!(room["players"].as_array().unwrap().len(), 2);
    assert_eq!(json!([room["departed"][0]["name"], room["departed"][0]["points"]]), json!([name, 1]));

    table.join(name.as_str().unwrap()).unwrap();
    assert_eq!(table.player(2)["points"], 1);
    assert_eq!(table.state(0)["room"]["departed"], json!(null));
}

#[test]
fn the_lobby_shows_the_cards_that_are_then_dealt() {
    let deck = json!({ "fatto": 8, "cartina": 10 });
    for players in [2, 4, 6, 9] {
        for mut rules in [json!({}), json!({ "quick_deck": true }), json!({ "mode": "challenges_only" })] {
            let mut table = Table::lobby(players, 0);
            rules["deck"] = deck.clone();
            table.ok(0, json!({ "type": "configure", "rules": rules }));
            let shown = table.state(0)["room"]["to_deal"].take();
            table.ok(0, json!({ "type": "start" }));
            assert_eq!(shown, table.state(0)["view"]["cards_in_game"], "{players} with {rules}");
        }
    }
}
