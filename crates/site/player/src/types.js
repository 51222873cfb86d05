/**
 * What a page tells the player. `page_data.rs` writes it.
 *
 * A cell is its offset in the puzzle's text. A set of digits is a mask: see `digits.js`.
 *
 * @typedef {object} PageData
 * @property {Record<string, string>} phrases See `words.js`.
 * @property {Record<string, Layout>} layouts By name.
 * @property {Alphabet[]} alphabets
 * @property {Record<string, Record<string, [name: string, lesson: string]>>} lessons By variant,
 *   and then by technique.
 * @property {Pattern[]} patterns
 * @property {number[][]} tables For each first digit of a pair, those that the second may be.
 * @property {Puzzle[]} puzzles
 *
 * @typedef {object} Alphabet Each list has an item for each digit.
 * @property {string[]} symbols What it is called, and without pictures, what is shown.
 * @property {string[]} keys What to type for it.
 * @property {(string | null)[]} pictures As `data:` addresses.
 *
 * @typedef {object} Layout
 * @property {number} side The width of the square that the board fits in.
 * @property {number} margin The room above and left of it for marks, in cells.
 * @property {number[]} grids The top-left cell of each grid.
 * @property {[kind: string, name: string, cells: number[]][]} houses
 * @property {string} thin SVG path data for the lines between cells. A cell is 1 unit.
 * @property {string} thick The same for the borders of boxes or regions.
 * @property {string} windows
 * @property {PackedClue[]} clues Those that every puzzle of the variant has.
 *
 * @typedef {object} House Cells that hold each digit once.
 * @property {string} kind
 * @property {string} name
 * @property {number[]} cells
 *
 * @typedef {object} Clue Something that a puzzle asks of some cells, beyond their houses.
 * @property {Site} site
 * @property {string | null} phraseGroup That of its words. A cage has the player's own.
 * @property {number | null} sum The number that it shows.
 * @property {number[]} cells
 * @property {Constraint[]} constraints What it amounts to.
 * @property {Shape[]} shapes Its drawing, from the corner of its first cell.
 * @property {boolean} isOnTop Whether that goes over the grid's lines.
 * @property {number} breadth Broader drawings go under thinner ones.
 *
 * @typedef {"cage" | "cell" | "edge" | "line" | "outside" | "absence" | "move"} Site A cage; the
 *   place of a mark; two neighbours with no mark between them; or two cells a chess move apart.
 *
 * @typedef {object} Constraint See `constraints.js`.
 * @property {string} type
 * @property {number[]} cells
 * @property {number} value A total, or the digits that are allowed.
 * @property {number[]} table A pair's.
 *
 * @typedef {[tag: string, attributes: Record<string, string | number>, text?: string]} Shape
 *
 * @typedef {[Site, string | null, number | null, PackedConstraint[], Shape[]?, boolean?, number?]}
 *   Pattern What clues share that differ only in their cells. See `clues.js`.
 *
 * @typedef {[type: string, places: number[], value: number]} PackedConstraint
 *
 * @typedef {[pattern: number, ...cells: number[]]} PackedClue
 *
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {string} anchor Its name in the page's address.
 * @property {string} caption
 * @property {string} variant
 * @property {string} level With the variant, what its time is counted under.
 * @property {string} kind The same for the reader: `Hard Killer`.
 * @property {string} rules What every Sudoku asks, with this one's digits.
 * @property {string} variantRules What this one adds.
 * @property {string} layout
 * @property {number} alphabet
 * @property {string} puzzle The digits as 1 to 9 and A to G, whatever the symbols.
 * @property {string} solution
 * @property {PackedClue[]} clues
 * @property {string} outlines SVG path data for the cages.
 * @property {PackedStep[]} steps The grader's steps in order, without those that the player finds.
 *
 * @typedef {[cell: number, digit: number]} Candidate
 *
 * @typedef {object} Step
 * @property {string} technique
 * @property {string[]} reason The argument in paragraphs, short of what to place or remove.
 * @property {Candidate[]} place
 * @property {Candidate[]} remove
 * @property {number[]} cells The cells that prove it.
 * @property {Candidate[]} candidates The candidates that make up the pattern.
 * @property {Clue[]} clues The marks that it rests on.
 * @property {number[]} houses Indices into the layout's houses.
 * @property {[from: Candidate, to: Candidate, strong: boolean][]} links
 *
 * @typedef {Omit<Step, "reason"> & GraderProof} GraderStep A step on the board that the grader had.
 *
 * @typedef {[string, GraderStep["reason"], ...number[][]]} PackedStep See `steps.js`.
 *
 * @typedef {object} GraderProof
 * @property {(string | Remainder)[]} reason
 * @property {number[]} filled Those of the step's cells that had their digits by then.
 *
 * @typedef {object} Remainder What the rule of 45 says about some houses.
 * @property {string} houses Their names.
 * @property {number[]} area Their cells.
 * @property {number[]} innies The cells inside that the cages leave over.
 * @property {number[]} outies The cells outside that the cages stick out into.
 */

/**
 * Where a page stands in its publication. `edition.rs` writes it.
 *
 * @typedef {object} Edition
 * @property {string} publication What the reader's results are kept under.
 * @property {string} root The way from the page to the site's top folder.
 * @property {string | null} date The page's day, or on the archive the latest. A book has none.
 * @property {string | null} previous The day before it that has puzzles.
 * @property {"front" | "newest" | "fixed"} kind A front page always shows the latest day. The dated
 *   page of that day is the newest. No new day concerns any other page.
 * @property {EarlierPuzzle[]} earlier On a front page, those of the last few days, newest first.
 *
 * @typedef {object} EarlierPuzzle
 * @property {string} id
 * @property {string} anchor
 * @property {string} title
 * @property {string} date
 * @property {string} day The date in words.
 */

/**
 * What the player has done.
 *
 * @typedef {object} Contents Those of one cell.
 * @property {number} digit 0 for none.
 * @property {number} notes Its candidates, as noted. Under a digit they are kept, unseen.
 * @property {number} erased Notes that were taken out, and that automatic candidates leave out.
 * @property {number} told The digits that hints have ruled out.
 * @property {number} corner Corner notes, which mean what the player likes. Hints do not read them.
 * @property {number} colour 0 for none.
 *
 * @typedef {"digit" | "notes" | "corner" | "colour"} Layer What a key of the pad can write.
 *
 * @typedef {{ cell: number, before: Contents, after: Contents }[]} Move
 *
 * @typedef {object} Sitting
 * @property {number} seconds
 * @property {number} hints
 * @property {number} checks
 * @property {boolean} checkedAsTyped
 * @property {boolean} paused
 * @property {Layer} mode What the pad writes.
 *
 * @typedef {Sitting & { contents: Contents[], past: Move[], future: Move[] }} Progress
 */

export {};
