-- Makes a bank of format 1 look like the current format to one connection. The file is not changed.

CREATE TEMP VIEW puzzle AS SELECT *, NULL AS regions, NULL AS marks, NULL AS extra FROM main.puzzle;
CREATE TEMP VIEW placement AS
SELECT publication, position, puzzle, date, slot, released, repeated, givens, cages, NULL AS regions,
    NULL AS marks, 0 AS growth, released AND date IS NOT NULL AS served,
    coalesce(solution, (SELECT solution FROM main.puzzle WHERE number = old.puzzle)) AS solution
FROM main.placement AS old;
CREATE TEMP VIEW publication AS
SELECT *, NULL AS title, NULL AS feed_mark, 0 AS is_running FROM main.publication;

CREATE TEMP VIEW stock_index (block, entries) AS SELECT number, cards FROM drawer;

CREATE TEMP VIEW id_index (block, entries) AS
SELECT drawer.number, (
    SELECT CAST(coalesce(group_concat(substr(id, 1, 8), ''), '') AS BLOB) FROM main.puzzle
    WHERE puzzle.number BETWEEN drawer.number * 4096 + 1 AND drawer.number * 4096 + 4096
) FROM drawer;

CREATE TEMP VIEW level (position, name, up_to, effort_up_to, variant) AS
SELECT position, level.name, up_to, NULL, NULL FROM main.level JOIN rung ON rung.name = up_to;

CREATE TEMP VIEW withdrawal (publication, puzzle, times) AS SELECT NULL, NULL, NULL WHERE 0;
CREATE TEMP VIEW retirement (puzzle, time, reason) AS SELECT NULL, NULL, NULL WHERE 0;
