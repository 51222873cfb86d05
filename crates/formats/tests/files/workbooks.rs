//! `.xlsx` files, and their limits.

use std::io::{Cursor, Write};

use gridsmith_formats::limits::{STYLES_BYTES, WORKBOOK_BYTES};
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::samples::*;

/// A workbook of these sheets, each as the XML of its rows, and of any more parts.
fn workbook(sheets: &[&str], parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, xml: &str| {
        let stored =
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        zip.start_file(name, stored).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    };
    let link = |id: usize, kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!("<Relationship Id='r{id}' Type='{kind}' Target='{target}'/>")
    };
    let (mut listed, mut links) = (String::new(), String::new());
    for (id, rows) in (1..).zip(sheets) {
        listed += &format!("<sheet name='S{id}' sheetId='{id}' r:id='r{id}'/>");
        links += &link(id, "worksheet", &format!("worksheets/{id}.xml"));
        add(
            &format!("xl/worksheets/{id}.xml"),
            &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        );
    }
    add(
        "_rels/.rels",
        &format!("<Relationships>{}</Relationships>", link(1, "officeDocument", "xl/workbook.xml")),
    );
    add("xl/workbook.xml", &format!("<workbook><sheets>{listed}</sheets></workbook>"));
    add("xl/_rels/workbook.xml.rels", &format!("<Relationships>{links}</Relationships>"));
    parts.iter().for_each(|(name, xml)| add(name, xml));
    zip.finish().unwrap().into_inner()
}

/// Rows of text from this row and column on, with `|` between their cells.
fn table(top: usize, left: char, rows: &[&str]) -> String {
    let mut xml = String::new();
    for (row, cells) in (top..).zip(rows) {
        xml += &format!("<row r='{row}'>");
        for (column, text) in (left..).zip(cells.split('|')).filter(|(_, text)| !text.is_empty()) {
            xml += &format!("<c r='{column}{row}' t='inlineStr'><is><t>{text}</t></is></c>");
        }
        xml += "</row>";
    }
    xml
}

#[test]
fn a_line_is_a_row_of_its_sheet() {
    let rows =
        ["Catalogue", "", "No.|Puzzle|Note", &format!("1|{A}|a,\n\"b\""), "", &format!("2|{B}")];
    let items = read(workbook(&[&table(2, 'C', &rows)], &[]));
    assert_eq!(Vec::from_iter(items.iter().map(|item| item.line)), [5, 7]);
    assert_eq!(Vec::from_iter(items.iter().map(|item| item.puzzle.clone())), classic(&[A, B]));
    assert_eq!(Value::from(items[0].extra()), json!({"No.": "1", "Note": "a, \"b\""}));
}

#[test]
fn each_sheet_with_puzzles_is_read_by_itself() {
    let cells = grid(&A.replace('.', " "), "?|?|?|?|?|?|?|?|?", "").replace(' ', "");
    let sheets = [
        table(1, 'A', &["variant|puzzle", &format!("classic|{B}"), "classic|123"]),
        table(1, 'A', &["Totals|2030", "sold|12"]),
        table(3, 'B', &cells.lines().collect::<Vec<_>>()),
        table(1, 'A', &[&format!("{C}|7")]),
    ];
    let items = read(workbook(&sheets.each_ref().map(String::as_str), &[]));
    let sound: Vec<_> =
        items.iter().map(|item| item.puzzle.clone()).filter(Result::is_ok).collect();
    assert_eq!((items.len(), sound), (4, classic(&[B, A, C])));
    assert_eq!((items[2].line, &items[2].extra()["sheet"]), (3, &json!("S3")));
    assert_eq!(items[1].explain("bad"), "sheet \"S1\": bad");
}

#[test]
fn a_puzzle_that_was_kept_as_a_number_is_refused() {
    let rows = format!("<row r='1'><c r='A1'><v>{}</v></c></row>", zeros(B));
    assert!(puzzles(workbook(&[&rows], &[]))[0].as_ref().unwrap_err().contains("rounded"));
}

#[test]
fn a_workbook_past_a_limit_or_damaged_gets_one_error() {
    let sound = table(1, 'A', &[A]);
    let corners = "<row r='1'><c r='A1'><v>1</v></c></row><row r='999999'><c r='XFD999999'><v>1</v></c></row>";
    let shared = format!("<sst><si><t>{}</t></si></sst>", "a".repeat(WORKBOOK_BYTES / 100));
    let sharing = format!("<row>{}</row>", "<c t='s'><v>0</v></c>".repeat(101));
    for (file, cause) in [
        (
            workbook(&[&sound], &[("xl/styles.xml", &" ".repeat(STYLES_BYTES + 1))]),
            "styles is longer",
        ),
        (workbook(&[&sound], &[("xl/a", &" ".repeat(WORKBOOK_BYTES))]), "limit of 64 MiB"),
        (workbook(&[corners], &[]), "cells is longer than the limit"),
        (
            workbook(&[&sharing], &[("xl/sharedStrings.xml", &shared)]),
            "cells is longer than the limit",
        ),
        (workbook(&[&(table(2, 'A', &[B]) + &sound)], &[]), "out of order"),
        (workbook(&[&sound], &[])[..200].to_vec(), "damaged"),
    ] {
        let items = puzzles(file);
        assert!(items.len() == 1 && items[0].as_ref().unwrap_err().contains(cause), "{items:?}");
    }
}
