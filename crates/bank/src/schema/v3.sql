-- Format version 3. Once it is released, never edit this file: add a migration.

DROP VIEW IF EXISTS puzzles;
DROP VIEW IF EXISTS ledger;

-- One text holds the marks of every rule, and one the fields that came with an imported puzzle.
ALTER TABLE puzzle ADD COLUMN marks TEXT;
ALTER TABLE puzzle ADD COLUMN extra TEXT;
ALTER TABLE placement ADD COLUMN marks TEXT;

-- Earlier formats did not tell a day that a site wrote from one that was only released.
ALTER TABLE placement ADD COLUMN served INTEGER NOT NULL DEFAULT 0;

-- In a book, how many times it had grown when this puzzle came. A smaller count undoes the last growth.
ALTER TABLE placement ADD COLUMN growth INTEGER NOT NULL DEFAULT 0;

-- Every placement has its solution from here on. Only published solutions are indexed, so storing
-- a puzzle costs no more.
UPDATE placement SET
    served = released AND date IS NOT NULL,
    solution = coalesce(solution, (SELECT solution FROM puzzle WHERE number = placement.puzzle));
CREATE INDEX placement_by_solution ON placement (solution);
UPDATE placement SET repeated = 1 WHERE NOT released AND EXISTS (
    SELECT 1 FROM placement AS other
    WHERE other.solution = placement.solution AND other.puzzle != placement.puzzle
);

CREATE TABLE replacement (
    old INTEGER NOT NULL REFERENCES puzzle (number),
    publication TEXT NOT NULL,
    new INTEGER NOT NULL REFERENCES puzzle (number),
    solution TEXT NOT NULL,
    UNIQUE (old, publication)
);
CREATE INDEX replacement_by_solution ON replacement (solution);

CREATE VIEW published_solution (solution, puzzle) AS
SELECT solution, puzzle FROM placement UNION ALL SELECT solution, old FROM replacement;

CREATE TABLE set_aside (
    puzzle INTEGER PRIMARY KEY REFERENCES puzzle (number),
    twin INTEGER NOT NULL REFERENCES puzzle (number)
);
CREATE INDEX set_aside_by_twin ON set_aside (twin);

-- Of two copies of a bank, the one with the higher count knows of a later withdrawal.
-- Earlier formats kept no count, so a puzzle that came back counts as never withdrawn.
ALTER TABLE withdrawal ADD COLUMN times INTEGER NOT NULL DEFAULT 1;
DELETE FROM withdrawal WHERE EXISTS (
    SELECT 1 FROM placement JOIN publication ON number = placement.publication
    WHERE placement.puzzle = withdrawal.puzzle AND name = withdrawal.publication
);

-- Whether a batch has been appended to. Two copies of such a batch are one, however they differ.
ALTER TABLE publication ADD COLUMN is_running INTEGER NOT NULL DEFAULT 0;

CREATE TABLE due (
    publication INTEGER NOT NULL REFERENCES publication (number),
    slot TEXT NOT NULL,
    weekday INTEGER NOT NULL,
    first TEXT NOT NULL,
    last TEXT NOT NULL,
    PRIMARY KEY (publication, slot, weekday)
) WITHOUT ROWID;

-- For a selector, a bit for each block of the stock index that has no stock for it. It only saves time.
CREATE TABLE exhausted (
    selector TEXT NOT NULL UNIQUE,
    blocks BLOB NOT NULL
);

CREATE TABLE upkeep (
    task TEXT NOT NULL PRIMARY KEY,
    time TEXT NOT NULL
) WITHOUT ROWID;

-- A snapshot of an earlier format gets this table before it is migrated.
CREATE TABLE IF NOT EXISTS restore (size INTEGER NOT NULL);

CREATE VIEW puzzles AS
SELECT
    p.id AS id,
    (SELECT name FROM variant WHERE code = p.variant) AS variant,
    p.givens AS puzzle,
    p.solution AS solution,
    p.clues AS clues,
    (
        SELECT name FROM level_limit AS cut
        WHERE cut.variant = p.variant AND cut.effort >= p.effort
            AND cut.rung_position >= (SELECT position FROM rung WHERE code = p.hardest)
        ORDER BY cut.position LIMIT 1
    ) AS level,
    (SELECT name FROM rung WHERE code = p.hardest) AS hardest,
    p.effort AS effort,
    p.se_tenths / 10.0 AS se,
    p.se_exact AS se_exact,
    (SELECT name FROM symmetry WHERE code = p.symmetry) AS symmetry,
    p.cages AS cages,
    p.grader AS grader,
    -- Programs take NULL to mean "in stock", which a puzzle that is out of use is not.
    coalesce(
        (
            SELECT name FROM placement JOIN publication ON number = placement.publication
            WHERE placement.puzzle = p.number ORDER BY repeated LIMIT 1
        ),
        (SELECT '' FROM retirement WHERE puzzle = p.number),
        (SELECT '' FROM set_aside WHERE puzzle = p.number)
    ) AS publication,
    p.number AS number,
    p.regions AS regions,
    (SELECT time FROM retirement WHERE puzzle = p.number) AS retired,
    p.marks AS marks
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
    coalesce(placement.solution, puzzle.solution) AS solution,
    (SELECT name FROM variant WHERE code = puzzle.variant) AS variant,
    coalesce(placement.cages, puzzle.cages) AS cages,
    coalesce(placement.regions, puzzle.regions) AS regions,
    coalesce(placement.marks, puzzle.marks) AS marks
FROM placement
JOIN publication ON publication.number = placement.publication
JOIN puzzle ON puzzle.number = placement.puzzle;
