-- What formats 1 and 2 both lack. A reader finds these empty.

CREATE TEMP TABLE replacement (old, publication, new, solution);
CREATE TEMP TABLE set_aside (puzzle INTEGER PRIMARY KEY, twin);
CREATE TEMP TABLE due (publication, slot, weekday, first, last);
CREATE TEMP TABLE exhausted (selector, blocks);
CREATE TEMP TABLE upkeep (task, time);
CREATE TEMP TABLE restore (size);

-- Filling this reads the whole ledger, so it waits for the one reader that needs it: a draft.
CREATE TEMP TABLE published_solution (solution, puzzle);
CREATE INDEX temp.published_by_solution ON published_solution (solution);
