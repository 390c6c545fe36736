CREATE TABLE rooms (
    -- Never reused, or an old lease could fit a new room.
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    code     TEXT    NOT NULL UNIQUE,
    epoch    INTEGER NOT NULL,
    -- Unix milliseconds.
    updated  INTEGER NOT NULL,
    -- What `updated` was when expiry last looked. Indexing this instead keeps moves off the index.
    swept    INTEGER NOT NULL,
    snapshot TEXT    NOT NULL,
    -- The latest history entries, each after its length as four little-endian bytes. They stay here while
    -- the row fits in a page, so that most moves write that page and no other.
    recent   BLOB    NOT NULL
);
CREATE INDEX rooms_by_swept ON rooms (swept);

-- Older entries, in the same form, by rising id.
CREATE TABLE history (id INTEGER PRIMARY KEY, room INTEGER NOT NULL, entries BLOB NOT NULL);
CREATE INDEX history_by_room ON history (room);

-- Written to learn whether the disk takes writes.
CREATE TABLE probe (id INTEGER PRIMARY KEY, filler BLOB NOT NULL);
