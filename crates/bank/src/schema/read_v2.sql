-- Makes a bank of format 2 look like the current format to one connection. The file is not changed.

CREATE TEMP VIEW placement AS
SELECT publication, position, puzzle, date, slot, released, repeated, givens, cages, regions,
    released AND date IS NOT NULL AS served,
    coalesce(solution, (SELECT solution FROM main.puzzle WHERE number = old.puzzle)) AS solution
FROM main.placement AS old;
CREATE TEMP VIEW withdrawal AS SELECT *, 1 AS times FROM main.withdrawal;
