//! Every public item of the library crates, with its type and traits. The compiler is the test:
//! this file stops building when one of them goes or changes. Add lines, and never change one.
#![expect(
    clippy::type_complexity,
    reason = "each type is spelled out on purpose"
)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, Cursor};

use mdl_compiler::{
    Compilation, CompileError, Diagnostic, Figure, Location, OutputMode, Related, RenderError,
    Severity, Sprite, SpriteError, compile, compile_with_sprites,
};
use mdl_core::{
    Actor, ActorKind, Algorithm, Carving, Cell, Color, Direction, Distances, GenerateError,
    Generator, Heuristic, Maze, MazeError, Moves, Route, Solution, SolveError, Solver, Statistics,
    Step, Terrain, TerrainId, Wrap, seed_from_text,
};
use mdl_formats::{Format, MazeFile, ReadError, WriteError, Written};

macro_rules! implements {
    ($type:ty: $($bound:path),+) => {
        const _: () = {
            const fn check<T: $($bound +)+>() {}
            check::<$type>();
        };
    };
}

const _: fn(&str) -> u64 = seed_from_text;
const _: fn(&str) -> Compilation = compile;
const _: fn(&str, fn(&str) -> Result<Sprite, SpriteError>) -> Compilation = compile_with_sprites;
const _: fn(&[u8]) -> Result<MazeFile, ReadError> = mdl_formats::read;
const _: fn(&[u8], Format) -> Result<MazeFile, ReadError> = mdl_formats::read_as;
const _: fn(&Figure, Format) -> Result<Written, WriteError> = mdl_formats::write;
const _: fn(MazeError) -> GenerateError = GenerateError::from;
const _: fn(io::Error) -> RenderError = RenderError::from;

implements!(Actor: Copy, Debug, Eq, Send, Sync);
const _: fn(Actor) -> ActorKind = |value| value.kind;
const _: fn(Actor) -> Cell = |value| value.cell;
const _: fn(ActorKind, Cell) -> Actor = Actor::new;

implements!(ActorKind: Copy, Debug, Eq, Hash, Send, Sync);
const _: &[ActorKind] = &[
    ActorKind::Speedy,
    ActorKind::Accelerator,
    ActorKind::Parkour,
    ActorKind::Teleporter,
    ActorKind::Scatterbrain,
];
const _: &[ActorKind] = ActorKind::ALL;
const _: fn(ActorKind) -> &'static str = ActorKind::name;

implements!(Color: Copy, Debug, Eq, Hash, Display, Send, Sync);
const _: Color = Color::BLACK;
const _: Color = Color::WHITE;
const _: fn(u8, u8, u8) -> Color = Color::rgb;
const _: fn(Color) -> [u8; 3] = Color::channels;

implements!(Distances: Clone, Debug, Eq, Send, Sync);
const _: fn(&Distances, Cell) -> Option<u32> = Distances::steps;
const _: fn(&Distances, Cell) -> Option<Direction> = Distances::direction;
const _: fn(&Distances, Cell) -> Option<Vec<Cell>> = Distances::route_from;
const _: fn(&Distances) -> bool = Distances::is_reachable;

implements!(Carving: Copy, Debug, Default, Eq, Hash, Send, Sync);
const _: &[Carving] = &[
    Carving::Backtracker,
    Carving::Division,
    Carving::Prim,
    Carving::Kruskal,
    Carving::Wilson,
    Carving::Sidewinder,
];
const _: &[Carving] = Carving::ALL;
const _: fn(Carving) -> &'static str = Carving::name;
const _: fn(&str) -> Option<Carving> = Carving::from_name;

implements!(GenerateError: Clone, Eq, Error, Send, Sync);
const _: &[GenerateError] = &[GenerateError::TooSmall];
const _: fn(Cell) -> GenerateError = GenerateError::Outside;
const _: fn(MazeError) -> GenerateError = GenerateError::Maze;

implements!(Generator: Clone, Debug, Eq, Send, Sync);
const _: fn(u32, u32) -> Generator = Generator::new;
const _: fn(Generator, Carving) -> Generator = Generator::with_algorithm;
const _: fn(Generator, u64) -> Generator = Generator::with_seed;
const _: fn(Generator, u32) -> Generator = Generator::with_loops;
const _: fn(Generator, Cell) -> Generator = Generator::with_entrance;
const _: fn(Generator, &[Cell]) -> Generator = Generator::with_exits;
const _: fn(&Generator) -> Result<Maze, GenerateError> = Generator::generate;

implements!(Cell: Copy, Debug, Default, Hash, Ord, Display, Send, Sync);
const _: fn(Cell) -> u32 = |value| value.row;
const _: fn(Cell) -> u32 = |value| value.col;
const _: fn(u32, u32) -> Cell = Cell::new;

implements!(Direction: Copy, Debug, Eq, Hash, Send, Sync);
const _: &[Direction] = &[
    Direction::Down,
    Direction::Up,
    Direction::Right,
    Direction::Left,
    Direction::DownRight,
    Direction::UpLeft,
    Direction::DownLeft,
    Direction::UpRight,
];
const _: fn(Direction) -> (i32, i32) = Direction::delta;
const _: fn(Direction) -> Direction = Direction::opposite;
const _: fn(Direction) -> bool = Direction::is_diagonal;

implements!(Moves: Copy, Debug, Default, Eq, Send, Sync);
const _: &[Moves] = &[Moves::Four, Moves::Eight];
const _: fn(Moves) -> &'static [Direction] = Moves::directions;

implements!(Wrap: Copy, Debug, Default, Eq, Send, Sync);
const _: &[Wrap] = &[Wrap::None, Wrap::Horizontal, Wrap::Vertical, Wrap::Both];
const _: fn(Wrap) -> bool = Wrap::horizontal;
const _: fn(Wrap) -> bool = Wrap::vertical;

implements!(Maze: Clone, Debug, PartialEq, Send, Sync);
const _: fn(&Maze, &[Cell]) -> Distances = Maze::distances;
const _: u64 = Maze::MAX_CELLS;
const _: fn(u32, u32) -> Result<Maze, MazeError> = Maze::new;
const _: fn(&Maze) -> u32 = Maze::rows;
const _: fn(&Maze) -> u32 = Maze::cols;
const _: fn(&Maze, Cell) -> bool = Maze::contains;
const _: fn(&Maze, Cell) -> TerrainId = Maze::get;
const _: fn(&mut Maze, Cell, TerrainId) = Maze::set;
const _: fn(&Maze, Cell) -> bool = Maze::is_open;
const _: fn(&Maze, u32) -> &[TerrainId] = Maze::row;
const _: fn(&mut Maze, u32) -> &mut [TerrainId] = Maze::row_mut;
const _: fn(&mut Maze, Terrain) -> Result<TerrainId, MazeError> = Maze::add_terrain;
const _: fn(&Maze, TerrainId) -> Terrain = Maze::terrain;
const _: fn(&Maze) -> Vec<(TerrainId, Terrain)> = |maze| maze.terrains().collect();
const _: fn(&Maze) -> bool = Maze::has_costs;
const _: fn(&Maze) -> Wrap = Maze::wrap;
const _: fn(&mut Maze, Wrap) = Maze::set_wrap;
const _: fn(&Maze) -> Moves = Maze::moves;
const _: fn(&mut Maze, Moves) = Maze::set_moves;
const _: fn(&Maze) -> Option<Cell> = Maze::entrance;
const _: fn(&mut Maze, Option<Cell>) = Maze::set_entrance;
const _: fn(&Maze) -> &[Cell] = Maze::exits;
const _: fn(&mut Maze, Vec<Cell>) = Maze::set_exits;
const _: fn(&Maze) -> &[Actor] = Maze::actors;
const _: fn(&mut Maze, Vec<Actor>) = Maze::set_actors;
const _: fn(&Maze, Cell, Direction, u32) -> Option<Cell> = Maze::offset;
const _: fn(&Maze, Cell, Cell) -> Option<Direction> = Maze::direction;
const _: fn(&Maze, Cell, Direction) -> Option<Cell> = Maze::step;
const _: fn(&Maze, Cell, &[Cell]) -> Option<Route> = Maze::shortest_route;
const _: fn(&Maze) -> Statistics = Maze::statistics;

implements!(MazeError: Clone, Eq, Error, Send, Sync);
const _: &[MazeError] = &[
    MazeError::Empty,
    MazeError::TooManyCells,
    MazeError::TooManyTerrains,
    MazeError::InvalidCost,
];

implements!(Route: Clone, Debug, PartialEq, Send, Sync);
const _: fn(&Route) -> &[Cell] = Route::cells;
const _: fn(&Route) -> usize = Route::steps;
const _: fn(&Route) -> f64 = Route::cost;

implements!(Algorithm: Copy, Debug, Eq, Hash, Send, Sync);
const _: &[Algorithm] = &[
    Algorithm::Bfs,
    Algorithm::Dijkstra,
    Algorithm::AStar,
    Algorithm::Dfs,
    Algorithm::WallFollower,
    Algorithm::Tremaux,
];
const _: &[Algorithm] = Algorithm::ALL;
const _: fn(Algorithm) -> &'static str = Algorithm::name;

implements!(Heuristic: Copy, Debug, Eq, Hash, Send, Sync);
const _: &[Heuristic] = &[
    Heuristic::Manhattan,
    Heuristic::Chebyshev,
    Heuristic::Octile,
    Heuristic::Euclidean,
];
const _: &[Heuristic] = Heuristic::ALL;
const _: fn(Heuristic) -> &'static str = Heuristic::name;

implements!(Solution: Clone, Debug, PartialEq, Send, Sync);
const _: fn(&Solution) -> Option<&Route> = Solution::route;
const _: fn(Solution) -> Option<Route> = Solution::into_route;
const _: fn(&Solution) -> u64 = Solution::expanded;
const _: fn(&Solution) -> bool = Solution::gave_up;

implements!(SolveError: Clone, Eq, Error, Send, Sync);
const _: &[SolveError] = &[SolveError::NoGoal, SolveError::ManhattanWithDiagonals];
const _: fn(Cell) -> SolveError = SolveError::StartOutside;
const _: fn(Cell) -> SolveError = SolveError::StartOnWall;
const _: fn(Cell) -> SolveError = SolveError::GoalOutside;
const _: fn(Cell) -> SolveError = SolveError::GoalOnWall;

implements!(Solver<'static>: Clone, Debug, Send, Sync);
const _: fn(&'static Maze) -> Solver<'static> = Solver::new;
const _: fn(Solver<'static>, Algorithm) -> Solver<'static> = Solver::with_algorithm;
const _: fn(Solver<'static>, Heuristic) -> Solver<'static> = Solver::with_heuristic;
const _: fn(&Solver<'static>) -> Algorithm = Solver::algorithm;
const _: fn(&mut Solver<'static>, Cell, &[Cell]) -> Result<Solution, SolveError> = Solver::solve;
const _: fn(&mut Solver<'static>, Cell, &[Cell], fn(Step)) -> Result<Solution, SolveError> =
    Solver::solve_observed;

implements!(Step: Copy, Debug, Eq, Send, Sync);
const _: fn(Step) -> Cell = |value| value.cell;
const _: fn(Step) -> Option<Cell> = |value| value.from;

implements!(Statistics: Clone, Debug, Default, Eq, Send, Sync);
const _: fn(&Statistics) -> u64 = Statistics::open_cells;
const _: fn(&Statistics) -> u64 = Statistics::components;
const _: fn(&Statistics) -> u64 = Statistics::loops;
const _: fn(&Statistics) -> u64 = Statistics::dead_ends;
const _: fn(&Statistics) -> u64 = Statistics::junctions;
const _: fn(&Statistics) -> bool = Statistics::is_perfect;

implements!(Terrain: Copy, Debug, PartialEq, Send, Sync);
const _: fn(f64) -> Terrain = Terrain::open;
const _: fn() -> Terrain = Terrain::wall;
const _: fn(Terrain, Color) -> Terrain = Terrain::with_color;
const _: fn(Terrain, char) -> Terrain = Terrain::with_symbol;
const _: fn(&Terrain) -> Option<f64> = Terrain::cost;
const _: fn(&Terrain) -> Option<Color> = Terrain::color;
const _: fn(&Terrain) -> Option<char> = Terrain::symbol;

implements!(TerrainId: Copy, Debug, Eq, Hash, Send, Sync);
const _: TerrainId = TerrainId::WALL;
const _: TerrainId = TerrainId::PATH;
const _: fn(TerrainId) -> usize = TerrainId::index;

implements!(Compilation: Clone, Debug, Send, Sync);
const _: fn(&Compilation) -> &[Diagnostic] = Compilation::diagnostics;
const _: fn(&Compilation) -> OutputMode = Compilation::output_mode;
const _: fn(Compilation) -> Result<Figure, CompileError> = Compilation::into_figure;

implements!(CompileError: Clone, Error, Send, Sync);
const _: fn(&CompileError) -> &[Diagnostic] = CompileError::diagnostics;

implements!(Figure: Clone, Debug, PartialEq, Send, Sync);
const _: fn(Maze) -> Figure = Figure::new;
const _: fn(&Figure) -> &Maze = Figure::maze;
const _: fn(&mut Figure, u32) = Figure::set_unit;
const _: fn(&mut Figure, &[Cell], Color) = Figure::add_trail;
const _: fn(&mut Figure, &[Cell], Color) = Figure::add_shade;
const _: fn(&Figure, OutputMode, Vec<u8>) -> Result<(), RenderError> = Figure::write;

implements!(Diagnostic: Clone, Debug, Eq, Display, Send, Sync);
const _: fn(&Diagnostic) -> &'static str = Diagnostic::code;
const _: fn(&Diagnostic) -> Severity = Diagnostic::severity;
const _: fn(&Diagnostic) -> Location = Diagnostic::location;
const _: fn(&Diagnostic) -> String = Diagnostic::message;
const _: fn(&Diagnostic) -> Option<&str> = Diagnostic::help;
const _: fn(&Diagnostic) -> &[Related] = Diagnostic::related;

implements!(Location: Copy, Debug, Default, Ord, Send, Sync);
const _: fn(Location) -> u32 = |value| value.line;
const _: fn(Location) -> u32 = |value| value.start;
const _: fn(Location) -> u32 = |value| value.end;

implements!(OutputMode: Copy, Debug, Default, Eq, Send, Sync);
const _: &[OutputMode] = &[
    OutputMode::Png,
    OutputMode::Jpg,
    OutputMode::Jpeg,
    OutputMode::Tif,
    OutputMode::Tiff,
    OutputMode::Bmp,
    OutputMode::Gif,
    OutputMode::Svg,
    OutputMode::Pdf,
    OutputMode::Text,
    OutputMode::JavaInt,
    OutputMode::JavaChar,
    OutputMode::JavaBoolean,
    OutputMode::PythonInt,
    OutputMode::PythonChar,
    OutputMode::PythonBoolean,
];
const _: &[OutputMode] = OutputMode::ALL;
const _: fn(&str) -> Option<OutputMode> = OutputMode::from_name;
const _: fn(OutputMode) -> &'static str = OutputMode::name;
const _: fn(OutputMode) -> &'static str = OutputMode::extension;

implements!(Related: Clone, Debug, Eq, Send, Sync);
const _: fn(Related) -> Location = |value| value.location;
const _: fn(Related) -> String = |value| value.message;

implements!(Severity: Copy, Debug, Ord, Display, Send, Sync);
const _: &[Severity] = &[Severity::Error, Severity::Warning, Severity::Hint];

implements!(RenderError: Error, Send, Sync);
const _: &[RenderError] = &[RenderError::EmptyWindow];
const _: fn(String) -> RenderError = RenderError::TooLarge;
const _: fn(char) -> RenderError = RenderError::NotAJavaChar;
const _: fn(io::Error) -> RenderError = RenderError::Io;

implements!(Sprite: Clone, Debug, PartialEq, Send, Sync);
const _: fn(Cursor<Vec<u8>>) -> Result<Sprite, SpriteError> = Sprite::decode;

implements!(SpriteError: Clone, Eq, Error, Send, Sync);
const _: fn(String) -> SpriteError = SpriteError::Unreadable;
const _: fn(u32, u32) -> SpriteError = SpriteError::TooLarge;

implements!(MazeFile: Clone, Debug, Send, Sync);
const _: fn(&MazeFile) -> Format = MazeFile::format;
const _: fn(&MazeFile) -> &Maze = MazeFile::maze;
const _: fn(&MazeFile) -> &Figure = MazeFile::figure;
const _: fn(MazeFile) -> Figure = MazeFile::into_figure;
const _: fn(&MazeFile) -> &[Diagnostic] = MazeFile::warnings;

implements!(ReadError: Clone, Error, Send, Sync);
const _: fn(&ReadError) -> &[Diagnostic] = ReadError::diagnostics;

implements!(Format: Copy, Debug, Eq, Hash, Display, Send, Sync);
const _: &[Format] = &[
    Format::Mdl,
    Format::MdlPaths,
    Format::Hex,
    Format::Wrap,
    Format::Matrix,
    Format::Terrain,
    Format::Image,
    Format::Art,
    Format::LineArt,
    Format::Picture,
    Format::Micromouse,
    Format::MovingAi,
];
const _: &[Format] = Format::ALL;
const _: fn(Format) -> &'static str = Format::name;
const _: fn(&str) -> Option<Format> = Format::from_name;
const _: fn(&str) -> Option<Format> = Format::from_extension;
const _: fn(Format) -> bool = Format::counts_rooms;

implements!(WriteError: Clone, Error, Send, Sync);

implements!(Written: Clone, Debug, Send, Sync);
const _: fn(&Written) -> &str = Written::text;
const _: fn(Written) -> String = Written::into_text;
const _: fn(&Written) -> &[String] = Written::dropped;

/// These stay `const fn`.
const _: () = {
    _ = Actor::new(ActorKind::Speedy, Cell::new(0, 0));
    _ = ActorKind::name(ActorKind::Speedy);
    _ = Color::rgb(0, 0, 0);
    _ = Color::channels(Color::BLACK);
    _ = Carving::name(Carving::Prim);
    _ = Cell::new(0, 0);
    _ = Direction::delta(Direction::Up);
    _ = Direction::opposite(Direction::Up);
    _ = Direction::is_diagonal(Direction::Up);
    _ = Moves::directions(Moves::Four);
    _ = Wrap::horizontal(Wrap::None);
    _ = Wrap::vertical(Wrap::None);
    _ = Algorithm::name(Algorithm::Bfs);
    _ = Heuristic::name(Heuristic::Octile);
    _ = Terrain::open(1.0);
    _ = Terrain::wall();
    _ = Terrain::with_color(Terrain::wall(), Color::BLACK);
    _ = Terrain::with_symbol(Terrain::wall(), 'a');
    _ = Terrain::cost(&Terrain::wall());
    _ = Terrain::color(&Terrain::wall());
    _ = Terrain::symbol(&Terrain::wall());
    _ = TerrainId::index(TerrainId::WALL);
    _ = OutputMode::name(OutputMode::Png);
    _ = OutputMode::extension(OutputMode::Png);
    _ = Format::name(Format::Hex);
    _ = Format::counts_rooms(Format::Hex);
};
