//! A publisher's own files, and the names of those that are written.

use super::*;
use crate::support::in_repository;

fn art(name: &str) -> Vec<u8> {
    fs::read(in_repository("config/book-own").join(name)).unwrap()
}

#[test]
fn a_bad_picture_or_page_is_named_before_any_stock_is_taken() {
    let (folder, own) = (folder_with(""), Folder::default());
    stock(&folder, 4);
    let (jpeg, png) = (art("coast.jpg"), art("front.png"));
    own.write("cut.jpg", &jpeg[..jpeg.len() / 2]);
    own.write("cut.png", &png[..png.len() / 2]);
    let mut huge = jpeg.clone();
    let frame = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].fill(0x7f);
    own.write("huge.jpg", huge);
    own.write("text.png", "not a picture");
    fs::File::create(own.path("heavy.png")).unwrap().set_len(65 << 20).unwrap();
    own.write("page.md", "# Hello\n\n![me](absent.png)");
    own.write("latin.md", b"ok\ncaf\xe9");
    own.write("snow.md", "ok\n\nlet it ☃");
    own.write("empty.md", "\n");
    own.write("art.jpg", &jpeg);
    own.write("wide.md", "ok\n\n![](art.jpg '30in')");
    own.write("caption.md", "ok\n\n![](art.jpg 'let it ☃')");
    // A rule right under a paragraph makes a heading of it.
    own.write("heading.md", "word ".repeat(1500) + "\n---");
    for (key, file, cause) in [
        ("cover.image", "absent.jpg", "absent.jpg: No such file"),
        ("cover.image", "cut.jpg", "cut.jpg: it is damaged or cut short"),
        ("cover.image", "huge.jpg", "32639 x 32639 pixels, and the most is 50 million"),
        ("logo", "cut.png", "cut.png: it is damaged or cut short"),
        ("logo", "text.png", "it is not a PNG or a JPEG"),
        ("logo", "heavy.png", "it is 64 MB or more"),
        ("[[page]]\nfile", "absent.md", "book.toml:4: file: cannot read"),
        ("[[page]]\nfile", "page.md", "page.md:3: cannot use the picture"),
        ("[[page]]\nfile", "latin.md", "latin.md:2: the text is not UTF-8"),
        ("[[page]]\nfile", "snow.md", "snow.md:3: the font has no '☃'"),
        ("[[page]]\nfile", "empty.md", "it has nothing to print"),
        ("[[page]]\nfile", "wide.md", "wide.md:3: a width must be from 1pt to 24in"),
        ("[[page]]\nfile", "caption.md", "caption.md:3: the font has no '☃'"),
        ("[[page]]\nfile", "heading.md", "a heading or a title is too long for the contents"),
    ] {
        configure(&folder, "one", &format!("{key} = '{}'", own.path(file).display()));
        build(&folder, "--cover cover.pdf").exits(2).says(cause);
        assert_nothing_happened(&folder, 4);
    }
}

#[test]
fn markdown_from_windows_gives_the_same_book() {
    let folder = folder_with("[[page]]\nfile = 'pages/a.md'");
    let text = "# Café\n\nOne  \ntwo\n\n![x](<my art.jpg>)\n";
    folder.write("pages/my art.jpg", art("coast.jpg"));
    let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let books = [
        text.into(),
        format!("\u{feff}{}", text.replace('\n', "\r\n").replace("# ", "#\u{a0}")).into_bytes(),
        wide,
    ]
    .map(|saved: Vec<u8>| {
        folder.write("pages/a.md", saved);
        build(&folder, "--fill").exits(0);
        bytes(&folder, "book.pdf")
    });
    assert!(books[0] == books[1] && books[0] == books[2]);
}

#[test]
fn doubtful_art_isbns_and_trims_are_warned_of() {
    let folder = folder_with(
        "printer = 'lulu'\ntrim = '6x8.5'\nmax_notes_pages = 32\nisbn = '978-0-306-40615-8'\n\
         cover.image = 'front.png'",
    );
    folder.write("front.png", art("volume-1.png"));
    build(&folder, "--fill --cover front.png").exits(2).says("front.png is named twice");
    build(&folder, "--fill --cover cover.pdf")
        .exits(0)
        .says("front.png prints at 65 dpi and may look blurred: 300 dpi needs 1838 x 2756")
        .says("wrong check digit: the digits before it call for 7")
        .says("lulu does not list a trim of 6 x 8.5 in; the nearest that it does is 5.827");
    for trim in ["9x7", "11x8.5", "11.69x8.27"] {
        configure(
            &folder,
            "one",
            &format!("printer = 'lulu'\ntrim = '{trim}'\nmax_notes_pages = 32"),
        );
        assert!(!build(&folder, "").exits(0).stderr.contains("warning"), "{trim}");
    }
}

#[test]
fn a_files_ending_is_what_it_holds() {
    let folder = folder_with("trim = '4x6'");
    folder.run("book --out book.epub --fill").exits(2).says("not .epub");
    build(&folder, "--fill --cover front.PNG").exits(0);
    assert!(bytes(&folder, "front.PNG").starts_with(b"\x89PNG"));
    // A script may write under a name that it then changes, and --format has the last word.
    for (name, flags) in [("volume-1.2", ""), ("book.pdf.tmp", ""), ("a.html", " --format pdf")] {
        folder.run(&format!("book --out {name}{flags}")).exits(0);
        assert!(bytes(&folder, name).starts_with(b"%PDF"));
    }
}

#[test]
fn a_draft_in_html_says_so_in_the_books_language() {
    let folder = folder_with("language = 'de'");
    folder.run("book --out book.html --draft --fill").exits(0);
    assert!(folder.read("book.html").contains("<title>Entwurf · Sudoku"));
    folder.run("book --out book.html").exits(0);
    assert!(!folder.read("book.html").contains("Entwurf"));
}

#[test]
fn a_killers_symbols_cannot_make_its_sums_false() {
    let section =
        |symbols| format!("[[section]]\nvariant = 'killer'\ncount = 1\nsymbols = '{symbols}'");
    let folder = folder_with(&section("012345678"));
    build(&folder, "").exits(2).says("book.toml:6: symbols: 0 would stand for 1");
    configure(&folder, "one", &section("1234WORDS"));
    build(&folder, "").exits(2).says("there is no bank");
}

#[test]
fn a_worksheet_and_its_key_are_a_page_each() {
    let folder = folder_with("parts = ['puzzles', 'answers']\nper_page = 4\nheader = 'Name ____'");
    stock(&folder, 4);
    for (flags, cause) in [
        ("--answers book.pdf", "named twice"),
        ("--answers key.png", "cannot be .png"),
        ("--answers key.pdf --format html", "for a printed book"),
    ] {
        build(&folder, flags).exits(2).says(cause);
        assert_nothing_happened(&folder, 4);
    }
    let built = build(&folder, "--answers key.pdf").exits(0);
    built.says("book.pdf: 4 puzzles on 1 page\n").says("key.pdf: the answers, on 1 page\n");
    assert!(bytes(&folder, "key.pdf").starts_with(b"%PDF"));
}

#[test]
fn an_html_book_has_its_pictures_and_no_stand_in_for_them() {
    let (folder, config) =
        (Folder::default(), crate::support::in_repository("config/book-pictures.toml"));
    let build = ["book", "--out", "book.html", "--fill", "--config", config.to_str().unwrap()];
    Ran::of(folder.command(&build), "").exits(0);
    let page = folder.read("book.html");
    assert_eq!(page.matches("data:image/png").count(), 4);
    assert!(page.contains("heart") && !page.contains(|it: char| it >= '\u{f0000}'));
}
