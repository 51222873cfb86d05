//! A publisher's own pages, pictures and barcode, and the inks of a cover.

use std::process::Command;

use crate::options::{built, follow};
use crate::poppler::{Raster, pages, text_of, tool};
use crate::support::{Folder, Ran, in_repository};

/// What a barcode reader finds on the cover, at the resolution of a poor scanner.
fn scanned(folder: &Folder) -> String {
    folder.write("cover.pgm", tool("pdftoppm -gray -r 150 FILE", &folder.path("cover.pdf")));
    let mut reader = Command::new("zbarimg");
    let output =
        reader.args(["--quiet", "--nodbus"]).arg(folder.path("cover.pgm")).output().unwrap();
    // It exits with 4 if it read the picture and found nothing.
    assert!(matches!(output.status.code(), Some(0 | 4)), "{output:?}");
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

/// Each picture's page, width, colour space and resolution.
fn pictures(folder: &Folder, name: &str) -> Vec<String> {
    let describe = |row: &str| {
        let columns: Vec<_> = row.split_whitespace().collect();
        [0, 3, 5, 12].map(|at| columns[at]).join(" ")
    };
    text_of("pdfimages -list FILE", &folder.path(name)).lines().skip(2).map(describe).collect()
}

#[test]
fn the_example_has_its_pages_in_order_and_its_art_in_place() {
    let (folder, config) = (Folder::default(), in_repository("config/book-own.toml"));
    let build = [
        "book",
        "--out",
        "book.pdf",
        "--cover",
        "cover.pdf",
        "--cover",
        "front.png",
        "--fill",
        "--seed=1",
        "--config",
        config.to_str().unwrap(),
    ];
    Ran::of(folder.command(&build), "").exits(0);
    let pages = pages(&folder.path("book.pdf"));
    assert_eq!(pages[2].text(), "For everyone who does the puzzle in pen");
    let contents = text_of("pdftotext -layout -f 5 -l 5 FILE -", &folder.path("book.pdf"));
    for title in ["Welcome aboard", "How to play", "Calm", "Answers", "Also in this series"] {
        assert!(follow(&pages, &contents, title).text().starts_with(title), "{title}");
    }
    assert!(pages[5].text().contains("It starts in calm water, where a"));
    let inside = pictures(&folder, "book.pdf");
    assert!(inside[0].starts_with("1 400 gray") && inside[1] == "6 1200 gray 300", "{inside:?}");
    assert_eq!(pictures(&folder, "cover.pdf"), ["1 1838 rgb 300"]);
    assert_eq!(scanned(&folder), "EAN-13:9780000000002");
    let front = std::fs::read(folder.path("front.png")).unwrap();
    assert_eq!(front[16..24], [1800_u32.to_be_bytes(), 2700_u32.to_be_bytes()].concat());
}

#[test]
fn a_barcode_or_its_space_is_only_where_the_printer_needs_it() {
    for (printer, isbn, code, is_white) in [
        ("lulu", "979-1-2345-6789-6", "EAN-13:9791234567896", true),
        ("ingramspark", "0-306-40615-2", "EAN-13:9780306406157", true),
        ("lulu", "978-5-4321-9876-1", "EAN-13:9785432198761", true),
        ("kdp", "979-1-2345-6789-6", "", true),
        ("ingramspark", "", "", true),
        ("lulu", "", "", false),
        ("lulu", "979-1-2345-6789-0", "", false),
    ] {
        let (folder, _) = built(&format!(
            "title = 'T'\nprinter = '{printer}'\nisbn = '{isbn}'\ntrim = '6x9'\n\
             max_notes_pages = 32\n[[section]]\ncount = 1"
        ));
        assert_eq!(scanned(&folder), code, "{printer} {isbn}");
        let cover = &Raster::of_pages(&folder.path("cover.pdf"))[0];
        assert_eq!(!cover.is_inked(420, 636), is_white, "{printer} {isbn}");
    }
}

#[test]
fn an_ingramspark_cover_keeps_to_its_ink_limit_in_art_too() {
    let art = in_repository("config/book-own/coast.jpg");
    let (folder, _) = built(&format!(
        "title = 'T'\nprinter = 'ingramspark'\ntrim = '6x9'\nmax_notes_pages = 18\n[cover]\n\
         background = '#000040'\nimage = '{}'\n[[section]]\ncount = 1",
        art.display()
    ));
    assert!(pictures(&folder, "cover.pdf")[0].starts_with("1 1200 cmyk"));
    let source = text_of("qpdf --qdf FILE -", &folder.path("cover.pdf"));
    let total = |line: &str| -> Option<f32> {
        line.strip_suffix(" k")?.split(' ').map(|ink| ink.parse::<f32>().ok()).sum()
    };
    let most = source.lines().filter_map(total).reduce(f32::max).unwrap();
    assert!((2.3..=2.4).contains(&most) && !source.contains(" rg\n"), "{most}");
}

#[test]
fn the_three_designs_differ_as_thumbnails() {
    let thumbnails = ["card", "band", "tiles"].map(|design| {
        let (folder, _) = built(&format!(
            "title = 'Sudoku'\nvolume = 7\ntrim = '6x9'\ncover.design = '{design}'\n[[section]]\ncount = 1"
        ));
        let words = pages(&folder.path("cover.pdf")).remove(0).words;
        assert!(words.iter().any(|word| word.text == "7" && word.size() > 50.0), "{design}");
        let front = tool("pdftoppm -gray -r 8 -x 50 -W 48 -H 72 FILE", &folder.path("cover.pdf"));
        front[front.len() - 48 * 72..].to_vec()
    });
    for (one, other) in [(0, 1), (0, 2), (1, 2)] {
        let pixels = thumbnails[one].iter().zip(&thumbnails[other]);
        assert!(
            pixels.filter(|(a, b)| a.abs_diff(**b) > 64).count() > 48 * 72 / 3,
            "{one} {other}"
        );
    }
}

#[test]
fn a_cmyk_jpeg_keeps_its_inks_and_is_held_to_the_printers_limit() {
    // Solid ink: 200, 180, 180 and 255 parts of 255.
    let art = in_repository("tests/pdf/rich-black.jpg");
    let (folder, _) = built(&format!(
        "title = 'T'\nprinter = 'ingramspark'\ntrim = '6x9'\nmax_notes_pages = 18\n\
         cover.image = '{}'\n[[section]]\ncount = 1",
        art.display()
    ));
    folder.run("book --out book.pdf --cover cover.pdf").exits(0).says("up to 320% of ink");
    let cover = folder.path("cover.pdf");
    let list = text_of("pdfimages -list FILE", &cover);
    assert!(list.contains("cmyk") && list.contains("jpeg"), "{list}");
    let has_profile =
        |file| std::fs::read(file).unwrap().windows(11).any(|it| it == b"ICC_PROFILE");
    assert!(has_profile(&art) && !has_profile(&cover));
    let boxes = text_of("pdfinfo -box FILE", &cover);
    let trim = boxes.lines().find(|line| line.starts_with("TrimBox")).unwrap();
    let sides = Vec::from_iter(trim.split_whitespace().skip(1));
    assert_eq!([sides[0], sides[1], sides[3]], ["9.00", "9.00", "657.00"]);
}

#[test]
fn the_pictures_example_is_in_cmyk_where_the_printer_wants_that_inside() {
    let (folder, example) = (Folder::default(), in_repository("config/book-pictures"));
    let config = std::fs::read_to_string(example.with_extension("toml")).unwrap();
    let config = config.replace("\"book-pictures", &format!("\"{}", example.display()));
    let ingram =
        "printer = 'ingramspark'\nprinter_rules.colour_interior = true\nmax_notes_pages = 18";
    for (keys, space) in [("", " rgb "), (ingram, " cmyk ")] {
        folder.write("book.toml", format!("{keys}\n{config}"));
        let report = folder.run("book --out book.pdf --fill --seed 1").exits(0).stderr;
        assert!(!report.contains("warning"), "{report}");
        let found = pictures(&folder, "book.pdf");
        assert!(found.len() > 12 * 16 && found.iter().all(|it| it.contains(space)), "{keys}");
    }
}
