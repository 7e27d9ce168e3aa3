//! What a `terrain` file says besides its rows: its keys, and its types of cell.

use mdl_core::{Color, Terrain};
use mdl_syntax::code::Code;
use mdl_syntax::text::{list, quote};
use mdl_syntax::value::color_word;
use mdl_syntax::{Draft, Location};

use crate::line_slice::LineSlice;
use crate::reporter::Reporter;
use crate::size::Size;

/// A palette has 256 places, of which the plain wall and the plain path take two.
const MAX_TYPES: usize = 254;

const KEYS: [&str; 4] = ["nlines", "ncol", "Start", "Finish"];

pub struct CellType {
    pub symbol: char,
    pub terrain: Terrain,
}

#[derive(Default)]
pub struct Header<'a> {
    height: Option<LineSlice<'a>>,
    width: Option<LineSlice<'a>>,
    pub start: Option<LineSlice<'a>>,
    pub finish: Option<LineSlice<'a>>,
    pub types: Vec<CellType>,
    /// The last type has no colour yet.
    awaits_color: bool,
}

impl<'a> Header<'a> {
    /// Reads `key=value`.
    pub fn read_key_line(&mut self, line: LineSlice<'a>, reporter: &mut Reporter) {
        let line = line.uncommented().trim();
        if line.text.is_empty() {
            return;
        }
        let Some((key, value)) = line.text.split_once('=') else {
            reporter.expected::<()>("`key=value`", line);
            return;
        };
        let key = line.part(key).trim();
        let slot = match key.text.to_ascii_lowercase().as_str() {
            "nlines" => &mut self.height,
            "ncol" => &mut self.width,
            "start" => &mut self.start,
            "finish" => &mut self.finish,
            _ => {
                reporter.error(Code::UnknownSetting, key.at(), || {
                    let known = list(KEYS.map(quote), "or");
                    format!("a key is {known}, not {}", quote(key.text))
                });
                return;
            }
        };
        if slot.is_some() {
            warn_given_twice(key, reporter);
        }
        *slot = Some(line.part(value).unquoted());
    }

    /// Reads a type such as `G=1`, the colour below it, or a comment. Each may start with `#`.
    pub fn read_type_line(&mut self, line: LineSlice, reporter: &mut Reporter) {
        let symbol = line.character(0);
        let after_symbol = line.part(&line.text[symbol.text.len()..]).trim();
        if let Some(cost) = after_symbol.text.strip_prefix('=') {
            let cost = line.part(cost).uncommented().unquoted();
            let is_comment = symbol.text == "#" && cost.text.parse::<f64>().is_err();
            if !is_comment {
                self.add_type(symbol, cost, reporter);
                return;
            }
        }

        let without_hash = line.part(line.unquoted().text.trim_start_matches('#'));
        let word = without_hash.uncommented().unquoted();
        if self.awaits_color
            && !line.text.starts_with("# ")
            && let Some(color) = parse_color(word.text)
        {
            self.awaits_color = false;
            // There is none if the first type was refused.
            if let Some(last) = self.types.last_mut() {
                last.terrain = last.terrain.with_color(color);
            }
            return;
        }

        let is_comment = line.uncommented().text.is_empty();
        if is_comment {
            return;
        }
        if self.awaits_color && !line.text.contains('=') {
            reporter.error(Code::InvalidValue, word.at(), || {
                let word = quote(word.text);
                format!("{word} is not a colour: write an English name or `#rrggbb`")
            });
        } else {
            // It may be a mistyped type. The colour below it is then not a second mistake.
            self.awaits_color = true;
            reporter.expected::<()>("a symbol and its cost, such as `G=1`", line);
        }
    }

    fn add_type(&mut self, name: LineSlice, cost: LineSlice, reporter: &mut Reporter) {
        self.awaits_color = true;
        let Some(number) = parse_cost(cost.text) else {
            reporter.error(Code::InvalidValue, cost.at(), || {
                format!("a cost is a number from 0, not {}", quote(cost.text))
            });
            return;
        };
        let Some(symbol) = name.text.chars().next() else {
            return;
        };
        if let Some(earlier) = self.types.iter().position(|other| other.symbol == symbol) {
            self.types.remove(earlier);
            warn_given_twice(name, reporter);
        }
        if self.types.len() == MAX_TYPES {
            reporter.error(Code::TooLarge, name.at(), || {
                format!("a map may have at most {MAX_TYPES} types")
            });
            return;
        }
        let terrain = Terrain::open(number).with_symbol(symbol);
        self.types.push(CellType { symbol, terrain });
    }

    pub fn size(&self, reporter: &mut Reporter) -> Option<Size> {
        // Both are read before either ends the reading, so that both are reported.
        let rows = read_length("nlines", self.height, reporter);
        let cols = read_length("ncol", self.width, reporter);
        Some(Size {
            rows: rows?,
            cols: cols?,
            at: self.height?.at(),
        })
    }

    /// The symbols of the types, in words.
    pub fn known_symbols(&self) -> String {
        if self.types.is_empty() {
            return "a symbol from `=Types=`".into();
        }
        let symbols = self
            .types
            .iter()
            .map(|cell_type| quote(&cell_type.symbol.to_string()));
        list(symbols, "or")
    }

    /// The rows have no comments if what starts one is a cell.
    pub fn allows_comments_in_rows(&self) -> bool {
        !self
            .types
            .iter()
            .any(|cell_type| matches!(cell_type.symbol, '#' | '/'))
    }
}

fn read_length(key: &str, value: Option<LineSlice>, reporter: &mut Reporter) -> Option<i64> {
    match value {
        Some(value) => reporter.expect_integer("a whole number", value),
        None => reporter.fail(Code::MissingSetting, Location::default(), || {
            format!("`{key}=` is missing")
        }),
    }
}

fn warn_given_twice(name: LineSlice, reporter: &mut Reporter) {
    reporter.warn(Code::DuplicateSetting, name.at(), || {
        let name = quote(name.text);
        Draft::new(format!("{name} is given twice; the last one wins"))
    });
}

fn parse_cost(text: &str) -> Option<f64> {
    let cost: f64 = text.parse().ok()?;
    // `abs` turns -0 into 0.
    if cost.is_finite() && cost >= 0.0 {
        Some(cost.abs())
    } else {
        None
    }
}

/// A name such as `Light Blue`, or hex digits without their `#`.
fn parse_color(word: &str) -> Option<Color> {
    let word = word.replace(' ', "").to_ascii_lowercase();
    color_word(&word).or_else(|| color_word(&format!("#{word}")))
}
