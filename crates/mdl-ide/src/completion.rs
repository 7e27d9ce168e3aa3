//! What could be typed at the cursor. It goes by the text before the cursor, which seldom parses yet.
//!
//! A completion leaves nothing to the right of the cursor, where typing on would double it and Enter would push it down.
//! What it suggests beyond its own text, closers included, is one selected example: typing replaces it and Tab keeps it.

use mdl_core::{Cell, Color};
use mdl_syntax::settings::{Key, Kind, Scope, Version};
use mdl_syntax::text::is_space;
use mdl_syntax::tree::{Chain, Item};
use mdl_syntax::value::color_word;
use mdl_syntax::{FileKind, Line, Location, Position, Span, moves, style};

use crate::Document;
use crate::hover::{describe_path, describe_setting};

/// The most path numbers offered at once; typing a digit narrows them.
const MOST_PATHS: usize = 200;
/// The widest row that its snippet fills in.
const WIDEST_ROW: u32 = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completions {
    /// The text that each of them replaces.
    pub replace: Location,
    /// The likeliest first.
    pub items: Vec<Completion>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    pub label: String,
    pub kind: CompletionKind,
    pub text: String,
    /// How it may go on. An editor without snippets leaves this out.
    pub example: String,
    pub detail: String,
    pub doc: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompletionKind {
    Setting,
    Value,
    Color(Color),
    Statement,
    Path,
    Cell,
}

impl Completion {
    /// One that writes its label.
    fn new(kind: CompletionKind, text: impl Into<String>, detail: impl Into<String>) -> Self {
        let text = text.into();
        Self {
            label: text.trim().into(),
            kind,
            text,
            example: String::new(),
            detail: detail.into(),
            doc: None,
        }
    }

    fn with_example(self, example: impl Into<String>) -> Self {
        Self {
            example: example.into(),
            ..self
        }
    }

    /// The text with its example selected, in the snippet syntax that editors share. `None` without an example.
    pub fn snippet(&self) -> Option<String> {
        if self.example.is_empty() {
            return None;
        }
        Some(format!("{}${{1:{}}}", self.text, self.example))
    }
}

pub fn complete(document: &Document, position: Position) -> Option<Completions> {
    let position = document.source().clamp(position);
    let line = document.source().line(position.line)?;
    let (before, after) = line.text.split_at(position.offset as usize);
    if line
        .comment()
        .is_some_and(|comment| position.offset > comment.start)
        || before.matches('"').count() % 2 == 1
    {
        return None;
    }
    let in_word = |character: char| character.is_ascii_alphanumeric() || "-_.#".contains(character);
    let (lead, rest) = (
        before.trim_end_matches(in_word),
        after.trim_start_matches(in_word),
    );
    let cursor = Cursor {
        document,
        line,
        number: position.line,
        lead: lead
            .chars()
            .filter(|&character| !is_space(character))
            .collect::<String>()
            .to_ascii_lowercase(),
        typed: &before[lead.len()..],
        rest: rest.trim_start_matches(is_space),
    };
    let replace = Span::new(lead.len(), line.text.len() - rest.len());
    let items = cursor.items(replace.start);
    (!items.is_empty()).then_some(Completions {
        replace: replace.on(position.line),
        items,
    })
}

struct Cursor<'a> {
    document: &'a Document,
    line: &'a Line,
    number: u32,
    /// What stands before the word being typed, in lower case and without spaces.
    lead: String,
    typed: &'a str,
    /// What follows that word.
    rest: &'a str,
}

impl Cursor<'_> {
    fn items(&self, word_start: u32) -> Vec<Completion> {
        let lead = self.lead.as_str();
        // A half-typed line has no paint in its tree yet, so the text tells whether a colour stands before the word.
        let paint = match &self.line.item {
            Item::Trail(_) => lead.splitn(4, ',').nth(3),
            _ => lead.strip_prefix("vc:"),
        };
        let is_open = |paint: &str| {
            paint.matches('(').count() == paint.matches(')').count() && !paint.contains("c(")
        };
        if paint.is_some_and(|paint| {
            !paint.is_empty() && is_open(paint) && !paint.ends_with([',', ';'])
        }) {
            let word = |(word, detail)| Completion::new(CompletionKind::Value, word, detail);
            let label = Completion {
                label: "\"label\"".into(),
                ..Completion::new(CompletionKind::Value, "\"", "its line in the legend")
                    .with_example("label\"")
            };
            return style::WORDS.into_iter().map(word).chain([label]).collect();
        }
        match (lead, &self.line.item) {
            ("", _) if self.rest.is_empty() => self.line_starts(),
            ("[", _) => self.setting_names("", if self.rest.starts_with(']') { "" } else { "]" }),
            (_, Item::Setting(setting)) if lead.contains(':') && !lead.contains(']') => {
                setting.key.map(|key| self.values(key)).unwrap_or_default()
            }
            (_, Item::Path(_) | Item::Trail(_)) if lead.ends_with(":p(") => self.paths(),
            (_, Item::Path(_))
                if lead.ends_with(':') && self.typed.len() <= 1 && self.rest_is_blank() =>
            {
                self.starts()
            }
            (_, Item::Trail(_)) if lead.ends_with(',') && lead.matches(',').count() == 3 => {
                colors("")
            }
            ("vc:" | "vs:", _) => colors(""),
            (_, Item::Chain(chain)) if lead.ends_with('>') && !self.rest.starts_with('(') => {
                self.neighbours(chain, word_start)
            }
            _ => Vec::new(),
        }
    }

    fn rest_is_blank(&self) -> bool {
        self.rest.is_empty() || self.rest.starts_with(';')
    }

    fn line_starts(&self) -> Vec<Completion> {
        let settings = self.setting_names("[", "]");
        if self.document.options().kind == FileKind::Config {
            return settings;
        }
        let statements = self.statements();
        let has_size = self.document.analysis().settings.last(Key::Size).is_some();
        if has_size {
            [statements, settings]
        } else {
            [settings, statements]
        }
        .concat()
    }

    fn setting_names(&self, open: &str, close: &str) -> Vec<Completion> {
        let settings = &self.document.analysis().settings;
        let is_open = |key: &&Key| {
            let elsewhere = settings
                .all(**key)
                .iter()
                .any(|given| given.number != Some(self.number));
            let fits_file = key.info().scope != Scope::Generator
                || self.document.options().kind == FileKind::Config;
            fits_file && (key.is_repeatable() || !elsewhere)
        };
        let complete = |&key: &Key| {
            let (name, info) = (key.name(), key.info());
            let detail = format!("[{name}:{}]", info.example);
            let completion = if self.rest.starts_with(':') {
                Completion::new(CompletionKind::Setting, name, detail)
            } else {
                Completion::new(CompletionKind::Setting, format!("{open}{name}:"), detail)
                    .with_example(format!("{}{close}", info.example))
            };
            Completion {
                label: name.into(),
                doc: Some(describe_setting(key)),
                ..completion
            }
        };
        Key::ALL.iter().filter(is_open).map(complete).collect()
    }

    fn values(&self, key: Key) -> Vec<Completion> {
        let info = key.info();
        let close = if self.rest.is_empty() { "]" } else { "" };
        let word = |word: &str, after: &str| {
            let detail = if info.default == Some(word) {
                "the default"
            } else {
                ""
            };
            Completion::new(CompletionKind::Value, word, detail).with_example(after)
        };
        match (info.kind, self.lead.matches(',').count()) {
            _ if self.lead.contains('(') => Vec::new(),
            (Kind::Color, 0) | (Kind::Terrain, 2) => colors(close),
            (Kind::Terrain, 1) => vec![word("wall", "")],
            (Kind::Actor, 0) => info
                .kind
                .words()
                .into_iter()
                .map(|name| word(name, ""))
                .collect(),
            (Kind::Cell, 0) | (Kind::Cells, _) | (Kind::Actor, 1)
                if self.typed.parse::<u32>().is_err() =>
            {
                vec![any_cell(close)]
            }
            (Kind::Version | Kind::Mode | Kind::Choice(_), 0) => info
                .kind
                .words()
                .into_iter()
                .map(|name| word(name, close))
                .collect(),
            _ => Vec::new(),
        }
    }

    fn statements(&self) -> Vec<Completion> {
        let statement = |text: &str, example: &str, detail: &str| {
            Completion::new(CompletionKind::Statement, text, detail).with_example(example)
        };
        let analysis = self.document.analysis();
        // The `p4` being typed is itself a path with that number.
        let others = || {
            analysis
                .paths
                .all()
                .iter()
                .filter(|path| path.line != self.number)
        };
        let label = format!(
            "p{}: ",
            others()
                .map(|path| path.number)
                .max()
                .unwrap_or(0)
                .saturating_add(1)
        );
        let start = if analysis.settings.last(Key::Entrance).is_some() {
            "e"
        } else {
            "c(0,0)"
        };
        // Moves or cells follow the example of a path or a chain, so it has no `;`.
        let mut items = vec![statement(&label, start, "a path")];
        if let Some(last) = others().rfind(|path| path.line < self.number) {
            items.push(statement(
                &format!("{label}p("),
                &format!("{},0)", last.number),
                "a fork of an earlier path",
            ));
            let trail = format!("p({},0,{},rgb(0:114:178));", last.number, last.steps);
            items.push(statement("v: ", &trail, "a trail over part of a path"));
        }
        items.push(statement(
            "vc: ",
            "rgb(0:114:178), c(0,0)",
            "a trail over a chain of cells",
        ));
        if analysis.settings.version() == Some(Version::V1_1) {
            items.push(statement(
                "vs: ",
                "rgb(200:225:245), c(0,0)",
                "a shade over a set of cells",
            ));
        }

        let row_numbers = self
            .document
            .source()
            .numbered()
            .filter_map(|(number, line)| match line.item {
                Item::Row(row) if number != self.number => Some(row.number.value),
                _ => None,
            });
        let rows: std::collections::HashSet<i64> = row_numbers.collect();
        let maze = self.document.maze();
        if let Some(row) =
            (0..maze.map_or(u32::MAX, |maze| maze.rows())).find(|&row| !rows.contains(&row.into()))
        {
            let walls = "w".repeat(maze.map_or(1, |maze| maze.cols()).min(WIDEST_ROW) as usize);
            let row = statement(&format!("r{row}: "), &format!("{walls};"), "a row of cells");
            items.insert(if rows.is_empty() { items.len() } else { 0 }, row);
        }
        items
    }

    fn starts(&self) -> Vec<Completion> {
        let maze = self.document.maze();
        let endpoint = |letter: &str, name: &str, cell: Option<Cell>| {
            Some(Completion::new(
                CompletionKind::Cell,
                letter,
                format!("the {name}, {}", cell?),
            ))
        };
        let has_path_above = self
            .document
            .analysis()
            .paths
            .all()
            .first()
            .is_some_and(|path| path.line < self.number);
        [
            endpoint("e", "entrance", maze.and_then(|maze| maze.entrance())),
            endpoint(
                "x",
                "exit",
                maze.and_then(|maze| maze.exits().first().copied()),
            ),
            Some(any_cell("")),
            has_path_above.then(|| {
                Completion::new(CompletionKind::Path, "p(", "a fork: p(path,index)")
                    .with_example("1,0)")
            }),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn paths(&self) -> Vec<Completion> {
        let above = self
            .document
            .analysis()
            .paths
            .all()
            .iter()
            .rev()
            .filter(|path| path.line < self.number);
        let numbered = above
            .map(|path| (path.number.to_string(), path))
            .filter(|(number, _)| number.starts_with(self.typed));
        let complete = |(number, path): (String, _)| {
            Completion::new(
                CompletionKind::Path,
                number,
                describe_path(path).replace('`', ""),
            )
        };
        numbered.take(MOST_PATHS).map(complete).collect()
    }

    /// The open cells beside the one before the cursor, with the way back last.
    fn neighbours(&self, chain: &Chain, word_start: u32) -> Vec<Completion> {
        let mut before = chain
            .cells
            .iter()
            .rev()
            .filter(|cell| cell.span.end <= word_start)
            .map(|cell| cell.cell());
        let (Some(maze), Some(Some(from)), back) =
            (self.document.maze(), before.next(), before.next().flatten())
        else {
            return Vec::new();
        };
        let directions = maze
            .moves()
            .directions()
            .iter()
            .filter(|_| maze.contains(from));
        let mut steps: Vec<_> = directions
            .filter_map(|&way| Some((maze.step(from, way)?, moves::name(way))))
            .collect();
        steps.sort_by_key(|&(cell, _)| Some(cell) == back);
        let space = if self.line.text[..word_start as usize].ends_with('>') {
            " "
        } else {
            ""
        };
        let complete = |(cell, way): (Cell, &str)| {
            Completion::new(CompletionKind::Cell, format!("{space}{cell}"), way)
        };
        steps.into_iter().map(complete).collect()
    }
}

fn any_cell(after: &str) -> Completion {
    Completion::new(CompletionKind::Cell, "c(", "a cell: c(row,col)")
        .with_example(format!("0,0){after}"))
}

fn colors(after: &str) -> Vec<Completion> {
    let rgb = Completion::new(CompletionKind::Value, "rgb(", "rgb(r:g:b), 0 to 255 each")
        .with_example(format!("0:0:0){after}"));
    let named = Kind::Color.words().into_iter().filter_map(|name| {
        let color = color_word(name)?;
        Some(
            Completion::new(CompletionKind::Color(color), name, color.to_string())
                .with_example(after),
        )
    });
    [rgb].into_iter().chain(named).collect()
}
