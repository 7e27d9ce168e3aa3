//! What a config and the options ask for, and the maze that a seed makes of it.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use mdl_compiler::internal::{Options, Override, Settings, analyze, write};
use mdl_compiler::{Figure, OutputMode, RenderError};
use mdl_core::internal::{check_speed, with_open_cells};
use mdl_core::{Carving, Cell, GenerateError, Generator, Maze, MazeError, seed_from_text};
use mdl_files::{Guard, Sprites, Text};
use mdl_formats::Format;
use mdl_formats::internal::amazeing;
use mdl_render::{FigureParts, drawing_note};
use mdl_syntax::code::Code;
use mdl_syntax::report::{Levels, Report};
use mdl_syntax::settings::Key;
use mdl_syntax::value::Value;
use mdl_syntax::{Draft, FileKind, Source};

use super::Args;
use super::header::header;
use crate::conversion;
use crate::input::{Input, Unread};
use crate::load::Scale;
use crate::outcome::{Failure, Outcome};
use crate::output::Kind;
use crate::report::Reporter;

const DEFAULT_CONFIG: &str = "[version:1.0]\n[size:21,21]\n";

pub struct Recipe {
    config: Config,
    /// The files that must not be overwritten, and what each is.
    inputs: Vec<(PathBuf, &'static str)>,
}

enum Config {
    Mdl(Box<MdlConfig>),
    Amazeing(amazeing::Config),
}

struct MdlConfig {
    source: Source,
    settings: Settings,
    /// With its look and markers, but nothing carved.
    figure: Figure,
    generator: Generator,
}

/// A maze that is ready to be written.
pub enum Product {
    Rows(String, Maze),
    /// With a note on what the format drops.
    Text(String, Option<String>),
    Rendered(Box<Figure>, OutputMode),
}

impl Recipe {
    /// The config's diagnostics, and the recipe unless one is an error.
    pub fn read(args: &Args, reporter: &Reporter) -> Result<(Outcome, Option<Self>), Failure> {
        let Some(path) = &args.config else { return Self::from_mdl(args, None, DEFAULT_CONFIG, reporter) };
        let input = Input::named(path);
        let misplaced = |what: &str| {
            let name = input.name();
            Failure::new(format!(
                "the first argument is the config, but {name} {what}; for an output, write `-o {name}`"
            ))
        };
        match input.read() {
            Err(Unread::Failure(_)) if !path.exists() && Kind::of(path).is_some() => Err(misplaced("does not exist")),
            Err(unread) => Ok((reporter.unread(&input, unread), None)),
            Ok(Text { text, .. }) if amazeing::is_config(&text) => Self::from_amazeing(args, &input, &text, reporter),
            Ok(Text { text, .. }) if input.has_extension("maze") && has_statements(&text) => {
                Err(misplaced("is a maze"))
            }
            Ok(Text { text, .. }) => Self::from_mdl(args, Some(&input), &text, reporter),
        }
    }

    /// From a config of either kind, with no options.
    pub fn of_config(input: &Input, text: &str, reporter: &Reporter) -> Result<(Outcome, Option<Self>), Failure> {
        if amazeing::is_config(text) {
            Self::from_amazeing(&Args::default(), input, text, reporter)
        } else {
            Self::from_mdl(&Args::default(), Some(input), text, reporter)
        }
    }

    /// With no config, and no option but the size.
    pub fn of_size(size: (u32, u32), scale: Scale) -> Result<Self, String> {
        let to = (scale == Scale::Rooms).then_some(Kind::Format(Format::Hex));
        let args = Args { size: Some(size), to, ..Args::default() };
        let read = Self::from_mdl(&args, None, DEFAULT_CONFIG, &Reporter::aside(crate::report::Format::Human, true));
        read.ok().and_then(|(_, recipe)| recipe).ok_or_else(|| "no maze can be generated in this size".into())
    }

    fn new(config: Config, input: Option<&Input>) -> Self {
        let path = input.and_then(|input| input.path.clone());
        Self { config, inputs: path.map(|path| (path, "the config")).into_iter().collect() }
    }

    fn from_amazeing(
        args: &Args,
        input: &Input,
        text: &str,
        reporter: &Reporter,
    ) -> Result<(Outcome, Option<Self>), Failure> {
        let (findings, config) = amazeing::read(text, Levels::default());
        let mut outcome = reporter.findings_in_text(input, text, &findings);
        let Some(mut config) = config else { return Ok((outcome, None)) };
        (config.height, config.width) = args.size.unwrap_or((config.height, config.width));
        check_size((config.height, config.width), true)?;
        config.carving = args.algorithm.unwrap_or(config.carving);
        check_wait(args, config.carving, 2 * config.height + 1, 2 * config.width + 1)?;
        config.loops = args.loops.unwrap_or(config.loops);
        for (key, Cell { row, col }) in [("ENTRY", config.entry), ("EXIT", config.exit)] {
            if row >= config.height || col >= config.width {
                return Err(Failure::new(format!("`--size` leaves the config's `{key}` {col},{row} outside the maze")));
            }
        }
        config.remark().inspect(|remark| outcome.note(remark));
        Ok((outcome, Some(Self::new(Config::Amazeing(config), Some(input)))))
    }

    fn from_mdl(
        args: &Args,
        input: Option<&Input>,
        text: &str,
        reporter: &Reporter,
    ) -> Result<(Outcome, Option<Self>), Failure> {
        args.size.map_or(Ok(()), |size| check_size(size, args.counts_rooms()))?;
        let cells = |length: u32| if args.counts_rooms() { 2 * length + 1 } else { length };
        let size = args.size.map(|(rows, cols)| Override::new("size", &format!("{},{}", cells(rows), cells(cols))));
        let options = Options {
            kind: FileKind::Config,
            levels: Levels { allow: vec![Code::DefaultUnit], ..Levels::default() },
            overrides: size.transpose().map_err(Failure::new)?.into_iter().collect(),
            ..Options::default()
        };
        let (source, path) = (Source::parse(text), input.and_then(|input| input.path.as_deref()));
        let mut sprites = Vec::new();
        let analysis = analyze(&source, &options, &mut |name| {
            sprites.extend(Sprites::find(path, name).map(|sprite| (sprite, "a sprite of the config")));
            Sprites::default().load(path, name)
        });
        let (findings, settings) = (analysis.findings, analysis.settings);
        let outcome = match (input, findings.diagnostics.first()) {
            (Some(input), _) => reporter.findings(input, &source, &findings),
            (None, Some(fault)) => return Err(Failure::new(fault.message())),
            (None, None) => Outcome::default(),
        };
        let Some(figure) = analysis.figure.filter(|_| outcome.is_fine()) else { return Ok((outcome, None)) };
        if figure.maze().rows().min(figure.maze().cols()) < 3 {
            let message = GenerateError::TooSmall.to_string();
            let (input, at) = input.zip(settings.location(Key::Size)).ok_or(Failure::new(&message))?;
            let mut report = Report::new(Levels::default());
            report.add(Code::InvalidValue, at, || Draft::new(message));
            return Ok((reporter.findings(input, &source, &report.finish()), None));
        }
        check_wait(args, carving(args, &settings), figure.maze().rows(), figure.maze().cols())?;
        let generator = generator(args, &settings, &figure);
        let mut recipe = Self::new(Config::Mdl(Box::new(MdlConfig { source, settings, figure, generator })), input);
        recipe.inputs.extend(sprites);
        Ok((outcome, Some(recipe)))
    }

    /// Protects the config and its sprites.
    pub fn guard(&self) -> Guard {
        let mut guard = Guard::default();
        for (path, what) in &self.inputs {
            guard.protect(path, (*what).into());
        }
        guard
    }

    pub fn seed(&self) -> Option<u64> {
        match &self.config {
            Config::Amazeing(config) => config.seed,
            Config::Mdl(config) => match config.settings.value(Key::Seed) {
                Some(Value::Text(text)) => Some(seed_from_text(text)),
                _ => None,
            },
        }
    }

    pub fn output_mode(&self) -> OutputMode {
        if let Config::Mdl(config) = &self.config { config.settings.output_mode() } else { OutputMode::default() }
    }

    pub fn output_file(&self) -> Option<&str> {
        if let Config::Amazeing(config) = &self.config { Some(&config.output_file) } else { None }
    }

    /// `OUTPUT_FILE`, if a config may be trusted with that name.
    pub fn safe_output_file(&self) -> Option<&str> {
        self.output_file().filter(|name| super::plan::from_config(name).is_ok())
    }

    pub fn figure(&self, seed: u64) -> Result<Figure, String> {
        match &self.config {
            Config::Amazeing(config) => {
                let mut figure = Figure::new(config.generate(seed).map_err(|error| error.to_string())?);
                figure.look_mut().thin = true;
                Ok(figure)
            }
            Config::Mdl(config) => Ok(config.dress(config.carve(seed)?)),
        }
    }

    pub fn make(&self, seed: u64, kind: Kind) -> Result<Product, Failure> {
        let figure = match &self.config {
            Config::Amazeing(_) => self.figure(seed).map_err(Failure::new)?,
            Config::Mdl(config) => {
                let maze = config.carve(seed).map_err(Failure::new)?;
                let header = header(&config.source, &config.settings, &maze);
                match kind {
                    Kind::Format(Format::Mdl) => return Ok(Product::Rows(header, maze)),
                    Kind::Format(Format::MdlPaths) => {
                        let paths = write::paths(&maze).unwrap_or_default().join("\n");
                        return Ok(Product::Text(header + &paths + "\n", None));
                    }
                    _ => config.dress(maze),
                }
            }
        };
        match kind {
            Kind::Mode(mode) => Ok(Product::Rendered(Box::new(figure), mode)),
            Kind::Format(format) => {
                conversion::in_format(&figure, format).map(|(text, note)| Product::Text(text, note))
            }
        }
    }
}

fn check_size((rows, cols): (u32, u32), counts_rooms: bool) -> Result<(), Failure> {
    if u64::from(rows) * u64::from(cols) > Maze::MAX_CELLS {
        Err(Failure::too_large(MazeError::TooManyCells.to_string()))
    } else if counts_rooms && !amazeing::is_within_limit(cols, rows) {
        Err(Failure::too_large(format!("with its walls, {}", MazeError::TooManyCells)))
    } else {
        Ok(())
    }
}

/// Every seed keeps its maze, so a slow size can still be asked for.
fn check_wait(args: &Args, carving: Carving, rows: u32, cols: u32) -> Result<(), Failure> {
    if args.allow_slow {
        return Ok(());
    }
    check_speed(carving, rows, cols)
        .map_err(|too_slow| Failure::too_large(format!("{too_slow}, or wait with `mdl generate --allow-slow`")))
}

fn carving(args: &Args, settings: &Settings) -> Carving {
    args.algorithm.or(settings.choice(Key::Algorithm).and_then(Carving::from_name)).unwrap_or_default()
}

fn has_statements(text: &str) -> bool {
    Source::parse(text).lines().iter().any(|line| line.item.is_statement())
}

fn generator(args: &Args, settings: &Settings, figure: &Figure) -> Generator {
    let maze = figure.maze();
    let own_loops = if let Some(&Value::Integer(percent)) = settings.value(Key::Loops) { percent } else { 0 };
    let markers: Vec<Cell> = maze.actors().iter().map(|actor| actor.cell).chain(figure.position()).collect();
    let generator = Generator::new(maze.rows(), maze.cols())
        .with_algorithm(carving(args, settings))
        .with_loops(args.loops.unwrap_or(own_loops));
    let generator = with_open_cells(generator, &markers);
    // A format of rooms has its endpoints in rooms, inside a closed border.
    let in_rooms = |cell| Some(cell).filter(|_| args.counts_rooms());
    let last_room = in_rooms(Cell::new(maze.rows() - 2, maze.cols() - 2));
    let generator = generator.with_exits(if maze.exits().is_empty() { last_room.as_slice() } else { maze.exits() });
    maze.entrance().or(in_rooms(Cell::new(1, 1))).into_iter().fold(generator, Generator::with_entrance)
}

impl MdlConfig {
    fn carve(&self, seed: u64) -> Result<Maze, String> {
        self.generator.clone().with_seed(seed).generate().map_err(|error| error.to_string())
    }

    /// The maze with the rest of the config's settings.
    fn dress(&self, mut maze: Maze) -> Figure {
        let given = self.figure.maze();
        maze.set_wrap(given.wrap());
        maze.set_moves(given.moves());
        maze.set_actors(given.actors().into());
        let mut figure = self.figure.clone();
        *figure.maze_mut() = maze;
        figure
    }
}

impl Product {
    /// What the output lacks or hides.
    pub fn note(&self) -> Option<String> {
        match self {
            Self::Rows(..) => None,
            Self::Text(_, note) => note.clone(),
            Self::Rendered(figure, mode) => drawing_note(figure, *mode),
        }
    }

    pub fn write(&self, out: &mut dyn Write) -> Result<(), RenderError> {
        match self {
            Self::Rows(header, maze) => {
                let mut out = BufWriter::with_capacity(1 << 16, out);
                out.write_all(header.as_bytes())?;
                write::rows(maze).try_for_each(|row| writeln!(out, "{row}"))?;
                Ok(out.flush()?)
            }
            Self::Text(text, _) => Ok(out.write_all(text.as_bytes())?),
            Self::Rendered(figure, mode) => figure.write(*mode, out),
        }
    }
}
