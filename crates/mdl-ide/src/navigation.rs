//! Definitions, references and renaming.

use mdl_syntax::settings::Key;
use mdl_syntax::text::quote;
use mdl_syntax::tree::{Item, Number, Start};
use mdl_syntax::value::Value;
use mdl_syntax::{Edit, Line, Location, Position, Source, Span};

use crate::Document;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occurrence {
    pub location: Location,
    pub is_definition: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Symbol {
    Path(i64),
    Endpoint(Key),
}

/// Every path number in the text, with its line and whether it defines the path.
pub(crate) fn path_numbers(source: &Source) -> impl Iterator<Item = (u32, Number, bool)> {
    source.numbered().flat_map(|(number, line)| {
        let defined = if let Item::Path(path) = line.item {
            Some((number, path.number, true))
        } else {
            None
        };
        defined
            .into_iter()
            .chain(reference(line).map(|(path, _)| (number, path, false)))
    })
}

/// The path that a fork or a `v` trail names, and the text of that fork or trail.
fn reference(line: &Line) -> Option<(Number, Span)> {
    match &line.item {
        Item::Path(path) => match path.start? {
            Start::Fork { path, span, .. } => Some((path, span)),
            _ => None,
        },
        Item::Trail(trail) => trail.path.map(|path| (path, line.code)),
        _ => None,
    }
}

/// The endpoint that a line sets or starts from.
fn endpoint(line: &Line) -> Option<(Key, Span)> {
    match &line.item {
        Item::Setting(setting) => Some((
            setting
                .key
                .filter(|key| matches!(key, Key::Entrance | Key::Exit))?,
            setting.name,
        )),
        Item::Path(path) => match path.start? {
            Start::Entrance(span) => Some((Key::Entrance, span)),
            Start::Exit(span) => Some((Key::Exit, span)),
            _ => None,
        },
        _ => None,
    }
}

fn symbol_at(line: &Line, offset: u32) -> Option<(Symbol, Span)> {
    if let Item::Path(path) = line.item
        && line.code.to(path.number.span).touches(offset)
    {
        return Some((Symbol::Path(path.number.value), path.number.span));
    }
    let path = reference(line)
        .filter(|(_, span)| span.touches(offset))
        .map(|(path, _)| (Symbol::Path(path.value), path.span));
    path.or(endpoint(line)
        .filter(|(_, span)| span.touches(offset))
        .map(|(key, span)| (Symbol::Endpoint(key), span)))
}

/// A fork or a trail leads to the very move that steps onto its cell; `e`, `x` and a terrain letter to their setting.
pub fn definition(document: &Document, position: Position) -> Option<Location> {
    let (source, analysis) = (document.source(), document.analysis());
    let line = source.line(position.line)?;
    if let Item::Row(row) = line.item {
        let (letter, _) = row
            .cells
            .letters(&line.text)
            .find(|(_, span)| span.start == position.offset)?;
        let declares = |value: Option<&Value>| matches!(value, Some(Value::Terrain(it)) if it.symbol() == Some(letter.into()));
        return analysis
            .settings
            .all(Key::Terrain)
            .iter()
            .rfind(|given| declares(given.value()))
            .map(|given| given.value_location());
    }
    let path = match symbol_at(line, position.offset)?.0 {
        Symbol::Endpoint(key) => return analysis.settings.location(key),
        Symbol::Path(number) => analysis.paths.get(number)?,
    };
    let index = match &line.item {
        Item::Path(written) => match written.start {
            Some(Start::Fork { index, span, .. }) if span.touches(position.offset) => Some(index),
            _ => None,
        },
        Item::Trail(trail) => trail
            .to
            .filter(|to| to.span.touches(position.offset))
            .or(trail.from),
        _ => None,
    };
    let Item::Path(defined) = source.line(path.line)?.item else {
        return None;
    };
    let the_move = || match u32::try_from(index?.value).ok()? {
        0 => defined.start.map(Start::span),
        index => document
            .walker()?
            .legs_from(path, index)
            .next()
            .map(|leg| leg.written.span),
    };
    Some(the_move().unwrap_or(defined.number.span).on(path.line))
}

/// Every place that names the path or endpoint at the position.
pub fn occurrences(document: &Document, position: Position) -> Vec<Occurrence> {
    let source = document.source();
    match source
        .line(position.line)
        .and_then(|line| symbol_at(line, position.offset))
    {
        None => Vec::new(),
        Some((Symbol::Path(wanted), _)) => path_numbers(source)
            .filter(|(_, number, _)| number.value == wanted)
            .map(|(line, number, is_definition)| Occurrence {
                location: number.span.on(line),
                is_definition,
            })
            .collect(),
        Some((Symbol::Endpoint(wanted), _)) => source
            .numbered()
            .filter_map(|(number, line)| {
                let (_, span) = endpoint(line).filter(|&(key, _)| key == wanted)?;
                Some(Occurrence {
                    location: span.on(number),
                    is_definition: !line.item.is_statement(),
                })
            })
            .collect(),
    }
}

/// The path number that renaming at the position would change.
pub fn rename_target(document: &Document, position: Position) -> Option<Location> {
    match symbol_at(document.source().line(position.line)?, position.offset)? {
        (Symbol::Path(_), span) => Some(span.on(position.line)),
        (Symbol::Endpoint(_), _) => None,
    }
}

/// Gives a path the number `7` or `p7`, or says why not.
pub fn rename(document: &Document, position: Position, name: &str) -> Result<Vec<Edit>, String> {
    let source = document.source();
    let Some((Symbol::Path(old), span)) = source
        .line(position.line)
        .and_then(|line| symbol_at(line, position.offset))
    else {
        return Err("only a path number can be renamed".into());
    };
    let digits = name.trim().strip_prefix(['p', 'P']).unwrap_or(name.trim());
    let Some(new) = digits.parse::<i32>().ok().filter(|&new| new >= 0) else {
        return Err(format!(
            "a path's name is a number such as `7` or `p7`, not {}",
            quote(name)
        ));
    };
    let paths = &document.analysis().paths;
    if let Some(taken) = paths
        .get(new.into())
        .filter(|_| i64::from(new) != old && paths.get(old).is_some())
    {
        return Err(format!(
            "there is already a path {new}, on line {}",
            taken.line + 1
        ));
    }
    let names_it = |(_, number, _): &(u32, Number, bool)| {
        number.value == i64::from(new) && number.value != old
    };
    if let Some((line, ..)) = path_numbers(source)
        .find(names_it)
        .filter(|_| paths.get(old).is_some())
    {
        return Err(format!(
            "line {} names a path {new}, and would come to mean this one",
            line + 1
        ));
    }
    // References mean the first path of a number, so a later duplicate is renamed alone, and never along with it.
    let first = paths.get(old).map(|path| path.line);
    let is_duplicate = |at: &Occurrence| at.is_definition && Some(at.location.line) != first;
    let (duplicates, proper): (Vec<_>, Vec<_>) = occurrences(document, position)
        .into_iter()
        .partition(is_duplicate);
    let chosen = duplicates
        .into_iter()
        .find(|at| at.location == span.on(position.line))
        .map_or(proper, |one| vec![one]);
    Ok(chosen
        .into_iter()
        .map(|at| Edit::replace(at.location, new.to_string()))
        .collect())
}
