//! A site's `[theme]`: a few colours and a font, from which the styles derive the rest.

use gridsmith_config::{ConfigError, ConfigFile, Key};
use gridsmith_draw::Colour;
use serde::Deserialize;

/// The least contrast at which WCAG calls small text legible.
const LEGIBLE: f32 = 4.5;

/// The usual accent and backgrounds, as in `palette.css` and `dark.css`.
const BLUE: Colour = Colour::Rgb(0x24, 0x50, 0xc4);
const LIGHT_PAGE: Colour = Colour::Rgb(0xf7, 0xf6, 0xf2);
const DARK_PAGE: Colour = Colour::Rgb(0x12, 0x15, 0x1d);

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThemeKeys {
    background: Key<String>,
    text: Key<String>,
    accent: Key<String>,
    font: Key<String>,
}

/// CSS custom properties.
type Properties = Vec<(&'static str, Colour)>;

#[derive(Clone, Debug, Default)]
pub struct Theme {
    /// Absent if no colour is set, and the pages follow the reader's device.
    colours: Option<Colours>,
    font: Option<String>,
}

#[derive(Clone, Copy, Debug)]
struct Colours {
    page: Colour,
    ink: Colour,
    accent: Option<Colour>,
}

impl Theme {
    pub fn read(file: &ConfigFile, keys: &ThemeKeys) -> Result<Self, ConfigError> {
        let colour = |key| file.check(key, |text: &String| Colour::from_hex(text));
        let (background, text) = (colour(&keys.background)?, colour(&keys.text)?);
        let accent = colour(&keys.accent)?;
        let mut colours = None;
        if background.or(text).or(accent).is_some() {
            let page = background.or(text.map(best_on)).unwrap_or(Colour::WHITE);
            let ink = text.unwrap_or_else(|| page.towards(best_on(page), 0.9));
            file.check(&keys.text, |_| match contrast(ink, page) < 3.0 {
                true => Err("it is too close to the background to be read"),
                false => Ok(()),
            })?;
            colours = Some(Colours { page, ink, accent });
        }
        Ok(Self { colours, font: file.check(&keys.font, |names| font_families(names))? })
    }

    /// What follows the light styles, given the dark ones as a rule for `:root`.
    ///
    /// The player sets `data-scheme` on the root for a reader who has chosen light or dark.
    pub fn styles(&self, dark_rule: &str) -> String {
        let dark = dark_rule.trim().strip_prefix(":root").expect("dark.css is one rule");
        let unless = |scheme| format!(":root:not([data-scheme={scheme}])");
        let when = |scheme| format!(":root[data-scheme={scheme}]");
        let mut rules = vec![when("dark") + dark];
        match self.colours {
            None => rules
                .push(format!("@media (prefers-color-scheme:dark){{{}{dark}}}", unless("light"))),
            Some(colours) => {
                // The other scheme has the usual background and text, with the site's accent.
                let is_dark = best_on(colours.page) == Colour::WHITE;
                let (other, other_page) =
                    if is_dark { ("light", LIGHT_PAGE) } else { ("dark", DARK_PAGE) };
                if is_dark {
                    rules.push(unless(other) + dark);
                }
                rules.push(unless(other) + &declarations(colours.properties()));
                let accents = colours.accent.map(|accent| accent_properties(accent, other_page));
                rules.extend(accents.map(|accents| when(other) + &declarations(accents)));
            }
        }
        rules.extend(self.font.iter().map(|font| format!(":root{{--font:{font}}}")));
        rules.concat() + "\n"
    }
}

impl Colours {
    fn properties(self) -> Properties {
        let Self { page, ink, accent } = self;
        // Links and captions are softer than the text only as far as they stay legible.
        let soft = legible(ink.towards(page, 0.24), page);
        let mut properties = vec![("page", page), ("ink", legible(ink, page)), ("soft", soft)];
        properties.extend(accent_properties(accent.unwrap_or_else(|| legible(BLUE, page)), page));
        properties
    }
}

fn accent_properties(accent: Colour, page: Colour) -> Properties {
    vec![("accent", accent), ("on-accent", best_on(accent)), ("pen", legible(accent, page))]
}

fn declarations(properties: Properties) -> String {
    let each = properties.iter().map(|(name, colour)| format!("--{name}:{};", colour.hex()));
    format!("{{{}}}", each.collect::<String>())
}

/// WCAG's ratio, from 1 to 21.
fn contrast(one: Colour, other: Colour) -> f32 {
    let [one, other] = [one, other].map(|colour| {
        let [red, green, blue] = colour.rgb().map(|channel| match f32::from(channel) / 255.0 {
            dim if dim <= 0.04045 => dim / 12.92,
            bright => ((bright + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

fn best_on(ground: Colour) -> Colour {
    let is_light = contrast(Colour::BLACK, ground) > contrast(Colour::WHITE, ground);
    if is_light { Colour::BLACK } else { Colour::WHITE }
}

/// The colour, darkened or lightened until text in it can be read, on tints of the ground too.
fn legible(colour: Colour, ground: Colour) -> Colour {
    let mut shades = (0..20u8).map(|step| colour.towards(best_on(ground), f32::from(step) / 20.0));
    shades.find(|&shade| contrast(shade, ground) >= 1.35 * LEGIBLE).unwrap_or(best_on(ground))
}

/// A list of families as CSS, with nothing in it that could end the declaration.
fn font_families(names: &str) -> Result<String, &'static str> {
    let family = |name: &str| {
        let name = name.trim().trim_matches(['"', '\'']);
        if name.is_empty() || !name.chars().all(|it| it.is_alphanumeric() || " -_.".contains(it)) {
            return Err("expected the names of fonts, such as \"Georgia, serif\"");
        }
        // `serif` and `system-ui` mean nothing in quotes, and `Source Sans 3` nothing without.
        let is_word = name.chars().all(|it| it.is_ascii_alphabetic() || it == '-');
        Ok(if is_word { name.to_owned() } else { format!("\"{name}\"") })
    };
    let families: Vec<_> = names.split(',').map(family).collect::<Result<_, _>>()?;
    Ok(families.join(",") + ",system-ui,sans-serif")
}
