//! The HTML and XML templates. Every value is escaped unless a template marks it `safe`.

use std::fmt::Write;
use std::sync::LazyLock;

use upon::fmt::{self, Formatter};
use upon::{Engine, Value};

macro_rules! embed {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("../templates/", $name)))),*] };
}

/// Each template's name and text.
pub const SOURCES: &[(&str, &str)] = &embed!(
    "archive.html" "book.html" "day.html" "dialogs.html" "embed.html" "empty.html" "feed.xml"
    "figure.html" "head.html" "player.html" "sheet.html" "site-head.html" "tabs.html"
);

static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let mut engine = Engine::new();
    engine.set_default_formatter(&escaped);
    engine.add_formatter("safe", fmt::default);
    engine.add_formatter("icon", icon);
    for &(name, source) in SOURCES {
        engine.add_template(name, unindented(source)).expect("the built-in templates are valid");
    }
    engine
});

pub fn render(template: &str, context: &serde_json::Value) -> String {
    let page = ENGINE.template(template).render(context).to_string();
    page.expect("the built-in templates render with any text")
}

/// Without indentation, and without the empty lines that blocks would leave.
fn unindented(source: &str) -> String {
    let lines = source.lines().map(str::trim);
    lines.flat_map(|line| [line, if line.ends_with("%}") { "" } else { "\n" }]).collect()
}

fn escaped(out: &mut Formatter, value: &Value) -> fmt::Result {
    match value {
        Value::String(text) => Ok(out.write_str(&escape(text))?),
        other => fmt::default(out, other),
    }
}

/// A small picture, from its SVG path data.
fn icon(out: &mut Formatter, path: &Value) -> fmt::Result {
    out.write_str(r#"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=""#)?;
    escaped(out, path)?;
    Ok(out.write_str(r#""/></svg>"#)?)
}

/// Also drops what XML cannot hold.
fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            '\'' => escaped += "&#39;",
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            other => escaped.push(other),
        }
    }
    escaped
}
