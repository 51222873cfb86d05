//! The HTML and XML templates. Every value is escaped unless a template marks it `safe`.

use std::sync::LazyLock;

use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, Value};

use crate::assets::embed;

const TEMPLATES: &[(&str, &str)] = embed!("templates":
    "base.html" "player.html" "day.html" "empty.html" "archive.html" "sheet.html" "book.html"
    "feed.xml"
);

static ENVIRONMENT: LazyLock<Environment> = LazyLock::new(|| {
    let mut environment = Environment::new();
    let syntax = SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build();
    environment.set_syntax(syntax.expect("the default delimiters are valid"));
    environment.set_formatter(|out, _, value| {
        let text = value.to_string();
        Ok(out.write_str(&if value.is_safe() { text } else { escape(&text) })?)
    });
    for (name, source) in TEMPLATES {
        environment.add_template(name, source).expect("the built-in templates are valid");
    }
    environment
});

pub fn render(template: &str, context: Value) -> String {
    let page = ENVIRONMENT.get_template(template).and_then(|template| template.render(context));
    page.expect("the built-in templates render with any text") + "\n"
}

/// Unlike the library's escaping, this leaves addresses readable, and drops what XML cannot hold.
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
