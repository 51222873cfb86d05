//! Three puzzles, spelt in every way that is read.

use std::io::Cursor;

use gridsmith_board::{Puzzle, Variant};
use gridsmith_formats::{Item, ReadOptions, Reader};
use serde_json::{Value, json};

/// It starts with blanks, and its eighth row is empty, which some spellings make look like a border.
pub const A: &str =
    "....5.1...754.26....6.....2.4238.....83.....57...2..1......8971.........6.....5..";
pub const B: &str =
    ".2..716...9....4....16.9..2.3....27.8.62...3.4...8......713...........6.....9....";
pub const C: &str =
    "...6..4....9.......68.......9...1....13862..7....97.43....1.3......3...81...7..92";
pub const B_SOLVED: &str =
    "328471695695328417741659382139564278856217934472983156267135849983742561514896723";
pub const C_SOLVED: &str =
    "271689435549723681368154279795341826413862957682597143827915364954236718136478592";

pub fn read_with(bytes: impl Into<Vec<u8>>, options: ReadOptions) -> Vec<Item> {
    Reader::new(Cursor::new(bytes.into()), options).unwrap().map(Result::unwrap).collect()
}

pub fn read(bytes: impl Into<Vec<u8>>) -> Vec<Item> {
    read_with(bytes, ReadOptions::default())
}

pub fn puzzles(bytes: impl Into<Vec<u8>>) -> Vec<Result<Puzzle, String>> {
    read(bytes).into_iter().map(|item| item.puzzle).collect()
}

pub fn classic(texts: &[&str]) -> Vec<Result<Puzzle, String>> {
    texts.iter().map(|text| Ok(Puzzle::parse(Variant::CLASSIC, text).unwrap())).collect()
}

/// The only item's error.
#[track_caller]
pub fn refusal(text: &str) -> String {
    let mut items = puzzles(text);
    assert_eq!(items.len(), 1, "{items:?} from {text:.300}");
    items.remove(0).expect_err(text)
}

pub fn zeros(puzzle: &str) -> String {
    puzzle.replace('.', "0")
}

/// Pours the cells into the question marks of a template.
pub fn pour(template: &str, puzzle: &str) -> String {
    let mut cells = puzzle.chars();
    template.chars().map(|c| if c == '?' { cells.next().unwrap() } else { c }).collect()
}

/// A grid with this row template, and this line between bands.
pub fn grid(puzzle: &str, row: &str, rule: &str) -> String {
    pour(&vec![format!("{row}\n").repeat(3); 3].join(rule), puzzle)
}

pub fn compact(puzzle: &str) -> String {
    grid(puzzle, "?????????", "")
}

fn starred(puzzle: &str) -> String {
    format!(
        " *-----------*\n{} *-----------*\n\n",
        grid(puzzle, " |???|???|???|", " |---+---+---|\n")
    )
}

pub fn rows(puzzle: &str, cell: impl Fn(u8) -> Value) -> Value {
    let digits = zeros(puzzle).into_bytes();
    digits
        .chunks(9)
        .map(|row| row.iter().map(|digit| cell(digit - b'0')).collect::<Value>())
        .collect()
}

pub fn ipuz(puzzle: &str) -> Value {
    json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/sudoku#1"],
        "puzzle": rows(puzzle, Value::from),
    })
}

pub fn fpuzzles(puzzle: &str) -> Value {
    let cell = |d| if d == 0 { json!({"value": 5}) } else { json!({"value": d, "given": true}) };
    json!({"size": 9, "title": "Café", "grid": rows(puzzle, cell), "antiknight": false})
}

pub fn packed(document: &Value) -> String {
    lz_str::compress_to_base64(&document.to_string())
}

fn saved_game(puzzle: &str) -> String {
    let record = |c| if c == '.' { "5|1,2,|1|".to_owned() } else { format!("{c}|-|0|") };
    format!(
        "<game state='1' data='version: 1\n{}'/>\n",
        puzzle.chars().map(record).collect::<String>()
    )
}

fn each(spell: impl Fn(&str) -> String) -> String {
    [A, B, C].map(spell).concat()
}

/// Files that each hold `A`, `B` and `C`.
pub fn files() -> Vec<String> {
    [line_files(), grid_files(), tables(), documents()].concat()
}

pub fn line_files() -> Vec<String> {
    let mut files = vec![
        format!("My 100 best, 2024\n\n# notes\n{A}\n   \n{B}  \n\t{C}"),
        format!("{}\n{B}\n{C}\n\u{1a}", zeros(A)),
        format!("<!-- a comment -->\nDate,2030-01-01 12:00\n=====\n{A}\n{B}\n{C}\n"),
        format!("```\n{A}\n\u{feff}{B}\n{C}\n```\n"),
        each(|p| format!("109246054e33 {}  7.2\n", zeros(p))),
        each(|p| format!("123456789012 {} 7.2\n", zeros(p))),
        each(|p| format!("\"{p}\"\n")),
        each(|p| format!("p1 {} easy\n", pour(&"?????????/".repeat(9), p))),
        each(|p| format!("170,{}\n", pour(&"?,".repeat(81), &zeros(p)))),
        each(|p| pour(&"????????? ".repeat(9), p) + "\n"),
        each(|p| pour(&"?,".repeat(81), &zeros(p)) + "\n"),
        format!("Puzzle,\n{}3 puzzles generated in 0.01 seconds.\n", each(|p| format!("{p},\n"))),
        format!("quizzes,solutions\n{}", each(|p| format!("{},{B_SOLVED}\n", zeros(p)))),
        format!("source,question,answer,rating\n{}", each(|p| format!("a,{p},{B_SOLVED},0\n"))),
        format!(
            "sep=;\nExport;;\n;;\nID ; Solution; PUZZLE \n{};;\n",
            each(|p| format!("1;{B_SOLVED}; {p}\n"))
        ),
        format!("\"note\", \"Puzzle\"\n{}", each(|p| format!("\"a, \"\"b\"\"\nc\", \"{p}\"\n\n"))),
        format!("id,puzzle\n#1,{A}\n# 2,{A}\n#N/A,{B}\n{{6F9619FF-8B86}},{C}\n"),
        format!("id\tpuzzle\n{}", each(|p| format!("\t'{}\n", zeros(p)))),
        each(|p| format!("id,puzzle\n7,=\"{}\"\n", zeros(p))),
        format!("| id | puzzle |\n|---|---|\n{}", each(|p| format!("| 1 | {p} |\n"))),
        format!("#1 {A}\n#2: {B}\n#3,{C}\n"),
        format!("Easy:\n{A}\n\nHard\n{B}\n{C}\n"),
        format!("date,easy,hard\n2030-01-01,{A},{B}\n2030-01-02,{C},\n"),
        format!("puzzle,bonus\n{A},{B}\n{C},\n"),
        format!("{A} {B}\t{C}\n"),
        each(|p| format!("https://example.org/a.htm?x=1&bd={}&y=2\n", zeros(p))),
        each(|p| format!("See https://sudokupad.app/{}\n", zeros(p))),
        each(|p| format!("{p} https://sudokupad.app/abc\n")),
        each(|p| format!("Try https://example.org/?p={}.\n", zeros(p))),
        each(|p| format!("<https://example.org/no-{}.html>\n", zeros(p))),
        each(|p| format!("- id: 7\n  puzzle: {p}\n  clues: 27\n")),
        String::from_iter((0..81).map(|at| format!("c{at},")))
            + "level\n"
            + &each(|p| pour(&"?,".repeat(81), &zeros(p)) + "\n"),
        format!("Nr;Rätsel;Lösung\n1;{A};\n2;{B_SOLVED};{B}\n3;{C};{C_SOLVED}\n"),
    ];
    files.extend(["_", "-", "*", "X", "x"].map(|blank| each(|p| p.replace('.', blank) + "\n")));
    let tails = [" ED=9.6/9.4/2.6", "\t24", ",a;b", ";12:30", ":1:5", " # notes", "#notes"];
    files.extend(tails.map(|tail| each(|p| format!("{p}{tail}\n"))));
    files
}

pub fn grid_files() -> Vec<String> {
    let spaced = "? ? ? | ? ? ? | ? ? ?";
    let sheet = |p: &str| grid(p, "?,?,?,?,?,?,?,?,?", "").replace('.', "");
    vec![
        each(compact),
        each(|p| compact(p) + "\n"),
        each(|p| format!("Grid 01\n{}", compact(&zeros(p)))),
        each(|p| format!("12.\n{}\n", compact(p))),
        each(|p| format!("#B03-08-2006\n#AAn author\n{}", compact(p))),
        each(|p| format!("[Puzzle]\n{}[State]\n{}[Notes]\n1,2\n", compact(p), compact(B_SOLVED))),
        each(|p| grid(p, spaced, "------+-------+------\n") + "\n"),
        each(|p| grid(p, spaced, "---------------------\n") + "\n"),
        each(|p| grid(p, "??? ??? ???", "\n") + "\n"),
        each(|p| grid(p, "?????????\n", "")),
        each(|p| grid(p, "?????????", "---------\n") + "\n"),
        each(|p| grid(&p.replace('.', "-"), "?????????", "") + "\n"),
        each(|p| grid(&p.replace('.', "-"), "???|???|???", "---|---|---\n") + "\n"),
        each(|p| grid(&p.replace('.', "*"), "? ? ? ? ? ? ? ? ?", "") + "\n"),
        each(|p| grid(p, "*???*???*???*", "*************\n") + "\n"),
        each(|p| grid(p, "???!???!???", "---!---!---\n") + "\n"),
        each(|p| {
            format!(
                ".-------.-------.-------.\n{}'-------'-------'-------'\n",
                grid(p, &format!("| {spaced} |"), ":-------+-------+-------:\n")
            )
        }),
        each(|p| grid(p, "│???│???│???│", "├───┼───┼───┤\n") + "\n"),
        each(|p| grid(&zeros(p), "[?, ?, ?, ?, ?, ?, ?, ?, ?]", "")),
        each(|p| format!("[{}]\n", grid(&zeros(p), "[? ? ? ? ? ? ? ? ?]", "").trim_end())),
        each(|p| sheet(p) + "\n"),
        each(|p| sheet(p).replace(',', "\t") + "\t\t\t\t\t\t\t\t\n"),
        each(|p| format!("[State]\n{}[Puzzle]\n{}", compact(B_SOLVED), compact(p))),
        each(starred),
        each(|p| grid(&p.replace('.', "·"), spaced, "") + "\n"),
        each(|p| format!("{} |  ED=7.1/1.2/1.2\n\n", grid(p, spaced, "").trim_end())),
        each(|p| {
            let rows = grid(p, spaced, "");
            let rows = rows.lines().zip('A'..).map(|(row, label)| format!("{label} | {row}\n"));
            format!("    1 2 3   4 5 6   7 8 9\n{}\n", String::from_iter(rows))
        }),
        each(|p| format!("{} (easy, 24 clues)\n\n", compact(p).trim_end())),
        each(|p| format!("{}  ED=7.2/1.2\n\n", grid(p, spaced, "").trim_end())),
        each(|p| {
            let progress = p.replacen('.', "3", 1);
            let marks = grid(&progress, "| ?  ?  ? | ?  ?  ? | ?  ?  ? |", "|--+--+--|\n");
            starred(p) + &starred(&progress) + " *-------*\n" + &marks.replace('.', "159") + "\n"
        }),
    ]
}

/// Grids whose blanks are empty cells.
fn tables() -> Vec<String> {
    let table = |head: &str, row: &str, rule: &str| {
        each(|p| format!("{head}{}\n", grid(&p.replace('.', " "), row, rule)))
    };
    let row = format!("{}|", "| ? ".repeat(9));
    let labelled = |p: &str| -> String {
        let rows = grid(&p.replace('.', " "), &row, "");
        rows.lines().zip('A'..).map(|(row, label)| format!("| **{label}** {row}\n")).collect()
    };
    vec![
        table(&format!("{}\n{}|\n", row.replace('?', " "), "|---".repeat(9)), &row, ""),
        table(&format!("{}\n{}|\n", pour(&row, "123456789"), "|:-:".repeat(9)), &row, ""),
        table("", "|?|?|?|?|?|?|?|?|?|", ""),
        table("", &row, "").replace("|\n\n", "| easy\n\n"),
        table("", &row, "").replace("   ", " &nbsp; "),
        table("", "? ? ? | ? ? ? | ? ? ?", "------+-------+------\n"),
        table("╔═══╗\n", "║ ? │ ? │ ? ║ ? │ ? │ ? ║ ? │ ? │ ? ║", "╠═══╪═══╣\n"),
        table("", "|| ? | ? | ? || ? | ? | ? || ? | ? | ? ||", "++===+===++\n"),
        table("", "| ? ? ? | ? ? ? | ? ? ? |", "+-------+-------+-------+\n"),
        each(|p| format!("|   {}\n|---|---|\n{}\n", pour(&row, "123456789"), labelled(p))),
    ]
}

fn documents() -> Vec<String> {
    let text = |digit: u8| Value::from(if digit == 0 { ".".to_owned() } else { digit.to_string() });
    let mixed = |digit: u8| match digit {
        0 => Value::Null,
        1..5 => json!({"given": digit.to_string(), "style": {}}),
        _ => json!(digit.to_string()),
    };
    let flat = |p: &str| Value::from_iter(zeros(p).bytes().map(|digit| digit - b'0'));
    let records = Value::from_iter([A, B, C].map(|p| json!({"Puzzle": p, "tags": [{"a": "]"}]})));
    let games = each(|p| format!("  <game data=\"{}\" />\n", zeros(p)));
    let xml = format!(
        "<?xml version='1.0'?>\n<!-- <game data='1'/> -->\n<opensudoku>\n<name>é &amp; <![CDATA[<game>]]></name>\n{games}</opensudoku>\n"
    );
    vec![
        each(|p| format!("{}\n", json!({"solution": B_SOLVED, "puzzle": p}))),
        records.to_string(),
        format!("{records:#}"),
        json!({"puzzles": records}).to_string(),
        json!([A, B, C]).to_string(),
        format!(
            "{:#}",
            json!({"v": 2, "easy": {"a": [A], "b": [rows(B, text)]}, "z": [{"k": flat(C)}]})
        ),
        json!({"data": [[1, A], [2, B], [3, C]], "region": "EU", "type": "daily"}).to_string(),
        each(|p| format!("{}\n", flat(p))),
        each(|p| format!("{}\n", flat(p)).replace('0', "-1")),
        json!({"solved": {A: 1, B: B_SOLVED, C: C_SOLVED}}).to_string(),
        each(|p| {
            let cell = |d: u8| json!({"value": if d == 0 { 5 } else { d }, "fixed": d > 0});
            format!("{}\n", json!({"id": 1, "grid": rows(p, cell)}))
        }),
        each(|p| {
            let (now, mask) = (p.replacen('.', "3", 1), rows(p, |digit| json!(digit.min(1))));
            format!("{}\n", json!({"board": now, "initial": p, "fixed": mask, "undo": [now]}))
        }),
        format!("{:#}", json!([A, B, C])),
        Value::from_iter([A, B, C].map(|p| rows(p, Value::from))).to_string(),
        each(|p| format!("Input: board = {}\n", rows(p, text))),
        each(|p| format!("board =\n{}\n", rows(p, text).to_string().replace("],", "]\n,"))),
        each(|p| format!("const board = {:#};\n", rows(p, Value::from))),
        each(|p| {
            format!("board = [\n{}]\n", grid(p, "['?','?','?','?','?','?','?','?','?'],", ""))
        }),
        each(|p| format!("[\n{}]\n", grid(p, " \"?????????\",", ""))),
        each(|p| format!("{:#}\n", ipuz(p))),
        each(|p| format!("ipuz({})", ipuz(p))),
        each(|p| {
            format!("{}\n", json!({"kind": ["http://ipuz.org/sudoku#1"], "puzzle": rows(p, mixed)}))
        }),
        each(|p| format!("{}\n", fpuzzles(p))),
        each(|p| format!("https://www.f-puzzles.com/?load={}\n", packed(&fpuzzles(p)))),
        each(|p| {
            format!(
                "Try https://sudokupad.app/fpuzzles{}?setting=1\n",
                packed(&fpuzzles(p)).replace('/', "%2F").replace('+', "%2B")
            )
        }),
        each(|p| format!("{}\n", packed(&fpuzzles(p)).replace('+', " "))),
        xml.replace('\n', ""),
        xml,
        format!(
            "<opensudoku version='2'><folder name='a'>\n{}</folder></opensudoku>",
            each(saved_game)
        ),
        format!("{A}\n<opensudoku><game data='{}'/></opensudoku>\n\n{}", zeros(B), compact(C)),
    ]
}
