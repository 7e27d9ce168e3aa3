//! Reads a setting's value from its atoms, by the kind that the table of settings gives it.

use mdl_core::{ActorKind, Terrain};

use super::paint::read_color;
use crate::scan::scan_number;
use crate::settings::{Key, Kind, Version};
use crate::text::{list, quote};
use crate::tree::{Atom, AtomKind, Coordinate, Setting};
use crate::value::{Invalid, Value, unquote};
use crate::{OutputMode, Span};

pub(super) fn read_value(key: Key, line: &str, setting: &Setting) -> Result<Value, Invalid> {
    let reader = ValueReader {
        key,
        kind: key.info().kind,
        line,
        whole: setting.value_span(),
    };
    reader.read(&setting.atoms)
}

struct ValueReader<'a> {
    key: Key,
    kind: Kind,
    line: &'a str,
    /// The span of the whole value.
    whole: Span,
}

impl ValueReader<'_> {
    fn read(&self, atoms: &[Atom]) -> Result<Value, Invalid> {
        match (self.kind, atoms) {
            (Kind::Version, [word]) => self.version(word),
            (Kind::Size, [rows, cols]) => self.size(rows, cols),
            (Kind::Integer(least, most), [number]) => self.integer_between(least, most, number),
            (Kind::Range, [range]) => match self.text(range).parse() {
                Ok(bounds) => Ok(Value::Range(bounds)),
                Err(_) => Err(self.wrong_kind(range.span)),
            },
            (Kind::Mode, [word]) => self.mode(word),
            (Kind::Cell, _) => Ok(Value::Cells(vec![self.one_cell(atoms)?])),
            (Kind::Cells, _) => Ok(Value::Cells(self.cells(atoms)?)),
            // `mdlc` also takes the characters without quotes.
            (Kind::Characters, [atom])
                if matches!(atom.kind, AtomKind::Quoted | AtomKind::Word) =>
            {
                self.characters(atom)
            }
            (Kind::Integers, _) => self.integers(atoms),
            (Kind::File | Kind::Seed, [atom]) if atom.kind == AtomKind::Quoted => {
                Ok(Value::Text(unquote(self.text(atom))))
            }
            (Kind::Seed, [atom]) if atom.kind == AtomKind::Word => {
                Ok(Value::Text(self.text(atom).to_ascii_lowercase()))
            }
            (Kind::Color, [atom]) => Ok(Value::Color(read_color(self.line, atom)?)),
            (Kind::Choice(_), [word]) => Ok(Value::Choice(self.choice(word)?)),
            (Kind::Terrain, [letter, cost, color]) => self.terrain(letter, cost, color),
            (Kind::Actor, [name, cell @ ..]) => self.actor(name, cell),
            _ => Err(self.wrong_kind(self.whole)),
        }
    }

    fn text(&self, atom: &Atom) -> &str {
        &self.line[atom.span.range()]
    }

    /// The error that says what the setting takes.
    fn wrong_kind(&self, span: Span) -> Invalid {
        let name = self.key.name();
        let found = quote(&self.line[span.range()]);
        let message = format!("`{name}` takes {}, not {found}", self.kind.describe());
        Invalid::new(span, message)
    }

    fn choice(&self, atom: &Atom) -> Result<&'static str, Invalid> {
        for word in self.kind.words() {
            if word.eq_ignore_ascii_case(self.text(atom)) {
                return Ok(word);
            }
        }
        Err(self.wrong_kind(atom.span).expecting(self.kind))
    }

    fn version(&self, atom: &Atom) -> Result<Value, Invalid> {
        let version = match self.choice(atom)? {
            "1.0" => Version::V1_0,
            _ => Version::V1_1,
        };
        Ok(Value::Version(version))
    }

    fn mode(&self, atom: &Atom) -> Result<Value, Invalid> {
        match OutputMode::from_name(self.text(atom)) {
            Some(mode) => Ok(Value::Mode(mode)),
            None => Err(self.wrong_kind(atom.span).expecting(self.kind)),
        }
    }

    fn size(&self, rows: &Atom, cols: &Atom) -> Result<Value, Invalid> {
        let rows = self.integer_from(1, rows)?;
        let cols = self.integer_from(1, cols)?;
        Ok(Value::Size(rows, cols))
    }

    fn integer(&self, atom: &Atom) -> Option<i64> {
        let text = self.text(atom);
        let (value, length) = scan_number(text.as_bytes())?;
        if length < text.len() {
            return None;
        }
        Some(value)
    }

    fn integer_from(&self, least: i64, atom: &Atom) -> Result<i64, Invalid> {
        match self.integer(atom) {
            Some(value) if value >= least => Ok(value),
            _ => Err(self.wrong_kind(atom.span)),
        }
    }

    fn integer_between(&self, least: i64, most: i64, atom: &Atom) -> Result<Value, Invalid> {
        let value = self.integer_from(least, atom)?;
        if value > most {
            let message = format!("`{}` can be at most {most}", self.key.name());
            return Err(Invalid::new(self.whole, message));
        }
        Ok(Value::Integer(value as u32))
    }

    /// `c(1,2),c(3,4)`, or one bare `1,2`.
    fn cells(&self, atoms: &[Atom]) -> Result<Vec<Coordinate>, Invalid> {
        if let [first, second] = atoms
            && let Some(row) = self.integer(first)
            && let Some(col) = self.integer(second)
        {
            let span = first.span.to(second.span);
            return Ok(vec![Coordinate { row, col, span }]);
        }
        let mut cells = Vec::new();
        for atom in atoms {
            let AtomKind::Coordinate(cell) = atom.kind else {
                return Err(self.wrong_kind(self.whole));
            };
            cells.push(cell);
        }
        Ok(cells)
    }

    fn one_cell(&self, atoms: &[Atom]) -> Result<Coordinate, Invalid> {
        match self.cells(atoms)?[..] {
            [cell] => Ok(cell),
            _ => Err(self.wrong_kind(self.whole)),
        }
    }

    fn characters(&self, atom: &Atom) -> Result<Value, Invalid> {
        let characters: Vec<char> = unquote(self.text(atom)).chars().collect();
        let Some(placeholders) = four_placeholders(&characters) else {
            let name = self.key.name();
            let message = format!("`{name}` takes 2 or 4 characters, not {}", characters.len());
            return Err(Invalid::new(self.whole, message));
        };
        Ok(Value::Characters(placeholders))
    }

    fn integers(&self, atoms: &[Atom]) -> Result<Value, Invalid> {
        let mut integers = Vec::new();
        for atom in atoms {
            let text = self.text(atom);
            let Ok(integer) = text.parse::<i32>() else {
                let message = format!("a placeholder is a 32-bit integer, not {}", quote(text));
                return Err(Invalid::new(atom.span, message));
            };
            integers.push(integer);
        }
        match four_placeholders(&integers) {
            Some(placeholders) => Ok(Value::Integers(placeholders)),
            None => Err(self.wrong_kind(self.whole)),
        }
    }

    fn terrain(&self, letter: &Atom, cost: &Atom, color: &Atom) -> Result<Value, Invalid> {
        let symbol = self.terrain_letter(letter)?;
        let terrain = self.terrain_of_cost(cost)?;
        let color = read_color(self.line, color)?;
        Ok(Value::Terrain(
            terrain.with_symbol(symbol).with_color(color),
        ))
    }

    fn terrain_letter(&self, atom: &Atom) -> Result<char, Invalid> {
        let text = self.text(atom);
        if let Ok(letter) = text.to_ascii_lowercase().parse::<char>()
            && letter.is_ascii_lowercase()
            && !matches!(letter, 'w' | 'p')
        {
            return Ok(letter);
        }
        let found = quote(text);
        let message = format!("a terrain is one letter other than `w` and `p`, not {found}");
        Err(Invalid::new(atom.span, message))
    }

    fn terrain_of_cost(&self, atom: &Atom) -> Result<Terrain, Invalid> {
        let text = self.text(atom);
        if text.eq_ignore_ascii_case("wall") {
            return Ok(Terrain::wall());
        }
        if let Ok(cost) = text.parse::<f64>()
            && cost.is_finite()
            && cost >= 0.0
        {
            // `abs` turns `-0` into 0.
            return Ok(Terrain::open(cost.abs()));
        }
        let message = format!("a cost is a number from 0 or `wall`, not {}", quote(text));
        Err(Invalid::new(atom.span, message).expecting(Kind::Choice(&["wall"])))
    }

    fn actor(&self, name: &Atom, cell: &[Atom]) -> Result<Value, Invalid> {
        let text = self.text(name);
        for &actor in ActorKind::ALL.iter() {
            if actor.name().eq_ignore_ascii_case(text) {
                return Ok(Value::Actor(actor, self.one_cell(cell)?));
            }
        }
        let names = list(self.kind.words().into_iter().map(quote), "or");
        let message = format!("an actor is {names}, not {}", quote(text));
        Err(Invalid::new(name.span, message).expecting(self.kind))
    }
}

/// Path, wall, visited and position. If only two are given, the last two are the same as path.
fn four_placeholders<T: Copy>(given: &[T]) -> Option<[T; 4]> {
    match *given {
        [path, wall] => Some([path, wall, path, path]),
        [path, wall, visited, position] => Some([path, wall, visited, position]),
        _ => None,
    }
}
