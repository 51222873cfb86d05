-- Makes a bank of format 2 look like the current format to one connection. The file is not changed.

CREATE TEMP VIEW puzzle AS SELECT *, NULL AS marks, NULL AS extra FROM main.puzzle;
CREATE TEMP VIEW placement AS
SELECT publication, position, puzzle, date, slot, released, repeated, givens, cages, regions,
    NULL AS marks, 0 AS growth, released AND date IS NOT NULL AS served,
    coalesce(solution, (SELECT solution FROM main.puzzle WHERE number = old.puzzle)) AS solution
FROM main.placement AS old;

CREATE TEMP VIEW withdrawal AS
SELECT *, 1 AS times FROM main.withdrawal AS old WHERE NOT EXISTS (
    SELECT 1 FROM main.placement JOIN main.publication ON number = placement.publication
    WHERE placement.puzzle = old.puzzle AND name = old.publication
);

CREATE TEMP VIEW publication AS SELECT *, 0 AS is_running FROM main.publication;
