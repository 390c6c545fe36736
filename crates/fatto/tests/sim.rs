//! `fatto sim`, and the example bot, as their users run them.

use std::{
    fs,
    process::{Command, Output},
};

use serde_json::{Value, json};

const FATTO: &str = env!("CARGO_BIN_EXE_fatto");

fn sim(args: &str) -> Output {
    Command::new(FATTO).arg("sim").args(args.split(' ')).output().unwrap()
}

fn printed(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(output.stderr.is_empty(), "no progress bar off a terminal");
    String::from_utf8(output.stdout).unwrap()
}

fn report(args: &str) -> Value {
    let mut report: Value = serde_json::from_str(&printed(sim(&format!("{args} --json")))).unwrap();
    assert!(report["seconds"].take().as_f64().unwrap() > 0.0);
    report
}

fn sum(counts: &Value) -> u64 {
    counts.as_array().unwrap().iter().map(|count| count.as_u64().unwrap()).sum()
}

#[test]
fn the_json_accounts_for_every_game() {
    let report = report("--bots random,medium,easy --games 601");
    assert_eq!(report["games"], 601);
    assert_eq!(report["wins"].as_array().unwrap().len(), 3);
    for counts in [&report["wins"], &report["wins_by_place"], &report["draws"]["games"]] {
        assert_eq!(sum(counts), 601);
    }
    assert!(report["wins"][1].as_u64() > report["wins"][0].as_u64());
    assert!(report["moves"].as_f64().unwrap() > 601.0 * report["draws"]["mean"].as_f64().unwrap());
}

#[test]
fn a_seed_gives_the_same_result_on_any_number_of_threads() {
    for series in ["--bots hard,easy,random --effort 200 --games 6", "--bots random,random --games 2000"] {
        let one = report(&format!("{series} --seed 5 --threads 1"));
        assert_eq!(one, report(&format!("{series} --seed 5 --threads 3")));
        assert_ne!(one["moves"], report(&format!("{series} --seed -5"))["moves"]);
    }
}

#[test]
fn the_rules_asked_for_are_the_rules_played() {
    let series = "--bots medium,medium --games 200";
    let changed = report(&format!(
        "{series} --mode cartine_only --deck stop=0,passa=9 --bastarda-stacks --stop-cancels-cartina false"
    ));
    assert_eq!(changed["challenges_per_game"], 0.0);
    assert_eq!(changed["played_per_game"]["stop"], 0.0);
    let rules = &changed["rules"];
    assert_eq!(
        json!([rules["deck"]["passa"], rules["bastarda_stacks"], rules["stop_cancels_cartina"]]),
        json!([9, true, false])
    );

    let merciless = report(&format!("{series} --mode challenges_only --challenge-pass 0"));
    assert_eq!(merciless["challenges_per_game"], 1.0);
    assert_eq!(merciless["played_per_game"]["cartina"], 0.0);
}

#[test]
fn a_length_is_its_rules_with_a_servers_pass_chances() {
    let series = "--bots medium,medium,easy --games 50";
    let spelt_out = "--quick-deck --cards-per-fatto 3 --first-level 1 --first-out-loses";
    let rounds = report(&format!("{series} --length rounds"));
    for chances in ["server", "0.85,0.75,0.55,0.35,0.15,0"] {
        assert_eq!(rounds, report(&format!("{series} {spelt_out} --challenge-pass {chances}")));
    }
    assert_eq!(report(series)["challenge_pass"], json!([0.5]));
    assert_eq!(
        report(&format!("{series} --length quick --challenge-pass 0.25"))["challenge_pass"],
        json!([0.25])
    );
}

#[test]
fn rounds_are_reported_by_their_losses_and_nobody_waits() {
    let series = "--bots medium,medium,easy --games 50 --first-out-loses";
    let rounds = report(series);
    assert_eq!([sum(&rounds["losses"]), sum(&rounds["losses_by_place"])], [50, 50]);
    for bot in 0..3 {
        assert_eq!(sum(&json!([rounds["wins"][bot], rounds["losses"][bot]])), 50);
    }
    assert_eq!(rounds["minutes"]["first_out_wait"], 0.0);
    let table = printed(sim(series));
    assert!(table.contains("Losses") && !table.contains("Wins"), "{table}");
}

#[test]
fn six_players_take_about_as_long_as_on_a_server_with_the_same_delays() {
    // The figures of simulated players on a real server: a game, and the wait of its first one out.
    for (flags, expected) in [("", [35.0, 20.0]), (" --quick-deck", [25.0, 14.0])] {
        let bots = ["medium"; 6].join(",");
        let report = report(&format!("--bots {bots} --games 300 --challenge-pass server{flags}"));
        for (field, expected) in ["mean", "first_out_wait"].into_iter().zip(expected) {
            let found = report["minutes"][field].as_f64().unwrap();
            assert!((found / expected - 1.0).abs() < 0.15, "{field}{flags}: {found}");
        }
    }
}

#[test]
fn it_prints_a_table_and_writes_a_page_that_stands_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("report.html");
    let args = ["sim", "--bots", "medium,easy", "--games", "50", "--html"];
    let table = printed(Command::new(FATTO).args(args).arg(&path).output().unwrap());
    let page = fs::read_to_string(path).unwrap();

    let report = report("--bots medium,easy --games 50");
    let [wins, minutes] =
        [&report["wins"][0], &report["minutes"]["mean"]].map(|figure| figure.as_f64().unwrap());
    for text in [&table, &page] {
        assert!(
            text.contains(&format!("{minutes:.1}")) && text.contains("The first one out waits"),
            "{text}"
        );
        assert!(text.contains(&format!("{:.1}%", wins * 2.0)), "{text}");
        assert!(text.contains("First player's advantage") && text.contains("Challenges a game"));
    }
    for outside in ["src=", "href=", "url(", "<script", "NaN"] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn what_cannot_be_played_is_refused_with_the_reason() {
    for (args, reason) in [
        ("--bots medium", "2 to 9 players"),
        ("--bots medium,expert", "random, easy, medium, hard, ciccio, nonna, tino, gazza, lola, prof"),
        ("--bots easy,easy --games 0", "--games"),
        ("--bots easy,easy --threads 0", "--threads"),
        ("--bots easy,easy --challenge-pass 1", "below 1"),
        ("--bots easy,easy --challenge-pass -0.1", "at least 0"),
        ("--bots easy,easy --challenge-pass NaN", "below 1"),
        ("--bots easy,easy --challenge-pass kind", "`server`"),
        ("--bots easy,easy --length short", "full, quick, rounds"),
        ("--bots easy,easy --deck fatto=0", "could not end"),
        ("--bots easy,easy --deck joker=2", "joker"),
        ("--bots easy,easy --deck stop", "bastarda=4"),
        ("--bots easy,easy --html no/such/folder.html", "cannot write no/such/folder.html"),
    ] {
        let output = sim(args);
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(if args.contains("--html") { 1 } else { 2 })
                && output.stdout.is_empty(),
            "{args}"
        );
        assert!(complaint.contains(reason), "{args}: {complaint}");
    }
}

#[test]
fn the_characters_that_are_listed_can_be_played() {
    let list = |args: &[&str]| printed(Command::new(FATTO).args(args).output().unwrap());
    let characters: Vec<Value> = serde_json::from_str(&list(&["bots", "--json"])).unwrap();
    let ids: Vec<&str> = characters.iter().map(|character| character["id"].as_str().unwrap()).collect();
    assert_eq!(ids, ["ciccio", "nonna", "tino", "gazza", "lola", "prof"]);
    assert_eq!(characters[2]["name"], "Tino Trappola");
    assert!(list(&["bots"]).lines().nth(2).unwrap().starts_with("tino    Tino Trappola"));
    assert_eq!(report(&format!("--bots {} --games 2 --effort 50", ids.join(",")))["bots"], json!(ids));
}

#[test]
fn habits_are_counted_for_each_of_the_bots() {
    let series = "--bots easy,tino,medium --games 60";
    let habits = &report(series)["habits"];
    let on_top =
        |bot: usize| ["total", "occasions"].map(|key| habits[bot]["hides_on_top"][key].as_u64().unwrap());
    let [easy, tino, medium] = [0, 1, 2].map(on_top);
    assert!(easy[0] < easy[1] && tino[0] == tino[1] && medium[0] < medium[1], "{habits}");

    let table = printed(sim(series));
    let row = table.lines().find_map(|line| line.strip_prefix("Hides the FATTO! on top")).unwrap();
    assert_eq!(row.split_whitespace().nth(1), Some("100.0%"));
    assert!(!printed(sim("--bots random,random --games 5")).contains("Habit"));
}

#[test]
fn the_python_example_beats_random() {
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/bot.py");
    let run = Command::new("python3").args([example, FATTO, "random", "40"]).output();
    let verdict = printed(run.expect("this test needs python3"));
    let wins: u32 = verdict.split(' ').nth(1).unwrap().parse().unwrap();
    assert!(wins >= 28, "{verdict}");
}
