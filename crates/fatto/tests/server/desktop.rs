//! When a start opens the browser, for which a script stands in.

use std::{
    fs::{self, File, Permissions},
    io::{self, BufRead, BufReader, Read},
    os::unix::fs::PermissionsExt,
    process::{Command, Stdio},
};

use anyhow::{Context, Result};
use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

use crate::support::{eventually, fatto};

/// The end that the test reads, and the end that the server writes.
type Output = (Box<dyn Read>, Stdio);

fn terminal() -> Result<Output> {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let screen = openpt(flags)?;
    unlockpt(&screen)?;
    let output = ioctl_tiocgptpeer(&screen, flags)?;
    Ok((Box::new(File::from(screen)), output.into()))
}

fn pipe() -> Result<Output> {
    let (reader, writer) = io::pipe()?;
    Ok((Box::new(reader), writer.into()))
}

/// Runs a server until it says where it is, and returns that address.
fn start(command: &mut Command, (reader, output): Output) -> Result<String> {
    let mut process = command.stdout(output).stderr(Stdio::null()).spawn()?;
    command.stdout(Stdio::null());
    let mut line = String::new();
    let read = BufReader::new(reader).read_line(&mut line);
    process.kill()?;
    process.wait()?;
    read?;
    Ok(line.split_whitespace().last().context("the server said nothing")?.to_owned())
}

#[test]
fn only_a_bare_start_at_a_desktop_opens_the_browser() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (browser, opened) = (folder.path().join("xdg-open"), folder.path().join("opened"));
    fs::write(&browser, format!("#!/bin/sh\necho \"$1\" >>'{}'\n", opened.display()))?;
    fs::set_permissions(&browser, Permissions::from_mode(0o755))?;
    let at_a_desktop = || {
        let mut command = fatto();
        command.env_clear().env("PATH", folder.path()).env("DISPLAY", ":nowhere");
        command.envs([("FATTO_BIND", "127.0.0.1:0"), ("FATTO_DATABASE", "sqlite::memory:")]);
        command
    };

    start(at_a_desktop().arg("serve"), terminal()?)?;
    start(at_a_desktop().env("SSH_CONNECTION", "127.0.0.1 50000 127.0.0.1 22"), terminal()?)?;
    start(at_a_desktop().env_remove("DISPLAY"), terminal()?)?;
    start(&mut at_a_desktop(), pipe()?)?;
    let address = start(&mut at_a_desktop(), terminal()?)?;

    eventually(|| fs::read_to_string(&opened).is_ok_and(|all| all.contains(&address)));
    assert_eq!(fs::read_to_string(&opened)?, format!("{address}\n"));
    Ok(())
}
