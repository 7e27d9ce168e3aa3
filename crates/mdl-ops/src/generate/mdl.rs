//! Mazes from an MDL config, or from none.

use std::sync::Arc;

use mdl_compiler::internal::{Options, Override, Settings, analyze, write};
use mdl_core::internal::{CustomGenerator, Difficulty, Order, all_cells};
use mdl_core::{Carving, Cell, Color, Generator, Maze, Terrain, TerrainId, Wrap, seed_from_text};
use mdl_ide::SharedLoader;
use mdl_render::{Figure, FigureParts, SpriteError};
use mdl_syntax::code::Code;
use mdl_syntax::report::{Levels, Report};
use mdl_syntax::settings::Key;
use mdl_syntax::value::Value;
use mdl_syntax::{Draft, FileKind, OutputMode, Source};

use super::header::header;
use super::{GenerateError, GenerateOptions, Size};
use crate::Scale;
use crate::export::Export;
use crate::open::CheckedFile;

const DEFAULT_CONFIG: &str = "[version:1.0]\n[size:21,21]\n";
/// A room and the walls on both its sides.
const LEAST_SIDE: u32 = 3;

pub struct MdlConfig {
    pub scale: Scale,
    /// Its warnings and hints.
    pub checked: CheckedFile,
    pub sprite_names: Vec<String>,
    pub generator: CustomGenerator,
    source: Source,
    settings: Settings,
    /// The config's look and markers, on a maze in which nothing is carved.
    uncarved: Figure,
}

impl MdlConfig {
    /// The config that stands in for a missing one.
    pub fn default_for(options: &GenerateOptions) -> Result<Self, GenerateError> {
        let no_sprites: SharedLoader =
            Arc::new(|_| Err(SpriteError::Unreadable("there is no config".into())));
        match Self::read(DEFAULT_CONFIG, &no_sprites, options) {
            // The user has no text to be shown, so the fault is that of the options.
            Err(GenerateError::Config(checked)) => {
                Err(GenerateError::Impossible(checked.findings.first_message()))
            }
            other => other,
        }
    }

    pub fn read(
        text: &str,
        load_sprite: &SharedLoader,
        options: &GenerateOptions,
    ) -> Result<Self, GenerateError> {
        let scale = if options.counts_rooms {
            Scale::Rooms
        } else {
            Scale::Cells
        };
        let source = Source::parse(text);
        let mut sprite_names = Vec::new();
        let analysis = analyze(&source, &compiler_options(options, scale)?, &mut |name| {
            sprite_names.push(name.to_owned());
            load_sprite(name)
        });
        let settings = analysis.settings;
        let mut checked = CheckedFile {
            findings: analysis.findings,
            source: Some(source.clone()),
            ..CheckedFile::default()
        };
        let (Some(uncarved), 0) = (analysis.figure, checked.findings.errors) else {
            return Err(GenerateError::Config(Box::new(checked)));
        };

        let size = Size {
            rows: uncarved.maze().rows(),
            cols: uncarved.maze().cols(),
        };
        if size.rows < LEAST_SIDE || size.cols < LEAST_SIDE {
            let too_small = mdl_core::GenerateError::TooSmall;
            let Some(size_in_config) = settings.location(Key::Size) else {
                return Err(too_small.into());
            };
            let mut report = Report::new(Levels::default());
            report.add(Code::InvalidValue, size_in_config, || {
                Draft::new(too_small.to_string())
            });
            checked.findings = report.finish();
            return Err(GenerateError::Config(Box::new(checked)));
        }

        let own_carving = settings.choice(Key::Algorithm).and_then(Carving::from_name);
        let carving = options.algorithm.or(own_carving).unwrap_or_default();
        options.check_speed(carving, size)?;
        let loops = match (options.loops, settings.value(Key::Loops)) {
            (Some(percent), _) | (None, Some(&Value::Integer(percent))) => percent,
            _ => 0,
        };
        let mut generator = generator(&uncarved, scale, options);
        generator.generator = generator
            .generator
            .with_algorithm(carving)
            .with_loops(loops);
        generator.order = options.order.or(order_of(&settings));

        Ok(Self {
            scale,
            checked,
            sprite_names,
            source,
            settings,
            uncarved,
            generator,
        })
    }
}

fn compiler_options(options: &GenerateOptions, scale: Scale) -> Result<Options, GenerateError> {
    let mut overrides = Vec::new();
    if let Some(size) = options.size {
        let Size { rows, cols } = size.in_cells(scale)?;
        overrides.push(
            Override::new("size", &format!("{rows},{cols}")).map_err(GenerateError::Impossible)?,
        );
    }
    // Each maze gets a `unit`, so the config needs none.
    let levels = Levels {
        allow: vec![Code::DefaultUnit],
        ..Levels::default()
    };
    Ok(Options {
        kind: FileKind::Config,
        levels,
        overrides,
        ..Options::default()
    })
}

/// A generator that opens the config's endpoints and markers.
fn generator(uncarved: &Figure, scale: Scale, options: &GenerateOptions) -> CustomGenerator {
    let maze = uncarved.maze();
    let mut markers: Vec<Cell> = maze.actors().iter().map(|actor| actor.cell).collect();
    markers.extend(uncarved.position());
    let mut entrance = maze.entrance();
    let mut exits = maze.exits().to_vec();

    // A format of rooms has its endpoints in rooms, inside a closed border. A mask finds its own.
    if scale == Scale::Rooms && options.mask.is_none() {
        entrance.get_or_insert(Cell::new(1, 1));
        if exits.is_empty() {
            exits.push(Cell::new(maze.rows() - 2, maze.cols() - 2));
        }
    }

    let mut plain = Generator::new(maze.rows(), maze.cols()).with_exits(&exits);
    if let Some(entrance) = entrance {
        plain = plain.with_entrance(entrance);
    }
    CustomGenerator {
        open_cells: markers,
        mask: options.mask.clone(),
        outside: if scale == Scale::Cells {
            paper_wall(maze)
        } else {
            None
        },
        counts_rooms: scale == Scale::Rooms,
        wrap: maze.wrap(),
        ..CustomGenerator::new(plain)
    }
}

/// A wall that is drawn as bare paper, with a letter that the config does not use.
fn paper_wall(uncarved: &Maze) -> Option<Terrain> {
    let is_free = |&letter: &char| {
        uncarved
            .terrains()
            .all(|(_, terrain)| terrain.symbol() != Some(letter))
    };
    let letter = ('a'..='o').rev().find(is_free)?;
    Some(Terrain::wall().with_symbol(letter).with_color(Color::WHITE))
}

fn order_of(settings: &Settings) -> Order {
    let range = |key| match settings.value(key) {
        Some(&Value::Range(range)) => Some(range),
        _ => None,
    };
    Order {
        difficulty: settings
            .choice(Key::Difficulty)
            .and_then(Difficulty::from_name),
        route_steps: range(Key::RouteSteps),
        decisions: range(Key::Decisions),
        longest_decoy: range(Key::LongestDecoy),
    }
}

impl MdlConfig {
    pub fn seed(&self) -> Option<u64> {
        match self.settings.value(Key::Seed) {
            Some(Value::Text(text)) => Some(seed_from_text(text)),
            _ => None,
        }
    }

    pub fn output_mode(&self) -> OutputMode {
        self.settings.output_mode()
    }

    /// The maze with the rest of the config's settings.
    pub fn figure(&self, mut maze: Maze) -> Figure {
        let given = self.uncarved.maze();
        maze.set_moves(given.moves());
        maze.set_actors(given.actors().into());
        let mut figure = Figure::new(maze);
        *figure.look_mut() = self.uncarved.look().clone();
        figure.set_position(self.uncarved.position());
        figure
    }

    pub fn as_rows(&self, maze: Maze) -> Export {
        let outside = self.generator.mask.as_ref().and(self.generator.outside);
        Export::new_mdl(
            header(&self.source, &self.settings, &maze, outside),
            Some(maze),
        )
    }

    /// Paths have no terrain, so what lies outside a mask is plain wall.
    pub fn as_paths(&self, maze: &Maze) -> Export {
        let mut plain = Maze::clone(maze);
        // A generator's paths never cross an edge.
        plain.set_wrap(Wrap::None);
        for cell in all_cells(maze).filter(|&cell| !maze.is_open(cell)) {
            plain.set(cell, TerrainId::WALL);
        }
        let mut text = header(&self.source, &self.settings, maze, None);
        for path in write::paths(&plain).unwrap_or_default() {
            text.push_str(&path);
            text.push('\n');
        }
        Export::new_mdl(text, None)
    }
}
