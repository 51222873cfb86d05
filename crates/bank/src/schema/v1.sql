-- Format version 1. Never edit this file: add a migration.

CREATE TABLE bank (
    identity TEXT NOT NULL
);
INSERT INTO bank VALUES (lower(hex(randomblob(16))));

CREATE TABLE variant (
    code INTEGER PRIMARY KEY,
    name TEXT NOT NULL
);
INSERT INTO variant VALUES
    (0, 'classic'), (1, 'diagonal'), (2, 'hyper'), (3, 'killer'), (4, 'samurai');

CREATE TABLE symmetry (
    code INTEGER PRIMARY KEY,
    name TEXT NOT NULL
);
INSERT INTO symmetry VALUES
    (0, 'none'), (1, 'rot180'), (2, 'rot90'), (3, 'mirror'), (4, 'flip'), (5, 'diagonal'),
    (6, 'antidiagonal'), (7, 'both-axes'), (8, 'both-diagonals'), (9, 'full');

CREATE TABLE rung (
    code INTEGER PRIMARY KEY CHECK (code BETWEEN 0 AND 255),
    name TEXT NOT NULL UNIQUE,
    position INTEGER NOT NULL
);

CREATE TABLE level (
    name TEXT NOT NULL PRIMARY KEY,
    up_to TEXT NOT NULL REFERENCES rung (name)
) WITHOUT ROWID;

CREATE TABLE puzzle (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL,
    variant INTEGER NOT NULL,
    givens TEXT NOT NULL,
    cages TEXT,
    solution TEXT NOT NULL,
    form BLOB NOT NULL,
    clues INTEGER NOT NULL,
    symmetry INTEGER NOT NULL,
    hardest INTEGER NOT NULL,
    techniques BLOB NOT NULL,
    effort INTEGER NOT NULL,
    se_tenths INTEGER,
    se_exact INTEGER,
    grader INTEGER NOT NULL
);

CREATE TABLE form (
    form BLOB NOT NULL PRIMARY KEY,
    puzzle INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE drawer (
    number INTEGER PRIMARY KEY,
    cards BLOB NOT NULL
);

CREATE TABLE publication (
    number INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL CHECK (kind IN ('book', 'batch', 'schedule', 'back-catalogue')),
    created TEXT NOT NULL,
    request TEXT NOT NULL,
    puzzles INTEGER NOT NULL DEFAULT 0,
    released INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE placement (
    publication INTEGER NOT NULL REFERENCES publication (number),
    position INTEGER NOT NULL,
    puzzle INTEGER NOT NULL REFERENCES puzzle (number),
    date TEXT,
    slot TEXT,
    released INTEGER NOT NULL CHECK (released IN (0, 1)),
    repeated INTEGER NOT NULL CHECK (repeated IN (0, 1)),
    givens TEXT,
    cages TEXT,
    solution TEXT,
    PRIMARY KEY (publication, position)
) WITHOUT ROWID;

CREATE UNIQUE INDEX placement_by_puzzle ON placement (puzzle, publication);
CREATE UNIQUE INDEX placement_by_date ON placement (publication, date, slot)
    WHERE date IS NOT NULL;

CREATE TRIGGER publish_once BEFORE INSERT ON placement
WHEN NOT new.repeated AND EXISTS (SELECT 1 FROM placement WHERE puzzle = new.puzzle)
BEGIN
    SELECT RAISE(ABORT, 'a puzzle may be published only once');
END;

CREATE TRIGGER count_placed AFTER INSERT ON placement
BEGIN
    UPDATE publication SET puzzles = puzzles + 1, released = released + new.released
    WHERE number = new.publication;
END;

CREATE TRIGGER count_released AFTER UPDATE OF released ON placement
BEGIN
    UPDATE publication SET released = released + new.released - old.released
    WHERE number = new.publication;
END;

CREATE TRIGGER count_withdrawn AFTER DELETE ON placement
BEGIN
    UPDATE publication SET puzzles = puzzles - 1, released = released - old.released
    WHERE number = old.publication;
END;

CREATE TABLE position (
    seed TEXT NOT NULL,
    shard INTEGER NOT NULL,
    next INTEGER NOT NULL,
    PRIMARY KEY (seed, shard)
) WITHOUT ROWID;

CREATE TABLE run (
    started TEXT NOT NULL,
    seed TEXT NOT NULL,
    shard INTEGER NOT NULL,
    version TEXT NOT NULL,
    added INTEGER NOT NULL,
    finished TEXT,
    report TEXT NOT NULL,
    UNIQUE (started, seed, shard)
);

CREATE VIEW puzzles AS
SELECT
    p.id AS id,
    (SELECT name FROM variant WHERE code = p.variant) AS variant,
    p.givens AS puzzle,
    p.solution AS solution,
    p.clues AS clues,
    coalesce((
        SELECT level.name FROM level JOIN rung AS cut ON cut.name = level.up_to
        WHERE cut.position >= (SELECT position FROM rung WHERE code = p.hardest)
        ORDER BY cut.position LIMIT 1
    ), 'extreme') AS level,
    (SELECT name FROM rung WHERE code = p.hardest) AS hardest,
    p.effort AS effort,
    p.se_tenths / 10.0 AS se,
    p.se_exact AS se_exact,
    (SELECT name FROM symmetry WHERE code = p.symmetry) AS symmetry,
    p.cages AS cages,
    p.grader AS grader,
    (
        SELECT name FROM placement JOIN publication ON publication.number = placement.publication
        WHERE placement.puzzle = p.number ORDER BY repeated LIMIT 1
    ) AS publication,
    p.number AS number
FROM puzzle AS p;

CREATE VIEW ledger AS
SELECT
    publication.name AS publication,
    publication.kind AS kind,
    placement.position AS position,
    placement.date AS date,
    placement.slot AS slot,
    placement.released AS released,
    puzzle.id AS id,
    coalesce(placement.givens, puzzle.givens) AS puzzle,
    coalesce(placement.solution, puzzle.solution) AS solution
FROM placement
JOIN publication ON publication.number = placement.publication
JOIN puzzle ON puzzle.number = placement.puzzle;
