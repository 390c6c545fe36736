//! Builds the web client and writes the table of its files that `src/http/assets.rs` includes.

mod vite;

use std::{
    env,
    fmt::Write as _,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Write as _},
    path::{Path, PathBuf},
};

use flate2::{Compression, write::GzEncoder};

/// Each file's path under some folder, with `/` between its parts, and its bytes.
type Files = Vec<(String, Vec<u8>)>;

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
    embed(&bundle, &out)
}

fn embed(bundle: &Files, out: &Path) -> io::Result<()> {
    let mut table = String::from("&[\n");
    for (index, (path, plain)) in bundle.iter().enumerate() {
        let include = |extension: &str, bytes: &[u8]| {
            let file = format!("asset-{index}.{extension}");
            fs::write(out.join(&file), bytes)?;
            io::Result::Ok(format!("include_bytes!({file:?})"))
        };
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(plain)?;
        let packed = encoder.finish()?;
        // Fonts and pictures are compressed already.
        let gzip = match packed.len() < plain.len() * 9 / 10 {
            true => format!("Some({})", include("gz", &packed)?),
            false => "None".to_owned(),
        };
        let etag = format!("W/\"{}\"", fingerprint(plain));
        let plain = include("plain", plain)?;
        writeln!(table, "Asset {{ path: {path:?}, etag: {etag:?}, plain: {plain}, gzip: {gzip} }},")
            .map_err(io::Error::other)?;
    }
    fs::write(out.join("assets.rs"), table + "]")
}

fn read_folder(folder: &Path) -> io::Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        files.extend(read_entry(&entry?)?);
    }
    files.sort();
    Ok(files)
}

fn read_entry(entry: &fs::DirEntry) -> io::Result<Files> {
    let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
    if !path.is_dir() {
        return Ok(vec![(name, fs::read(path)?)]);
    }
    Ok(read_folder(&path)?.into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)).collect())
}

fn fingerprint(value: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
