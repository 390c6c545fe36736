//! A real PostgreSQL in a temporary folder, on loopback. The cluster tests use this file too.

use std::{
    env, fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    os::unix::{fs::chown, process::CommandExt},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::atomic::{AtomicU32, Ordering},
};

const MISSING: &str = "these tests need PostgreSQL's server programs (initdb, pg_ctl): \
    `sudo apt install postgresql` on Debian or Ubuntu, `brew install postgresql` on macOS";

pub(crate) struct Postgres {
    programs: PathBuf,
    pub(crate) folder: PathBuf,
    port: u16,
    /// PostgreSQL refuses to run as root.
    user: Option<u32>,
    /// Stops the server and removes its folder when its input closes, so also if the tests are killed.
    undertaker: Option<Child>,
}

/// A transaction that stays open until this is dropped.
pub(crate) struct Held(Child);

impl Postgres {
    /// `prepare` is given the server before its first start.
    pub(crate) fn start(prepare: impl FnOnce(&Postgres)) -> Self {
        let uid = |user: &[&str]| output(Command::new("id").arg("-u").args(user)).parse::<u32>().unwrap();
        let user = (uid(&[]) == 0).then(|| uid(&["nobody"]));
        let folder = tempfile::Builder::new().prefix("fatto-postgres").tempdir().unwrap().keep();
        chown(&folder, user, None).unwrap();
        let mut postgres = Postgres { programs: programs(), folder, port: 0, user, undertaker: None };

        let mut undertaker = postgres.as_its_user("sh");
        undertaker.args(["-c", r#"read _; "$0" stop --mode immediate; cd /; rm -rf "$PGDATA""#]);
        undertaker.arg(postgres.programs.join("pg_ctl")).process_group(0);
        undertaker.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        postgres.undertaker = Some(undertaker.spawn().unwrap());

        let options = ["--auth=trust", "--username=fatto", "--encoding=UTF8", "--locale=C", "--no-sync"];
        output(postgres.program("initdb").args(options));
        prepare(&postgres);
        loop {
            postgres.port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
            if postgres.control("start") {
                return postgres;
            }
            // PostgreSQL cannot pick a port, and someone else can take one after we found it free.
            let log = postgres.folder.join("log");
            let said = fs::read_to_string(&log).unwrap();
            assert!(said.contains("Address already in use"), "{said}");
            fs::remove_file(log).unwrap();
        }
    }

    /// Makes an empty database and returns its URL.
    pub(crate) fn new_database(&self) -> String {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let server = format!("postgres://fatto@127.0.0.1:{}", self.port);
        let name = format!("test{}", COUNT.fetch_add(1, Ordering::Relaxed));
        self.sql(&format!("{server}/postgres"), &format!("CREATE DATABASE {name}"));
        format!("{server}/{name}")
    }

    pub(crate) fn sql(&self, database: &str, statement: &str) -> String {
        output(self.program("psql").args(["-XAt", "--dbname", database, "--command", statement]))
    }

    /// Returns once `statement` has run.
    pub(crate) fn hold(&self, database: &str, statement: &str) -> Held {
        let mut psql = self.program("psql");
        psql.args(["-XAtq", "--set=ON_ERROR_STOP=1", "--dbname", database]);
        let mut psql = psql.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        writeln!(psql.stdin.as_ref().unwrap(), "BEGIN; {statement}; SELECT 'held';").unwrap();
        assert_eq!(BufReader::new(psql.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap(), "held");
        Held(psql)
    }

    /// Has PL/pgSQL `statement` run as each change of a room is committed, with the room as `new`.
    pub(crate) fn on_commit_of_a_move(&self, database: &str, statement: &str) {
        let trigger = format!(
            "CREATE FUNCTION fault() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {statement}; RETURN new; END $$;
             CREATE CONSTRAINT TRIGGER fault AFTER UPDATE OF snapshot ON fatto_rooms INITIALLY DEFERRED
             FOR EACH ROW EXECUTE FUNCTION fault()"
        );
        self.sql(database, &trigger);
    }

    /// `start`, or `stop`, which is as abrupt as a crash. Returns whether it worked.
    pub(crate) fn control(&self, action: &str) -> bool {
        let options = format!("-p {} -h 127.0.0.1 -k '' -c fsync=off -c shared_buffers=16MB", self.port);
        let mut pg_ctl = self.program("pg_ctl");
        pg_ctl.args([action, "--wait", "--mode=immediate", "--log=log", "-o", &options]);
        pg_ctl.output().unwrap().status.success()
    }

    pub(crate) fn as_its_user(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.folder).env("PGDATA", &self.folder).env("HOME", &self.folder);
        if let Some(user) = self.user {
            command.uid(user);
        }
        command
    }

    fn program(&self, name: &str) -> Command {
        self.as_its_user(self.programs.join(name))
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        let _ = writeln!(self.0.stdin.as_ref().unwrap(), "ROLLBACK;");
        let _ = self.0.wait();
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        // Waiting closes its input first.
        self.undertaker.as_mut().map(Child::wait);
    }
}

/// What a command that must succeed prints.
pub(crate) fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

fn programs() -> PathBuf {
    let debian = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let path = env::var_os("PATH").unwrap_or_default();
    let mut folders = debian.map(|version| version.path().join("bin")).chain(env::split_paths(&path));
    folders.find(|folder| folder.join("initdb").exists()).expect(MISSING)
}
