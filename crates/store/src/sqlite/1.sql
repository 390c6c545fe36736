CREATE TABLE rooms (
    -- Never reused, or an old lease could fit a new room.
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    code     TEXT    NOT NULL UNIQUE,
    epoch    INTEGER NOT NULL,
    -- Unix milliseconds.
    updated  INTEGER NOT NULL,
    -- What `updated` was when expiry last looked. Indexing this instead keeps moves off the index.
    swept    INTEGER NOT NULL,
    snapshot TEXT    NOT NULL
);
CREATE INDEX rooms_by_swept ON rooms (swept);

CREATE TABLE history (
    room  INTEGER NOT NULL,
    seq   INTEGER NOT NULL,
    entry TEXT    NOT NULL,
    PRIMARY KEY (room, seq)
) WITHOUT ROWID;

-- Written to learn whether the disk takes writes.
CREATE TABLE probe (id INTEGER PRIMARY KEY, filler BLOB NOT NULL);
