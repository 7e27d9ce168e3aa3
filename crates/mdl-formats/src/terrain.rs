//! The Dijkstra/A* Mapper's maps: a symbol a cell, each with a cost and a colour. 8 moves, no walls.

use std::collections::HashMap;
use std::fmt::Write;

use mdl_core::internal::all_cells;
use mdl_core::{Color, Maze, Moves, Terrain, TerrainId};
use mdl_render::Look;
use mdl_syntax::code::Code;
use mdl_syntax::text::{is_space, list, quote};
use mdl_syntax::value::color_word;
use mdl_syntax::{Draft, Location};

use crate::Scale;
use crate::grid::{self, Axes, Size};
use crate::log::Log;
use crate::piece::{self, Piece};

/// A palette has 256 places, of which the plain wall and the plain path take two.
const MAX_TYPES: usize = 254;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Keys,
    Types,
    Graph,
}

fn section(line: Piece) -> Option<Section> {
    let name = line
        .text
        .strip_prefix('=')
        .map(|_| line.uncommented().trim().text)?
        .strip_suffix('=')?;
    match name
        .trim_matches(|c| c == '=' || is_space(c))
        .to_ascii_lowercase()
        .as_str()
    {
        "metadata" | "size" | "path" => Some(Section::Keys),
        "types" => Some(Section::Types),
        "graph" => Some(Section::Graph),
        _ => None,
    }
}

pub fn recognises(text: &str) -> bool {
    piece::content(text)
        .take(3)
        .any(|line| section(line).is_some())
}

const KEYS: [&str; 4] = ["nlines", "ncol", "Start", "Finish"];

#[derive(Default)]
struct Header<'a> {
    /// The value of each of [`KEYS`].
    values: [Option<Piece<'a>>; 4],
    types: Vec<(char, Terrain)>,
    awaits_color: bool,
}

impl<'a> Header<'a> {
    fn add_key(&mut self, line: Piece<'a>, log: &mut Log) -> Option<()> {
        let Some((key, value)) = line.text.split_once('=') else {
            return log.expected("`key=value`", line);
        };
        let key = line.part(key).trim();
        let Some(index) = KEYS
            .iter()
            .position(|known| known.eq_ignore_ascii_case(key.text))
        else {
            let message = || {
                format!(
                    "a key is {}, not {}",
                    list(KEYS.map(quote), "or"),
                    quote(key.text)
                )
            };
            return log.fail(Code::UnknownSetting, key.at(), message);
        };
        if self.values[index]
            .replace(line.part(value).unquoted())
            .is_some()
        {
            given_twice(key, log);
        }
        Some(())
    }

    /// `#` may begin a comment, a colour or a type.
    fn add_type_line(&mut self, line: Piece, log: &mut Log) -> Option<()> {
        let symbol = line.character(0);
        let after = line.part(&line.text[symbol.text.len()..]).trim();
        if let Some(cost) = after
            .text
            .strip_prefix('=')
            .map(|cost| line.part(cost).uncommented().unquoted())
            && (symbol.text != "#" || cost.text.parse::<f64>().is_ok())
        {
            return self.add_type(symbol, cost, log);
        }
        let word = line
            .part(line.unquoted().text.trim_start_matches('#'))
            .uncommented()
            .unquoted();
        match color(word.text) {
            Some(color) if self.awaits_color && !line.text.starts_with("# ") => {
                self.awaits_color = false;
                // There is none if the first type was refused.
                let (_, terrain) = self.types.last_mut()?;
                *terrain = terrain.with_color(color);
                Some(())
            }
            _ if line.uncommented().text.is_empty() => Some(()),
            _ if self.awaits_color && !line.text.contains('=') => {
                log.fail(Code::InvalidValue, word.at(), || {
                    format!(
                        "{} is no colour: write an English name or `#rrggbb`",
                        quote(word.text)
                    )
                })
            }
            _ => {
                // It may be a mistyped type, whose colour is not to blame.
                self.awaits_color = true;
                log.expected("a symbol and its cost, such as `G=1`", line)
            }
        }
    }

    fn add_type(&mut self, symbol: Piece, cost: Piece, log: &mut Log) -> Option<()> {
        self.awaits_color = true;
        let Some(number) = cost
            .text
            .parse::<f64>()
            .ok()
            .filter(|cost| cost.is_finite() && *cost >= 0.0)
        else {
            let message = || format!("a cost is a number from 0, not {}", quote(cost.text));
            return log.fail(Code::InvalidValue, cost.at(), message);
        };
        let letter = symbol.text.chars().next()?;
        if let Some(index) = self.types.iter().position(|&(other, _)| other == letter) {
            self.types.remove(index);
            given_twice(symbol, log);
        }
        if self.types.len() == MAX_TYPES {
            return log.fail(Code::TooLarge, symbol.at(), || {
                format!("a map may have at most {MAX_TYPES} types")
            });
        }
        self.types
            .push((letter, Terrain::open(number.abs()).with_symbol(letter)));
        Some(())
    }

    fn length(&self, index: usize, log: &mut Log) -> Option<(i64, Location)> {
        let Some(value) = self.values[index] else {
            return log.fail(Code::MissingSetting, Location::default(), || {
                format!("`{}=` is missing", KEYS[index])
            });
        };
        Some((
            value
                .integer()
                .or_else(|| log.expected("a whole number", value))?,
            value.at(),
        ))
    }
}

fn given_twice(name: Piece, log: &mut Log) {
    let draft = || {
        Draft::new(format!(
            "{} is given twice; the last one wins",
            quote(name.text)
        ))
    };
    log.warn(Code::DuplicateSetting, name.at(), draft);
}

fn color(word: &str) -> Option<Color> {
    let word = word.replace(' ', "").to_ascii_lowercase();
    color_word(&word).or_else(|| color_word(&format!("#{word}")))
}

pub fn read(text: &str, log: &mut Log) -> Option<Maze> {
    let lines = piece::lines(text)
        .map(Piece::trim)
        .filter(|line| !line.text.is_empty());
    let lines = lines.scan(Section::Keys, |current, line| {
        *current = section(line).unwrap_or(*current);
        Some((*current, line))
    });
    let lines = lines.filter(|&(_, line)| section(line).is_none());
    let mut header = Header::default();
    for (section, line) in lines.clone() {
        _ = match section {
            Section::Keys if !line.uncommented().text.is_empty() => {
                header.add_key(line.uncommented().trim(), log)
            }
            Section::Types => header.add_type_line(line, log),
            _ => None,
        };
    }
    log.sound()?;
    let (height, width) = (header.length(0, log), header.length(1, log));
    let size = Size {
        rows: height?.0,
        cols: width?.0,
        at: height?.1,
    };

    let has_comments = !header
        .types
        .iter()
        .any(|(symbol, _)| matches!(symbol, '#' | '/'));
    let rows = lines
        .filter(|&(section, _)| section == Section::Graph)
        .map(|(_, row)| row);
    let symbols = list(
        header
            .types
            .iter()
            .map(|(symbol, _)| quote(&symbol.to_string())),
        "or",
    );
    let known = if symbols.is_empty() {
        "a symbol from `=Types=`"
    } else {
        &symbols
    };
    if has_comments {
        size.check_hashes(rows.clone(), is_space, known, log)?;
    }
    let rows = rows.map(|row| {
        if has_comments {
            row.uncommented().trim()
        } else {
            row
        }
    });
    let mut maze = size.read(
        rows.filter(|row| !row.text.is_empty()),
        is_space,
        known,
        log,
        |maze| {
            let add = |&(symbol, terrain): &(char, Terrain)| {
                Some((symbol, maze.add_terrain(terrain).ok()?))
            };
            let legend: HashMap<char, TerrainId> = header.types.iter().filter_map(add).collect();
            move |symbol| legend.get(&symbol).copied()
        },
    )?;

    let [.., start, finish] = header.values;
    let mut locate =
        |name, given| grid::endpoint(&maze, Scale::Cells, Axes::RowCol, name, given?, log);
    let (entrance, exit) = (locate("start", start), locate("finish", finish));
    log.sound()?;
    maze.set_entrance(entrance);
    maze.set_exits(exit.into_iter().collect());
    maze.set_moves(Moves::Eight);
    log.check_route(&maze, finish.unwrap_or_default().at());
    Some(maze)
}

/// `used` are the kinds of cell that the maze has.
pub fn write(maze: &Maze, look: &Look, used: &[(TerrainId, Terrain)]) -> Result<String, String> {
    if let Some(wall) = all_cells(maze).find(|&cell| !maze.is_open(cell)) {
        return Err(format!("it has no walls, and the maze has one at {wall}"));
    }
    let mut out = format!(
        "==Metadata==\n=Size=\nnlines={}\nncol={}\n=Types=\n",
        maze.rows(),
        maze.cols()
    );
    let is_own = |symbol: &char| {
        used.iter()
            .any(|(_, terrain)| terrain.symbol() == Some(*symbol))
    };
    let mut free = ('A'..='\u{24f}').filter(|symbol| symbol.is_alphabetic() && !is_own(symbol));
    let mut symbols = vec![String::new(); 256];
    for &(id, terrain) in used {
        let own = terrain
            .symbol()
            .filter(|own| own.is_alphanumeric() && !symbols.contains(&own.to_string()));
        let symbol = own
            .or_else(|| free.next())
            .ok_or("there are no symbols left for its kinds of cell")?;
        _ = writeln!(
            out,
            "{symbol}={}\n{}",
            terrain.cost().unwrap_or_default(),
            look.color_of(terrain)
        );
        symbols[id.index()] = symbol.into();
    }
    out += "==Graph==\n";
    grid::write_rows(&mut out, maze, "", |cell| &symbols[maze.get(cell).index()]);
    out += "==Path==\n";
    for (key, cell) in [
        ("Start", maze.entrance()),
        ("Finish", maze.exits().first().copied()),
    ] {
        out.extend(cell.map(|cell| format!("{key}={},{}\n", cell.row, cell.col)));
    }
    Ok(out)
}
