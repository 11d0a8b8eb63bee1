-- Every run that has ended. `day` is the UTC day that it counts for.
CREATE TABLE runs (
    serial INTEGER PRIMARY KEY AUTOINCREMENT,
    id     TEXT    NOT NULL UNIQUE,
    board  TEXT    NOT NULL,
    rules  INTEGER NOT NULL,
    player TEXT    NOT NULL,
    name   TEXT    NOT NULL,
    score  INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    at_ms  INTEGER NOT NULL,
    day    INTEGER NOT NULL,
    replay TEXT    NOT NULL
) STRICT;
CREATE INDEX runs_by_player ON runs (player, board);

-- One board over one stretch of days.
CREATE TABLE ladders (
    id        INTEGER PRIMARY KEY,
    board     TEXT    NOT NULL,
    rules     INTEGER NOT NULL,
    first_day INTEGER NOT NULL,
    last_day  INTEGER NOT NULL,
    UNIQUE (board, rules, first_day, last_day)
) STRICT;

-- Each player's best on each ladder. The low 32 bits of `key` are the run's serial.
CREATE TABLE rungs (
    ladder INTEGER NOT NULL,
    key    INTEGER NOT NULL,
    player TEXT    NOT NULL,
    PRIMARY KEY (ladder, key)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX rungs_by_player ON rungs (player, ladder);

-- How many rungs have `key >> shift = prefix`.
CREATE TABLE tallies (
    ladder INTEGER NOT NULL,
    shift  INTEGER NOT NULL,
    prefix INTEGER NOT NULL,
    count  INTEGER NOT NULL,
    PRIMARY KEY (ladder, shift, prefix)
) STRICT, WITHOUT ROWID;

CREATE TABLE secret (bytes BLOB NOT NULL) STRICT;
INSERT INTO secret VALUES (randomblob(32));
