CREATE TABLE fatto_nodes (
    id      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    address text        NOT NULL,
    seen    timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE fatto_rooms (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code     text        NOT NULL UNIQUE,
    -- A room is free when its owner has no row in fatto_nodes.
    owner    bigint      NOT NULL,
    epoch    bigint      NOT NULL DEFAULT 1,
    updated  timestamptz NOT NULL DEFAULT now(),
    -- What `updated` was when expiry last looked. Indexing this instead keeps moves off the index.
    swept    timestamptz NOT NULL DEFAULT now(),
    snapshot text        NOT NULL
) WITH (fillfactor = 50);
CREATE INDEX fatto_rooms_by_swept ON fatto_rooms (swept);

CREATE TABLE fatto_history (
    room  bigint NOT NULL REFERENCES fatto_rooms ON DELETE CASCADE,
    seq   bigint NOT NULL,
    entry text   NOT NULL,
    PRIMARY KEY (room, seq)
);
