//! `fatto-wasm-build TARGET_DIR OUT_DIR` writes `engine.js`, `reader.js`, their `_bg.wasm` and `cards.json`.
//!
//! It is a program of its own so that only those who have the WebAssembly target compile the binder.

use std::{env, error::Error, fs, io, path::PathBuf, process::Command};

use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

fn main() -> Result<(), Box<dyn Error>> {
    let [target_dir, out] = &env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] else {
        return Err("usage: fatto-wasm-build TARGET_DIR OUT_DIR".into());
    };
    let built = Command::new(env!("CARGO"))
        .args(["build", "--locked", "--profile", "wasm", "--target", TARGET, "--manifest-path"])
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../wasm/Cargo.toml"))
        .args(["--package", "fatto-wasm", "--package", "fatto-wasm-reader"])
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

    let data = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../challenges/data"))?;
    let mut paths = data.map(|file| Ok(file?.path())).collect::<Result<Vec<_>, io::Error>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.sort();
    let files = paths.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
    fs::write(out.join("cards.json"), format!("[{}]", files.join(",")))?;
    Ok(())
}
