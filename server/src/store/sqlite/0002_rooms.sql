-- Every live room, as it was last saved.
CREATE TABLE rooms (
    code        INTEGER PRIMARY KEY,
    saved_at_ms INTEGER NOT NULL,
    snapshot    TEXT    NOT NULL
) STRICT;
