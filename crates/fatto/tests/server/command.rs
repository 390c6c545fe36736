//! Starting and stopping.

use std::{
    io::{BufRead, BufReader},
    net::TcpListener,
    process::Stdio,
};

use anyhow::Result;

use crate::support::{Server, Table, fatto, no_challenges};

/// What a server prints as it starts, with no subcommand and `home` as the user's folder.
fn banner(home: &std::path::Path, args: &[&str]) -> Result<String> {
    let mut command = fatto();
    command.args(["--bind", "127.0.0.1:0"]).args(args).env("HOME", home).env("XDG_DATA_HOME", home);
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let lines = BufReader::new(process.stdout.take().unwrap()).lines().map_while(Result::ok);
    let banner = lines.take_while(|line| !line.contains("Ctrl-C")).collect::<Vec<_>>().join("\n");
    process.kill()?;
    process.wait()?;
    Ok(banner)
}

#[test]
fn the_qr_code_never_points_at_localhost() -> Result<()> {
    let home = tempfile::tempdir()?;
    let alone = banner(home.path(), &[])?;
    assert!(alone.contains("http://127.0.0.1:") && alone.contains("no QR code") && !alone.contains('█'));
    assert!(home.path().read_dir()?.next().is_some(), "the database is in the user's data folder");
    let public = banner(home.path(), &["--public-url", "https://games.example"])?;
    assert!(public.contains("https://games.example/") && public.contains('█') && !public.contains('\x1b'));
    Ok(())
}

#[test]
fn a_start_that_fails_says_why() -> Result<()> {
    let taken = TcpListener::bind("127.0.0.1:0")?;
    let taken = taken.local_addr()?.to_string();
    for (flag, value, status, cause) in [
        ("--bind", taken.as_str(), 1, "choose another port with --bind 127.0.0.1:"),
        ("--bind", "127.0.0.1:99999", 2, "like 127.0.0.1:4200"),
        ("--database", "mysql://sara:hunter2@127.0.0.1", 2, "sqlite:PATH"),
        ("--database", "sqlite:/dev/null/fatto.db", 1, "cannot use the database"),
        ("--public-url", "games.example", 2, "like https://"),
        ("--trusted-proxy", "nginx", 2, "like 127.0.0.1"),
        ("--keep", "7", 2, "like 12h"),
        ("--packs", "/dev/null/packs", 1, "cannot read the folder"),
    ] {
        let settings = [("FATTO_BIND", "127.0.0.1:0"), ("FATTO_DATABASE", "sqlite::memory:")];
        let output = fatto().args(["serve", flag, value]).envs(settings).output()?;
        let said = String::from_utf8(output.stderr)?;
        assert!(said.contains(cause) && !said.contains("hunter2"), "{flag}: {said}");
        assert_eq!(output.status.code(), Some(status), "{flag}");
    }
    Ok(())
}

#[test]
fn every_flag_has_an_environment_variable() -> Result<()> {
    let help = String::from_utf8(fatto().args(["serve", "--help"]).output()?.stdout)?;
    let flags = help.lines().filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next());
    let variables: Vec<_> =
        flags.map(|flag| format!("FATTO_{}", flag.to_uppercase().replace('-', "_"))).collect();
    assert!(variables.len() > 4 && variables.iter().all(|variable| help.contains(variable)), "{help}");

    let other = fatto().args(["completions", "bash"]).env("FATTO_BIND", "no address").output()?;
    assert!(other.status.success(), "the server's settings are no concern of other commands");
    Ok(())
}

#[test]
fn sigterm_closes_the_sockets_and_leaves_one_file_with_every_game() -> Result<()> {
    let mut server = Server::start(&[]);
    let mut table = Table::deal(&[&server], no_challenges())?;
    table.play_until(|table| table.seq() > 20)?;
    server.stop();
    let farewell = std::iter::repeat_with(|| table.sockets[0].next()).find_map(Result::err).unwrap();
    assert!(farewell.to_string().contains("Away"), "{farewell}");
    assert!(!server.file("fatto.db-wal").exists());

    server.restart();
    table.seats.connect(&[&server])?.assert_resumes(&table);
    Ok(())
}
