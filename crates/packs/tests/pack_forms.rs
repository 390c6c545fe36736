//! The pack reader, on lists that were not written for it.

use std::{collections::BTreeMap, fs, num::NonZeroU32, path::Path};

use fatto_challenges::{Pack, PackError};
use fatto_packs::{PackNote, PackOptions, PackReading};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::{Value, json};

const TWO: [&str; 2] = ["Name four rivers, fast", "Hum a tune"];

fn read(file: &str, options: Value) -> Result<PackReading, PackError> {
    fatto_packs::read(file.as_bytes(), &serde_json::from_value(options).unwrap())
        .map_err(|mut problems| problems.remove(0))
}

fn read_pack(file: &[u8]) -> Result<PackReading, PackError> {
    fatto_packs::read(file, &PackOptions::default()).map_err(|mut problems| problems.remove(0))
}

fn reading(file: &str) -> PackReading {
    read(file, json!({})).unwrap_or_else(|error| panic!("{error} in {file:?}"))
}

fn texts(reading: &PackReading) -> Vec<&str> {
    reading.pack.cards().iter().map(|card| card.text.as_str()).collect()
}

fn notes(reading: &PackReading) -> Vec<String> {
    reading.notes.iter().map(PackNote::to_string).collect()
}

/// In each file, `@A` and `@B` stand for the two challenges.
fn assert_all_give_two(files: &[&str]) {
    for file in files {
        let file = file.replace("@A", TWO[0]).replace("@B", TWO[1]);
        assert_eq!(texts(&reading(&file)), TWO, "{file}");
    }
}

#[test]
fn each_sample_gives_what_is_expected_of_it() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/forms");
    let file = |name: &str| fs::read(folder.join(name)).unwrap();
    let expected: BTreeMap<String, Value> = serde_json::from_slice(&file("expected.json")).unwrap();
    assert_eq!(expected.len(), 13);
    for (name, cards) in expected {
        // The expected texts have a space for a line break.
        let read = json!(read_pack(&file(&name)).expect(&name).pack.cards()).to_string().replace("\\n", " ");
        assert_eq!(read, cards.to_string(), "{name}");
    }
}

/// Version 0.1.0 exported these files.
#[test]
fn the_template_and_an_export_read_back_the_same() {
    for (file, cards) in [
        (&include_bytes!("exports/it.csv")[..], include_str!("exports/it.json")),
        (include_bytes!("exports/en.csv"), include_str!("exports/en.json")),
    ] {
        let reading = read_pack(file).unwrap();
        assert_eq!(json!(reading.pack.cards()), serde_json::from_str::<Value>(cards).unwrap());
        assert_eq!(reading.notes, []);
    }
}

/// An export writes the first word of each list, and the reader knows every language's words at once.
#[test]
fn an_export_in_any_language_reads_as_the_english_one() {
    let languages = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../languages");
    let lists = |code: &str| {
        let file = std::fs::read(languages.join(code).join("packs.json")).ok()?;
        Some(serde_json::from_slice::<Value>(&file).unwrap())
    };
    let english = lists("en").unwrap();
    let read = |own: &Value| {
        let word = |list: &str| {
            let words = own[list].as_str().filter(|words| !words.is_empty()).or(english[list].as_str());
            words.unwrap().split(',').next().unwrap().trim().to_owned()
        };
        let columns = "text seconds min_players title pass secret answer variants veiled partners needs physical demands partner_demands";
        let mut rows =
            vec![columns.split(' ').map(|it| word(&format!("column.{it}"))).collect::<Vec<_>>().join("\t")];
        for (needs, demand) in
            [("voice", "speech"), ("video", "sight"), ("room", "hearing"), ("room", "physical")]
        {
            let (yes, place, asks) =
                (word("yes"), word(&format!("needs.{needs}")), word(&format!("demands.{demand}")));
            rows.push(format!("Show {{1}} your {demand}\t20\t3\tName\tAll of it\t{{a}}\t{{a}}\tcat; dog\t{yes}\t1\t{place}\t{yes}\t{asks}\t{asks}"));
        }
        let reading = read_pack(rows.join("\n").as_bytes()).unwrap();
        (json!(reading.pack.cards()), reading.notes)
    };
    let expected = read(&english);
    assert_eq!((expected.0[3]["partners"].as_u64(), &expected.1[..]), (Some(1), &[][..]));
    for language in fatto_challenges::Language::all() {
        assert_eq!(read(&lists(language.code()).unwrap_or_default()), expected, "{language:?}");
    }
}

#[test]
fn tables_in_other_words() {
    assert_all_give_two(&[
        "ID,question,rating\n7f-a1,\"@A\",10\n9c-b2,@B,8",
        "id, dare, category\n1, \"@A\", easy\n2, @B, hard",
        "type,question_text\ndare,\"@A\"\ntruth,@B",
        "Challenge #;Challenge\n1;@A\n2;@B",
        "Festa\n\nN;Penitenze;Livello\n1;@A;1\n2;@B;2",
        "cosa;voto\n@A;7\n@B;8",
        "1\t@A\n2\t@B",
        "sfida|secondi\n@A|30\n@B|30",
        "Tongue twisters\n**@A**\n@B",
        "Festa\n\nPenitenze,,\n\"@A\",,\n@B,,",
        "Sfida\n@A\nSfida\n@B\nTotale",
        ";@A;\n;@B;",
        "\"@A\",\n\"@B\"",
        "# Dares\n\nFor Friday.\n\n| # | **Dare** |\n|--:|:--|\n| 1 | @A |\n\n## More\n\n| # | Dare |\n|-|-|\n| 2 | *@B* |",
        "sfida;tempo\n@A;poco\n@B;tanto",
    ]);
}

#[test]
fn json_in_any_wrapping() {
    assert_all_give_two(&[
        r#"{"name": "Ours", "version": 2, "dares": ["@A", "@B", ""]}"#,
        r#"{"easy": ["@A"], "empty": [], "hard": [{"text": "@B"}]}"#,
        r#"{"categories": ["easy"], "meta": {"by": "Ada"}, "data": {"items": ["@A", "@B"]}}"#,
        r#"[{"category": "x", "description": "Easy ones", "dares": [{"id": 1, "dare": "@A"}, {"id": 2, "dare": "@B"}]}]"#,
        r#"[{"question": "@A", "wrong": ["x", "y"], "time": "short"}, {"question": "@B", "time": null}]"#,
        r#"[{"id": 1, "what": "@A", "tags": ["x"]}, {"id": 2, "what": "@B", "tags": []}]"#,
        r#"{"1": "@A", "2": "@B"}"#,
        r#"{"dares": {"one": {"text": "@A"}, "two": {"text": "@B"}}}"#,
        r#"[[1, "@A"], [2, "@B"]]"#,
        "{\"text\": \"@A\"}\n{\"text\": \"@B\"}\n",
        "// For Friday\n[\"@A\", \"@B\"]",
        "export const dares = [\n  \"@A\",\n  \"@B\"\n];\n",
    ]);
    assert_eq!(read("[\n\"Hum\",\n\"Hop\",\n]", json!({})), Err(PackError::BadJson { line: 4 }));
    let fault = read("[\n{\"text\": \"Hum\"},\n{\"text\": \"Hop\", \"seconds\": 0}]", json!({}));
    assert!(matches!(fault, Err(PackError::BadSeconds { line: 3, .. })));
}

#[test]
fn lists_from_notes_and_chats() {
    assert_all_give_two(&[
        "---\ntitle: Dares\n---\nDares\n=====\n\nFor Friday night.\n\n* [ ] **@A**\n* [x] [@B](https://example.org)",
        "- Easy\n  - @A\n- Hard:\n  - _@B_",
        "1. Name four rivers,\nfast\n\n2. @B",
        "- Name four\n  rivers, fast\n- @B",
        "•\t@A\n•\t@B",
        "-@A\n-@B",
        "1 - @A\n2 - @B",
        "1 @A\n2 @B\n---",
        "一、@A\n二、@B",
        "4°) @A\n5-@B",
        "FACILI\n@A\n\nHard\n----\n@B",
        "- [Easy](#easy)\n# Easy\n- @A\n- @B",
        "a) @A\nb) @B",
        "1️⃣ @A\n2️⃣ @B",
        "Easy:\n@A\n\n**Hard**\n@B",
        "TRUTHS\n@A\nDARES\n@B",
        "1、@A\n２）@B",
        "①@A\n[2] @B",
        "1/ @A\n2: @B",
        "1. @A\n2 - @B",
        "#Easy\n@A\n##Hard\n@B",
        "“@A”\n\n«@B»",
        "[25/12/24, 21:03:11] Sara: @A\n\u{200E}[25/12/24, 21:04:00] Luca: \u{200E}image omitted\n[21:05, 25/12/2024] Luca: @B",
        "12/25/24, 9:03\u{202F}PM - Sara added Luca\n12/25/24, 9:04 PM - Sara: @A\n@B",
        "Sara, [25/12/2024 21:03]\n@A\n\nLuca — Today at 9:04 PM\n@B",
    ]);
}

#[test]
fn what_only_looks_like_a_mark_stays() {
    let lines =
        ["10 - 3 makes?", "5 animals", "1.5 times 2*3*4", "Fill the ___ in ___", "#1 fan", "-3 plus 5", "🦥"];
    for line in lines.into_iter().chain(["{1} says {a}", "21:30 - Sing", "Domanda, risposta", "Say *hi* now"])
    {
        let reading = reading(&format!("{line}\nHop\nHum a tune"));
        assert_eq!((texts(&reading), &reading.notes), (vec![line, "Hop", "Hum a tune"], &vec![]));
    }
}

#[test]
fn all_that_is_dropped_from_a_list_is_noted_and_can_be_had_back() {
    let file = "# Party\nFor Friday\n\n- Hum\n  a tune\n- Hop";
    assert_eq!(
        notes(&reading(file)),
        [
            "line 4: removed bullets, numbers, formatting or chat names, here and below",
            "line 1: skipped \"Party\"",
            "line 2: skipped \"For Friday\"",
            "line 4: joined the lines below to \"Hum a tune\"",
        ]
    );

    let as_typed = read(file, json!({ "lines": true })).unwrap();
    assert_eq!(texts(&as_typed), ["# Party", "For Friday", "- Hum", "a tune", "- Hop"]);
}

#[test]
fn an_uncertain_column_is_asked_for() {
    for (file, choices) in [
        (
            "Truth,Dare\nWho snores?,Hum a tune\nWho lies?,",
            "1 Truth (2 like \"Who snores?\")\n  2 Dare (1 like \"Hum a tune\")",
        ),
        ("it;en\nFischia una sigla;Hum a tune", "sigla\")\n  2 en (1 like \"Hum a tune\")"),
        (r#"[{"text": {"it": "Canta piano", "en": "Hum a tune"}}]"#, "2 text.en (1 like \"Hum a tune\")"),
        (
            "dare,Hum a tune\ntruth,Who snores?",
            "choose a column:\n  1 (2 like \"dare\")\n  2 (2 like \"Hum a tune\")",
        ),
    ] {
        let message = read(file, json!({})).unwrap_err().to_string();
        assert!(message.ends_with(choices), "{message}");
        let chosen = read(file, json!({ "column": "2" })).unwrap();
        assert_eq!((texts(&chosen)[0], chosen.columns[0].number), ("Hum a tune", 2));
    }
    let points = read("Hum a tune, 10\nHop about, 25\nSing, 10", json!({}));
    assert!(matches!(points, Err(PackError::HeadlessTable { line: 1, .. })));
    let missing = read("truth,dare\nWho?,Hop", json!({ "column": "3" }));
    assert_eq!(missing, Err(PackError::NoSuchColumn { name: "3".into() }));
}

#[test]
fn times_as_spreadsheets_write_them() {
    let seconds =
        |name: &str, cell: &str| reading(&format!("sfida;{name}\nBalla;{cell}")).pack.cards()[0].seconds;
    for cell in [
        "1:30",
        "00:01:30",
        "00.01.30",
        "01:30.0",
        "0:01:30,000",
        "12:01:30 AM",
        "1899-12-30 00:01:30",
        "0,001041667",
        "1,5 min",
        "1m30s",
        "1 min e 30 s",
        "1'30\"",
        "PT1M30S",
        "90,00",
        "01:30:00",
    ] {
        assert_eq!(seconds("tempo", cell), 90, "{cell}");
    }
    assert_eq!(
        [seconds("minuti", "2"), seconds("Time (min)", "1.5"), seconds("tempo", "00:05:00")],
        [120, 90, 300]
    );
    assert_eq!(
        notes(&reading("sfida;tempo\nBalla;00:20:00\nCanta;a piacere")),
        [
            "line 2: read \"00:20:00\" as 20 seconds, and the rest of its column likewise",
            "line 3: ignored \"a piacere\", which does not suit the column \"tempo\"",
        ]
    );
}

#[test]
fn a_card_has_all_that_ours_have_and_its_json_reads_back() {
    let file = "titolo;sfida;superata se;segreto;risposta;complici;varianti;coperta;dove;fisica;richiede;richiede ai complici\n\
        Eco;'=Ripeti {a} a {1};Tutto giusto;Piano;{b};1;\"uno | 1; due|2\";sì;stanza;x;udito, parola;vista\n\
        ;2+ 3+ è un voto";
    let pack = reading(file).pack;
    let expected = json!([
        {
            "text": "=Ripeti {a} a {1}", "seconds": 30, "min_players": 2, "title": "Eco", "pass": "Tutto giusto",
            "secret": "Piano", "answer": "{b}", "partners": 1, "variants": ["uno|1", "due|2"], "veiled": true,
            "needs": "room", "physical": true, "demands": ["hearing", "speech"], "partner_demands": ["sight"],
        },
        { "text": "3+ è un voto", "seconds": 30, "min_players": 2 },
    ]);
    assert_eq!(json!(pack.cards()), expected);
    for json in [expected, json!(pack), json!(reading(file))] {
        assert_eq!(reading(&json.to_string()).pack, pack);
    }
    for (variants, message) in
        [("a, b", "2 to 60 variants, not 1"), ("a|b;c", "the variant \"a|b\" must fill 1")]
    {
        let error = read(&format!("text\tvariants\nSay {{a}}\t{variants}"), json!({})).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn a_part_of_a_long_or_faulty_list_can_be_kept() {
    let list: String = (1..=700).map(|n| format!("Count to {n}\n")).collect();
    let error = read(&list, json!({})).unwrap_err();
    assert_eq!(json!(error), json!({ "type": "too_many", "line": 501, "count": 700, "max": 500 }));
    let rest = read(&list, json!({ "keep_from": 501 })).unwrap();
    assert_eq!(
        (texts(&rest)[0], notes(&rest)),
        ("Count to 501", vec!["kept challenges 501 to 700 of 700".into()])
    );

    let line = "Di' perché è così più lunga del solito";
    let objects = json!({ "dares": vec![json!({ "tags": ["a", "b"], "text": line }); 9_000] });
    for large in [format!("{line}\n").repeat(9_000), objects.to_string()] {
        for shift in ["", " ", "  "] {
            let start = read(&format!("{shift}{large}"), json!({ "keep_from": 1 })).unwrap();
            assert_eq!(
                (texts(&start), notes(&start)[0].as_str()),
                (vec![line; 500], "read only the first 256 KiB")
            );
        }
    }

    let faulty = read(&format!("Hop\n{}", "a".repeat(301)), json!({ "skip_faulty": true })).unwrap();
    assert_eq!(notes(&faulty), ["left out line 2: the text has 301 characters, and the limit is 300"]);
}

/// Work that grew with the square of the size would not end here.
#[test]
fn large_hostile_files_give_a_small_answer() {
    for (start, piece) in [
        ("", "["),
        ("[", "{\"a\":"),
        ("", "\"a\n"),
        ("- a\n- ", "*a [b]("),
        ("- a\n- b\n", " c\n"),
        ("", "> "),
        ("text,", "x,"),
        ("a|b\n-|-\n", "c|d\n"),
        ("", "# a\n"),
    ] {
        let file = start.to_owned() + &piece.repeat((Pack::MAX_BYTES / 2 - start.len()) / piece.len());
        assert!(json!(read(&file, json!({}))).to_string().len() < 128 * 1024, "{piece}");
    }
}

#[test]
fn jumbles_of_every_form_give_a_valid_pack_or_an_error() {
    let pieces = "sfida~dare~tempo~varianti~id~,~;~|~\n~\n~\n~\"~[~]~{~}~:~- ~1.~2)~# ~**~_~](~---~-|-~{a}~è~ ~21:03~'~=~\\";
    let pieces: Vec<&str> = pieces.split('~').collect();
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(2);
    let mut read = 0;
    for _ in 0..4_000 {
        let file: String = (0..rng.random_range(0..20)).map(|_| *pieces.choose(&mut rng).unwrap()).collect();
        let options = PackOptions {
            column: rng.random_ratio(1, 4).then(|| rng.random_range(0..3).to_string()),
            keep_from: NonZeroU32::new(rng.random_range(0..3)),
            skip_faulty: rng.random(),
            ..PackOptions::default()
        };
        if let Ok(reading) = fatto_packs::read(file.as_bytes(), &options) {
            let again = read_pack(json!(reading.pack.cards()).to_string().as_bytes());
            assert_eq!(again.map(|again| again.pack), Ok(reading.pack), "{file:?}");
            read += 1;
        }
    }
    assert!(read > 1_000);
}
