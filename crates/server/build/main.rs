//! Builds the web client and lays out its files, plain and compressed, for `src/http/assets.rs` to embed.

mod engine;
mod files;
mod vite;

use std::{
    env,
    io::{self, Write as _},
    path::{Path, PathBuf},
};

use flate2::{Compression, write::GzEncoder};

use files::{Files, read_folder, replace_folder};

fn main() {
    if let Err(error) = run() {
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
}

fn run() -> io::Result<()> {
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("Cargo sets it"));
    let (here, out) = (folder("CARGO_MANIFEST_DIR"), folder("OUT_DIR"));
    let (staged, web) = (here.join("client"), here.join("../../web"));
    // A packaged crate carries the client ready built, and so needs no Node.
    let bundle = if staged.join("index.html").exists() {
        if web.join("package.json").exists() {
            println!("cargo::warning=using the client staged in {}, not web/", staged.display());
        }
        println!("cargo::rerun-if-changed={}", staged.display());
        read_folder(&staged)?
    } else {
        vite::build(&web, &out)?
    };
    lay_out(&bundle, &out)
}

fn lay_out(bundle: &Files, out: &Path) -> io::Result<()> {
    let mut gzipped = Files::new();
    for (path, plain) in bundle {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(plain)?;
        // Fonts and pictures are compressed already.
        let packed = Some(encoder.finish()?).filter(|packed| packed.len() < plain.len() * 9 / 10);
        gzipped.extend(packed.map(|packed| (path.clone(), packed)));
    }
    replace_folder(&out.join("plain"), bundle)?;
    replace_folder(&out.join("gzip"), &gzipped)
}
