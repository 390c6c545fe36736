//! Writes the deck, the twists and the word lists of every language, for the crate to embed.

mod sources;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use sources::Sources;

fn main() {
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("Cargo sets it"));
    if let Err(error) = write(&folder("CARGO_MANIFEST_DIR"), &folder("OUT_DIR")) {
        println!("cargo::error={error}");
    }
}

fn write(here: &Path, out: &Path) -> sources::Result<()> {
    // A packaged crate has only its own folder, so `scripts/package` puts a copy there.
    let staged = here.join("languages");
    let languages = if staged.is_dir() { staged } else { here.join("../../languages") };
    let data = here.join("data");
    println!("cargo::rerun-if-changed={}", data.display());
    println!("cargo::rerun-if-changed={}", languages.display());

    let sources = Sources::read(&data, &languages)?;
    fs::write(out.join("deck.json"), sources.deck(|_| true))?;
    let words: serde_json::Map<_, _> =
        sources.languages.into_iter().map(|(code, language)| (code, language["words"].clone())).collect();
    Ok(fs::write(out.join("words.json"), serde_json::to_string(&words)?)?)
}
