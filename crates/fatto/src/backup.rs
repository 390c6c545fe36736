//! `fatto backup`: copies a SQLite database, also while it is being served.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Context;

use crate::database::DatabaseArg;

const EXAMPLES: &str = "\
Examples:
  fatto backup games.db           Copy the database in your data folder
  fatto backup games.db --database sqlite:/var/lib/fatto/fatto.db

To restore, stop the server, delete the database's -wal and -shm files, and copy
FILE over the database. For PostgreSQL, use pg_dump instead.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Where the copy goes; an earlier backup is replaced, and nothing else
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseArg,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let (database, file) = (args.database.parse()?, args.file.display());
    database.back_up(&args.file).with_context(|| format!("cannot back up {database} to {file}"))?;
    Ok(writeln!(io::stdout(), "Backed up {database} to {file}")?)
}
