//! Holds the minutes that the lobby shows to the simulator. `UPDATE_LENGTHS=1` measures and writes them again.

use std::{env, fs, process::Command};

use fatto_room::limits::ROADBLOCK_MS;
use fatto_rules::{Length, MAX_PLAYERS, MIN_PLAYERS};
use serde_json::{Value, json};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/lengths.ts");
const MODES: [&str; 3] = ["standard", "challenges_only", "cartine_only"];
const OPENING: &str = "\
// Generated from the simulator by `UPDATE_LENGTHS=1 cargo test -p fatto --test lengths`.
import type { Mode, Rules } from './wire';

export type Length = 'full' | 'quick' | 'rounds';

/** The rules that make each length, and its mean minutes by a model, from the smallest table up. */
export const LENGTHS: Record<Length, { rules: Partial<Rules>; minutes: Record<Mode, number[]> }> = ";

fn id(length: Length) -> String {
    serde_json::from_value(json!(length)).unwrap()
}

/// Every rule in which the lengths differ, so that choosing one undoes the others.
fn rules(length: Length) -> Value {
    let (mut rules, all) = (json!(length.rules()), Length::ALL.iter().map(|other| json!(other.rules())));
    rules.as_object_mut().unwrap().retain(|rule, value| all.clone().any(|other| other[rule] != *value));
    rules
}

/// For each size of table.
fn simulated(length: Length, mode: &str, games: u32) -> Vec<f64> {
    let minutes = |players| {
        let bots = vec!["medium"; players].join(",");
        let args = format!("sim --bots {bots} --length {} --mode {mode} --games {games} --json", id(length));
        let output = Command::new(env!("CARGO_BIN_EXE_fatto")).args(args.split(' ')).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        (report["minutes"]["mean"].as_f64().unwrap() * 10.0).round() / 10.0
    };
    (MIN_PLAYERS..=MAX_PLAYERS).map(minutes).collect()
}

fn write() {
    let entry = |&length: &Length| {
        let rows = MODES.map(|mode| format!("      \"{mode}\": {:?}", simulated(length, mode, 1000)));
        let (id, rules, rows) = (id(length), rules(length), rows.join(",\n"));
        format!("  \"{id}\": {{\n    \"rules\": {rules},\n    \"minutes\": {{\n{rows}\n    }}\n  }}")
    };
    let entries: Vec<String> = Length::ALL.iter().map(entry).collect();
    fs::write(FILE, format!("{OPENING}{{\n{}\n}};\n", entries.join(",\n"))).unwrap();
}

#[test]
fn the_lobbys_minutes_are_the_simulators_and_the_short_games_are_short() {
    if env::var_os("UPDATE_LENGTHS").is_some() {
        write();
    }
    let text = fs::read_to_string(FILE).unwrap();
    let table = text.strip_prefix(OPENING).and_then(|rest| rest.strip_suffix(";\n")).unwrap();
    let table: Value = serde_json::from_str(table).unwrap();
    let shown = |length, mode: &str| -> Vec<f64> {
        serde_json::from_value(table[id(length)]["minutes"][mode].clone()).unwrap()
    };
    for &length in Length::ALL {
        assert_eq!(table[id(length)]["rules"], rules(length));
        for mode in MODES {
            // A hundred games are good to about 4%, and a whole row to less than 2%.
            let (shown, found) = (shown(length, mode), simulated(length, mode, 100));
            let ratios: Vec<f64> = (0..found.len()).map(|size| shown[size] / found[size]).collect();
            let mean = ratios.iter().sum::<f64>() / ratios.len() as f64;
            let holds = (mean - 1.0).abs() < 0.05 && ratios.iter().all(|ratio| (ratio - 1.0).abs() < 0.15);
            assert!(holds, "{length:?}, {mode}: {shown:?} is shown, and the simulator gives {found:?}");
        }
    }

    let (quick, rounds) = (shown(Length::Quick, "standard"), shown(Length::Rounds, "standard"));
    assert!(quick[6 - MIN_PLAYERS] <= 18.0, "{quick:?}");
    let night_of_three = 3.0 * (rounds[6 - MIN_PLAYERS] + f64::from(ROADBLOCK_MS) / 60_000.0);
    assert!(night_of_three <= 25.0 && rounds.iter().all(|&minutes| minutes <= 10.0), "{rounds:?}");
}
