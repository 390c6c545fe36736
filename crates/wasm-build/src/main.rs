//! `fatto-wasm-build TARGET_DIR OUT_DIR` writes `engine.js`, `reader.js`, their `_bg.wasm`,
//! `engine_rest.wasm`, and our cards: in every language as `cards.json`, and in each one alone as
//! `cards.CODE.json`. A third folder gets the Cloudflare Worker's module.
//!
//! It is a program of its own so that only those who have the WebAssembly target compile the binder.

mod edge;
#[path = "../../challenges/build/sources.rs"]
mod sources;
mod split;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// The exports that a new game against bots does without. The page calls them after `loadRest`.
const LATER: &[&str] = &["daily", "loadDeck", "localroom_restore", "localroom_review", "workOut"];

fn main() -> sources::Result<()> {
    let [target_dir, out, edge @ ..] = &env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..]
    else {
        return Err("usage: fatto-wasm-build TARGET_DIR OUT_DIR [EDGE_DIR]".into());
    };
    let built = Command::new(env!("CARGO"))
        .args(["build", "--locked", "--profile", "wasm", "--target", TARGET, "--manifest-path"])
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../wasm/Cargo.toml"))
        .args(["--package", "fatto-wasm", "--package", "fatto-wasm-reader"])
        .args(edge.first().map(|_| "--package=fatto-edge"))
        .arg("--target-dir")
        .arg(target_dir)
        .status()?;
    if !built.success() {
        return Err("the engine did not compile".into());
    }
    for (library, name) in [("fatto_wasm.wasm", "engine"), ("fatto_wasm_reader.wasm", "reader")] {
        Bindgen::new()
            .input_path(target_dir.join(TARGET).join("wasm").join(library))
            .out_name(name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(out)?;
    }
    if let Some(out) = edge.first() {
        edge::bind(&target_dir.join(TARGET).join("wasm/fatto_edge.wasm"), out)?;
    }

    let [first, rest] = split::split(&fs::read(out.join("engine_bg.wasm"))?, LATER)?;
    fs::write(out.join("engine_bg.wasm"), first)?;
    fs::write(out.join("engine_rest.wasm"), rest)?;

    // Or the cards of a language that has gone would stay.
    for file in fs::read_dir(out)? {
        let file = file?;
        if file.file_name().to_string_lossy().starts_with("cards.") {
            fs::remove_file(file.path())?;
        }
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let cards = sources::Sources::read(&root.join("crates/challenges/data"), &root.join("languages"))?;
    fs::write(out.join("cards.json"), cards.deck(|_| true))?;
    for code in cards.languages.keys() {
        fs::write(out.join(format!("cards.{code}.json")), cards.deck(|other| other == code))?;
    }
    Ok(())
}
