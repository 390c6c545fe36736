//! The folders of `languages/`: how they are read, and each one's word lists.

#[path = "../build/sources.rs"]
mod sources;

use std::{collections::HashSet, fs, path::Path};

use fatto_challenges::{Language, Localized};
use serde_json::{Value, json};
use sources::Sources;

const HERE: &str = env!("CARGO_MANIFEST_DIR");

fn read(languages: &Path) -> sources::Result<Sources> {
    Sources::read(&Path::new(HERE).join("data"), languages)
}

/// Our English, beside a folder whose only file is this `table.json`.
fn with_folder(test: &str, code: &str, table: &str) -> sources::Result<Sources> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
    _ = fs::remove_dir_all(&folder);
    for code in ["en", code] {
        fs::create_dir_all(folder.join(code).join("cards"))?;
    }
    for file in ["en/cards/table.json", "en/cards/twists.json", "en/cards/words.json"] {
        fs::copy(format!("{HERE}/../../languages/{file}"), folder.join(file))?;
    }
    fs::write(folder.join(code).join("cards/table.json"), table)?;
    read(&folder)
}

#[test]
fn english_stands_for_what_a_language_lacks() {
    let table = r#"{"1": {"title": "Trabalenguas", "pass": "", "variants": [null, "Tres tigres"]}}"#;
    let sources = with_folder("partial", "es", &format!("\u{feff}{table}\r\n")).unwrap();
    let deck = |code| serde_json::from_str::<Value>(&sources.deck(|other| other == code)).unwrap();
    let mut expected: Value =
        serde_json::from_str(&deck("en").to_string().replace(r#""en":"#, r#""es":"#)).unwrap();
    expected["cards"][0]["title"]["es"] = "Trabalenguas".into();
    expected["cards"][0]["variants"]["es"][1] = "Tres tigres".into();
    assert_eq!(deck("es"), expected);
    assert_eq!(sources.languages["es"]["words"], sources.languages["en"]["words"]);
}

#[test]
fn a_translators_mistake_is_named_by_its_place() {
    for (code, table, told) in [
        ("es", r#"{"1": {"titel": "x"}}"#, "es/cards/table.json > 1 > titel: English has no such text"),
        ("es", r#"{"1": {"variants": "x"}}"#, "table.json > 1 > variants: this must have the same form"),
        ("es", "{\n,", "table.json: key must be a string at line 2"),
        ("Spanish (new)", "{}", "languages/Spanish (new) is not named by a code"),
    ] {
        let error = with_folder("mistaken", code, table).err().unwrap().to_string();
        assert!(error.contains(told), "{error}");
    }
}

#[test]
fn every_language_has_its_slots_and_enough_different_words() {
    let languages = read(&Path::new(HERE).join("../../languages")).unwrap().languages;
    assert_eq!(languages.len(), Language::all().count());
    for (code, language) in languages {
        let text = |pointer: &str| language["words"].pointer(pointer).unwrap().as_str().unwrap();
        let slots = |pointer| text(pointer).split(['{', '}']).skip(1).step_by(2).collect::<Vec<_>>();
        assert_eq!(slots("/sum"), ["start", "plus", "minus", "times"], "{code}: sum");
        assert_eq!(slots("/time"), ["hours", "minutes"], "{code}: time");
        assert!(!language["words"].to_string().contains('|'), "{code}: no text may have a |");

        let different = |list: &str| list.split_whitespace().collect::<HashSet<_>>().len();
        let levels = [0, 1, 2, 3, 4, 5].map(|level| text(&format!("/spell/levels/{level}")));
        assert!(different(text("/initials")) >= 12, "{code}: 12 initials are needed");
        assert!(different(text("/spell/decoys")) >= 15, "{code}: 15 decoys are needed");
        assert!(different(&levels[..2].join(" ")) >= 30, "{code}: the first two levels need 30 words");
        for list in levels.into_iter().chain([text("/spell/example"), text("/spell/decoys")]) {
            let is_typed = |word: &str| word.chars().all(|sign| sign.is_alphabetic() && !sign.is_lowercase());
            assert!(
                list.split_whitespace().all(is_typed),
                "{code}: only capital letters can be spelt: {list}"
            );
        }
    }
}

#[test]
fn a_stored_text_outlives_its_languages() {
    let text: Localized = serde_json::from_value(json!({ "en": "yes", "it": "sì", "x-gone": "ja" })).unwrap();
    assert_eq!(text.get("x-new".parse().unwrap()), "yes");
    assert_eq!(serde_json::to_string(&text.for_readers(|_| false)).unwrap(), r#"{"it":"sì","en":"yes"}"#);
    assert!(serde_json::from_str::<Localized>("{}").is_err());
    for code in ["", "e", "EN", "en GB", "è-è", "far-too-long-a-code"] {
        assert!(code.parse::<Language>().is_err(), "{code}");
    }
}
