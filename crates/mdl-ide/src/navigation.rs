//! Definitions, references and renaming.

use mdl_syntax::settings::Key;
use mdl_syntax::text::quote;
use mdl_syntax::tree::{Item, Number, Start};
use mdl_syntax::value::Value;
use mdl_syntax::{Edit, Line, Location, Position, Source, Span};

use crate::Document;
use crate::compiler::PathInfo;
use crate::statements::{self, PathReference, path_mentions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occurrence {
    pub location: Location,
    pub is_definition: bool,
}

/// Something that other lines can refer to, as one line names it.
#[derive(Clone, Copy)]
enum Symbol {
    Path(Number),
    Endpoint(Endpoint),
}

/// The name of the `entrance` or `exit` setting, or the `e` or `x` that starts a path.
#[derive(Clone, Copy)]
struct Endpoint {
    key: Key,
    span: Span,
}

fn endpoint_in(line: &Line) -> Option<Endpoint> {
    match &line.item {
        Item::Setting(setting) => match setting.key? {
            key @ (Key::Entrance | Key::Exit) => Some(Endpoint {
                key,
                span: setting.name,
            }),
            _ => None,
        },
        Item::Path(path) => match path.start? {
            Start::Entrance(span) => Some(Endpoint {
                key: Key::Entrance,
                span,
            }),
            Start::Exit(span) => Some(Endpoint {
                key: Key::Exit,
                span,
            }),
            Start::Cell(_) | Start::Fork { .. } => None,
        },
        _ => None,
    }
}

fn symbol_at(source: &Source, position: Position) -> Option<Symbol> {
    let line = source.line(position.line)?;
    if let Item::Path(path) = line.item
        && line.code.to(path.number.span).touches(position.offset)
    {
        return Some(Symbol::Path(path.number));
    }
    if let Some(reference) = PathReference::of(line)
        && reference.span.touches(position.offset)
    {
        return Some(Symbol::Path(reference.path));
    }
    if let Some(endpoint) = endpoint_in(line)
        && endpoint.span.touches(position.offset)
    {
        return Some(Symbol::Endpoint(endpoint));
    }
    None
}

/// Where the thing at the position is defined.
///
/// A fork or a trail leads to the move that steps onto its cell. `e`, `x` and a terrain's letter
/// lead to their setting.
pub fn definition(document: &Document, position: Position) -> Option<Location> {
    let source = document.source();
    let line = source.line(position.line)?;
    if let Item::Row(row) = line.item {
        let mut letters = row.cells.letters(&line.text);
        let (letter, _) = letters.find(|(_, span)| span.start == position.offset)?;
        return terrain_declaration(document, letter.into());
    }

    let path = match symbol_at(source, position)? {
        Symbol::Endpoint(endpoint) => return document.settings().location(endpoint.key),
        Symbol::Path(number) => document.paths().get(number.value)?,
    };
    if let Some(index) = index_at(line, position.offset)
        && let Some(span) = text_of_cell(document, path, index.value)
    {
        return Some(span.on(path.line));
    }
    let written = statements::path_on(source, path.line)?;
    Some(written.number.span.on(path.line))
}

/// The last setting that declares this letter.
fn terrain_declaration(document: &Document, letter: char) -> Option<Location> {
    for setting in document.settings().all(Key::Terrain).iter().rev() {
        if let Some(Value::Terrain(terrain)) = setting.value()
            && terrain.symbol() == Some(letter)
        {
            return Some(setting.value_location());
        }
    }
    None
}

/// In a fork or a trail, the last index if the cursor is on it, and else the first.
fn index_at(line: &Line, offset: u32) -> Option<Number> {
    let reference = PathReference::of(line)?;
    if !reference.span.touches(offset) {
        return None;
    }
    if let Some(last) = reference.last_index
        && last.span.touches(offset)
    {
        return Some(last);
    }
    reference.first_index
}

/// The start or the move that takes a path to its cell at this index.
fn text_of_cell(document: &Document, path: &PathInfo, index: i64) -> Option<Span> {
    let index = u32::try_from(index).ok()?;
    if index == 0 {
        let written = statements::path_on(document.source(), path.line)?;
        return written.start.map(Start::span);
    }
    let leg = document.walker()?.legs_from(path, index).next()?;
    Some(leg.written.span)
}

/// Every place that names the path or endpoint at the position.
pub fn occurrences(document: &Document, position: Position) -> Vec<Occurrence> {
    let source = document.source();
    match symbol_at(source, position) {
        Some(Symbol::Path(number)) => path_occurrences(source, number.value),
        Some(Symbol::Endpoint(endpoint)) => endpoint_occurrences(source, endpoint.key),
        None => Vec::new(),
    }
}

fn path_occurrences(source: &Source, path_number: i64) -> Vec<Occurrence> {
    let mut occurrences = Vec::new();
    for mention in path_mentions(source) {
        if mention.number.value == path_number {
            occurrences.push(Occurrence {
                location: mention.number.span.on(mention.line),
                is_definition: mention.is_definition,
            });
        }
    }
    occurrences
}

fn endpoint_occurrences(source: &Source, key: Key) -> Vec<Occurrence> {
    let mut occurrences = Vec::new();
    for (number, line) in source.numbered() {
        if let Some(endpoint) = endpoint_in(line)
            && endpoint.key == key
        {
            occurrences.push(Occurrence {
                location: endpoint.span.on(number),
                is_definition: !line.item.is_statement(),
            });
        }
    }
    occurrences
}

/// The path number that renaming at the position would change.
pub fn rename_target(document: &Document, position: Position) -> Option<Location> {
    match symbol_at(document.source(), position)? {
        Symbol::Path(number) => Some(number.span.on(position.line)),
        Symbol::Endpoint(_) => None,
    }
}

/// Gives a path the number in a name such as `7` or `p7`, or says why it cannot.
pub fn rename(document: &Document, position: Position, name: &str) -> Result<Vec<Edit>, String> {
    let source = document.source();
    let Some(Symbol::Path(old)) = symbol_at(source, position) else {
        return Err("only a path number can be renamed".into());
    };
    let Some(new) = parse_path_number(name) else {
        let name = quote(name);
        return Err(format!(
            "a path's name is a number such as `7` or `p7`, not {name}"
        ));
    };

    // A reference to a path that does not exist may be renamed to mean one that does.
    let renamed_path = document.paths().get(old.value);
    if renamed_path.is_some() && new != old.value {
        check_number_is_free(document, new)?;
    }

    // References mean the first path of a number, so a later duplicate is only ever renamed alone.
    let first_line = renamed_path.map(|path| path.line);
    let under_cursor = old.span.on(position.line);
    let mut edits = Vec::new();
    for occurrence in path_occurrences(source, old.value) {
        let edit = Edit::replace(occurrence.location, new.to_string());
        let is_duplicate = occurrence.is_definition && Some(occurrence.location.line) != first_line;
        if !is_duplicate {
            edits.push(edit);
        } else if occurrence.location == under_cursor {
            return Ok(vec![edit]);
        }
    }
    Ok(edits)
}

fn parse_path_number(name: &str) -> Option<i64> {
    let name = name.trim();
    let digits = name.strip_prefix(['p', 'P']).unwrap_or(name);
    let number: i32 = digits.parse().ok()?;
    if number < 0 {
        return None;
    }
    Some(number.into())
}

fn check_number_is_free(document: &Document, number: i64) -> Result<(), String> {
    if let Some(path) = document.paths().get(number) {
        let line = path.line + 1;
        return Err(format!("there is already a path {number}, on line {line}"));
    }
    if let Some(reference) = path_occurrences(document.source(), number).first() {
        let line = reference.location.line + 1;
        return Err(format!(
            "line {line} refers to a missing path {number}, and would then refer to this one"
        ));
    }
    Ok(())
}
