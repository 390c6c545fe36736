//! Joins our cards with their words in `languages/CODE/cards/`. `fatto-wasm-build` uses this file too.

#[path = "../src/language/code.rs"]
mod code;

use std::{collections::BTreeMap, error::Error, fs, path::Path};

use serde_json::{Value, json};

pub(crate) type Result<T> = std::result::Result<T, Box<dyn Error>>;

const FILES: [&str; 3] = ["table", "twists", "words"];
const TEXTS: [&str; 6] = ["title", "text", "pass", "secret", "answer", "variants"];

pub(crate) struct Sources {
    cards: Vec<Value>,
    twists: Vec<Value>,
    /// By code, and then by file. Each is whole: English stands for what it lacks.
    pub(crate) languages: BTreeMap<String, Value>,
}

impl Sources {
    pub(crate) fn read(data: &Path, folder: &Path) -> Result<Sources> {
        let file = |code: &str, name: &str| folder.join(code).join("cards").join(format!("{name}.json"));
        let mut english = Value::Null;
        for name in FILES {
            english[name] = read_json(&file("en", name))?;
        }
        let mut languages = BTreeMap::new();
        for entry in fs::read_dir(folder)? {
            let code = entry?.file_name().to_string_lossy().into_owned();
            if code.starts_with('.') || !folder.join(&code).is_dir() {
                continue;
            }
            if !code::is_well_formed(&code) {
                return Err(format!("languages/{code} is not named by a code, such as es or pt-BR").into());
            }
            let mut language = english.clone();
            for name in FILES.into_iter().filter(|name| file(&code, name).exists()) {
                let place = format!("languages/{code}/cards/{name}.json");
                translate(&mut language[name], &read_json(&file(&code, name))?, &place)?;
            }
            languages.insert(code, language);
        }
        let list = |name| Result::Ok(serde_json::from_value(read_json(&data.join(name))?)?);
        Ok(Sources { cards: list("cards.json")?, twists: list("twists.json")?, languages })
    }

    /// The JSON of the cards and the twists, in the languages that are `wanted`.
    pub(crate) fn deck(&self, wanted: impl Fn(&str) -> bool) -> String {
        let (mut cards, mut twists) = (self.cards.clone(), self.twists.clone());
        for (code, language) in self.languages.iter().filter(|(code, _)| wanted(code)) {
            for twist in &mut twists {
                twist["text"][code] = language["twists"][twist["id"].to_string()].clone();
            }
            for card in &mut cards {
                let words = &language["table"][card["id"].to_string()];
                for name in TEXTS.into_iter().filter(|&name| !words[name].is_null()) {
                    card[name][code] = words[name].clone();
                }
            }
        }
        json!({ "cards": cards, "twists": twists }).to_string()
    }
}

fn read_json(path: &Path) -> Result<Value> {
    // Editors on Windows may begin a file with a byte order mark.
    let read = || Ok(serde_json::from_str(fs::read_to_string(path)?.trim_start_matches('\u{feff}'))?);
    read().map_err(|error: Box<dyn Error>| format!("{}: {error}", path.display()).into())
}

/// Replaces each text that has a translation. Weblate leaves `null` or `""` where there is none yet.
fn translate(english: &mut Value, translation: &Value, place: &str) -> Result<()> {
    let mut part = |index: &dyn Fn(&mut Value) -> Option<&mut Value>, name: &str, translation| {
        let place = format!("{place} > {name}");
        translate(index(english).ok_or(format!("{place}: English has no such text"))?, translation, &place)
    };
    match translation {
        Value::Null => Ok(()),
        Value::String(text) if text.trim().is_empty() => Ok(()),
        Value::Object(parts) => {
            parts.iter().try_for_each(|(name, each)| part(&|all| all.get_mut(name), name, each))
        }
        Value::Array(parts) => (0_usize..)
            .zip(parts)
            .try_for_each(|(at, each)| part(&|all| all.get_mut(at), &(at + 1).to_string(), each)),
        Value::String(text) if english.is_string() => {
            *english = text.trim().into();
            Ok(())
        }
        _ => Err(format!("{place}: this must have the same form as in English").into()),
    }
}
