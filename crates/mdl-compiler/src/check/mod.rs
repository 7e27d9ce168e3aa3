//! From a parsed text to its figure, its diagnostics and its source map.
//!
//! One mistake gives one diagnostic. Whatever a broken line leaves unknown is `None`, and checks that need it stay
//! quiet.

mod broken;
mod grid;
pub mod mdlc;
mod paths;
mod portable;
mod routes;
mod rows;
mod settings;
mod trails;

use mdl_core::{Cell, Maze};
use mdl_render::FigureParts;
use mdl_syntax::code::Code;
use mdl_syntax::encoding::Encoding;
use mdl_syntax::report::{Findings, Levels, Report};
use mdl_syntax::settings::Key;
use mdl_syntax::text::is_space;
use mdl_syntax::tree::{Coordinate, Item};
use mdl_syntax::{Draft, FileKind, Line, Location, Source, Span};

use self::broken::BrokenLines;
pub use self::settings::{Given, Override, Settings};
use crate::path_map::{PathMap, Walker};
use crate::{Figure, Sprite, SpriteError};

/// The most steps that a file's paths and trails may take inside the grid.
const MAX_STEPS: u64 = 1 << 28;

pub type SpriteLoader<'a> = dyn FnMut(&str) -> Result<Sprite, SpriteError> + 'a;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub kind: FileKind,
    pub levels: Levels,
    pub overrides: Vec<Override>,
    pub encoding: Encoding,
}

#[derive(Clone, Debug)]
pub struct Analysis {
    pub findings: Findings,
    pub settings: Settings,
    /// As far as it is known; `None` without a usable `size`.
    pub figure: Option<Figure>,
    pub paths: PathMap,
}

impl Analysis {
    pub fn maze(&self) -> Option<&Maze> {
        self.figure.as_ref().map(Figure::maze)
    }

    /// `source` must be the text that was analyzed.
    pub fn walker<'a>(&'a self, source: &'a Source) -> Option<Walker<'a>> {
        Some(Walker {
            source,
            maze: self.maze()?,
            paths: &self.paths,
        })
    }
}

pub fn analyze(source: &Source, options: &Options, load_sprite: &mut SpriteLoader<'_>) -> Analysis {
    let mut report = Report::new(options.levels.clone());
    let outline = Outline::of(source, options.kind, &mut report);
    let settings = Settings::gather(source, &outline, options, &mut report);
    let paths = PathMap::with_capacity(outline.path_count);
    let mut checker = Checker {
        source,
        outline: &outline,
        settings,
        report,
        maze: None,
        paths,
        steps: 0,
        cells_known: true,
    };

    let letters = checker.lay_grid();
    let look = checker.look(load_sprite);
    checker.carve(&letters);
    let position = checker.place_markers(options.kind);
    let (trails, shades) = checker.trails();
    if options.kind == FileKind::Maze {
        checker.routes();
    }
    checker.compare_with_mdlc(options.encoding);

    let figure = checker.maze.map(|maze| {
        let mut figure = Figure::new(maze);
        *figure.look_mut() = look;
        *figure.trails_mut() = trails;
        *figure.shades_mut() = shades;
        figure.set_position(position);
        figure
    });
    Analysis {
        findings: checker.report.finish(),
        settings: checker.settings,
        figure,
        paths: checker.paths,
    }
}

/// The settings alone, which is quick for any maze.
pub fn read_settings(text: &str, options: &Options) -> Settings {
    let lines = mdl_syntax::text::lines(text).map(|(line, _)| line);
    let settings: Vec<&str> = lines
        .filter(|line| line.trim_start_matches(is_space).starts_with('['))
        .collect();
    let source = Source::parse(&settings.join("\n"));
    let mut unheard = Report::new(Levels {
        limit: 0,
        ..Levels::default()
    });
    Settings::gather(
        &source,
        &Outline::of(&source, options.kind, &mut unheard),
        options,
        &mut unheard,
    )
}

/// Which lines are what, from one pass over the text.
#[derive(Default)]
struct Outline<'a> {
    settings: Vec<u32>,
    rows: Vec<u32>,
    trails: Vec<u32>,
    path_count: usize,
    first_path: Option<u32>,
    first_statement: Option<u32>,
    broken: BrokenLines<'a>,
}

impl<'a> Outline<'a> {
    fn of(source: &'a Source, kind: FileKind, report: &mut Report) -> Self {
        let mut outline = Self::default();
        for (number, line) in source.numbered() {
            if line.item.is_statement() {
                if kind == FileKind::Config {
                    report.add(Code::StatementInConfig, line.code.on(number), || {
                        Draft::new("a config holds settings only")
                            .help("move statements to a `.maze` file".to_owned())
                    });
                    continue;
                }
                outline.first_statement.get_or_insert(number);
            }
            report.syntax(number, line);
            outline.broken.note(line);
            match line.item {
                Item::Blank | Item::Unknown => {}
                Item::Setting(_) => outline.settings.push(number),
                Item::Row(_) => outline.rows.push(number),
                Item::Trail(_) | Item::Chain(_) => outline.trails.push(number),
                Item::Path(_) => {
                    outline.first_path.get_or_insert(number);
                    outline.path_count += 1;
                }
            }
        }
        outline
    }
}

/// The state of one check. Each module of this one adds the methods for its part of the language.
struct Checker<'a> {
    source: &'a Source,
    outline: &'a Outline<'a>,
    settings: Settings,
    report: Report,
    maze: Option<Maze>,
    paths: PathMap,
    steps: u64,
    /// Whether every cell is what its author meant, so that a wall is really a wall.
    cells_known: bool,
}

impl<'a> Checker<'a> {
    fn line(&self, number: u32) -> &'a Line {
        &self.source.lines()[number as usize]
    }

    /// Applies rows and paths in file order.
    fn carve(&mut self, letters: &rows::Letters) {
        if self.outline.first_statement.is_some() {
            let mut rows = rows::RowsSeen::default();
            let mut unresolved = Vec::new();
            for (number, line) in self.source.numbered() {
                match &line.item {
                    Item::Row(row) => self.row(number, row, letters, &mut rows),
                    Item::Path(path) => self.path(number, path, &mut unresolved),
                    _ => {}
                }
            }
            for (line, reference) in unresolved {
                self.earlier_path(line, reference);
            }
            self.rows_as_a_whole(&rows);
        }
        self.cells_known = !self.report.has_faults();
    }

    /// The coordinate as a cell of the grid, or an error at `at` that calls it `what`.
    #[inline]
    fn cell_inside(
        &mut self,
        coordinate: Coordinate,
        line: &Line,
        at: Location,
        what: &str,
    ) -> Option<Cell> {
        let maze = self.maze.as_ref()?;
        let cell = coordinate.cell().filter(|&cell| maze.contains(cell));
        if cell.is_none() {
            self.report.add(Code::OutOfBounds, at, || {
                let swapped = Coordinate {
                    row: coordinate.col,
                    col: coordinate.row,
                    ..coordinate
                }
                .cell();
                let help = swapped
                    .filter(|&cell| maze.contains(cell))
                    .map(|cell| format!("the row comes first: did you mean `{cell}`?"));
                let (rows, cols) = (maze.rows(), maze.cols());
                let text = mdl_syntax::text::quote(line.slice(coordinate.span));
                Draft::new(format!("{what} {text} is outside the maze"))
                    .label(format!(
                        "rows are 0 to {} and columns 0 to {}",
                        rows - 1,
                        cols - 1
                    ))
                    .related(
                        self.settings.location(Key::Size),
                        format!("the size is {rows} by {cols}"),
                    )
                    .help(help)
            });
        }
        cell
    }

    /// Counts steps towards the limit, and says whether they are within it.
    #[inline]
    fn take_steps(&mut self, steps: u64, at: Location) -> bool {
        let before = self.steps;
        self.steps = before.saturating_add(steps);
        if before <= MAX_STEPS && self.steps > MAX_STEPS {
            self.report.add(Code::TooLarge, at, || {
                Draft::new("the paths and trails are too long")
                    .label(format!("here they pass the limit of {MAX_STEPS} steps"))
            });
        }
        self.steps <= MAX_STEPS
    }
}

/// Where a diagnostic about the file as a whole goes.
fn first_line(source: &Source) -> Location {
    Span::new(0, source.lines()[0].text.len()).on(0)
}
