//! `fatto-wasm-build TARGET_DIR OUT_DIR` writes `engine.js` and `engine_bg.wasm`.
//!
//! It is a program of its own so that only those who have the WebAssembly target compile the binder.

use std::{env, error::Error, path::PathBuf, process::Command};

use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

fn main() -> Result<(), Box<dyn Error>> {
    let [target_dir, out] = &env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] else {
        return Err("usage: fatto-wasm-build TARGET_DIR OUT_DIR".into());
    };
    let built = Command::new(env!("CARGO"))
        .args(["build", "--locked", "--profile", "wasm", "--target", TARGET, "--manifest-path"])
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../wasm/Cargo.toml"))
        .arg("--target-dir")
        .arg(target_dir)
        .status()?;
    if !built.success() {
        return Err("the engine did not compile".into());
    }
    Bindgen::new()
        .input_path(target_dir.join(TARGET).join("wasm/fatto_wasm.wasm"))
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out)?;
    Ok(())
}
