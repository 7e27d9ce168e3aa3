//! The arguments of `mdl generate`.

use std::num::IntErrorKind;
use std::path::PathBuf;

use mdl_core::Carving;
use mdl_ops::ExportFormat;
use mdl_ops::generate::{
    Bounds, Difficulty, GenerateOptions, Order, Size, algorithm_named, algorithm_names,
    difficulty_named,
};

use crate::seed;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  mdl generate -o maze.png                         A maze of 21 by 21 cells
  mdl generate --size 20,30 --algorithm wilson --seed 42
  mdl generate maze.config one.maze two.maze       Two mazes with the config's settings
  mdl generate config.txt                          An A-Maze-ing maze, in its OUTPUT_FILE
  mdl generate --count 30 --out-dir class          class/maze01.maze to class/maze30.maze
  mdl generate --difficulty hard --size 31 -o hard.maze
  mdl generate --route-steps 80..90 --mask ring.png -o ring.maze")]
pub struct Args {
    /// An MDL or A-Maze-ing config, or - for stdin
    pub config: Option<PathBuf>,
    /// Write a maze to each, in the format of its extension (.maze if it has none); - is stdout
    #[arg(value_name = "OUT", conflicts_with_all = ["count", "out_dir"])]
    pub outputs: Vec<PathBuf>,
    /// An OUT that needs no config before it; may be repeated
    #[arg(short, long, value_name = "OUT", conflicts_with_all = ["count", "out_dir"])]
    pub output: Vec<PathBuf>,
    /// What to write: a maze format such as mdl, mdl-paths or hex, or an output mode such as png or
    /// text
    #[arg(long, value_name = "FORMAT")]
    pub to: Option<ExportFormat>,
    /// Rows and columns: cells from 3,3, or rooms for A-Maze-ing, hex and micromouse [default:
    /// 21,21 cells]
    #[arg(long, value_name = "R,C", value_parser = parse_size)]
    pub size: Option<Size>,
    #[arg(long, value_name = "NAME", value_parser = algorithm_named)]
    #[arg(help = format!("{} [default: {}]", algorithm_names(), Carving::default().name()))]
    pub algorithm: Option<Carving>,
    /// A number or a word; the same seed gives the same maze, and a batch counts up from it
    #[arg(long, allow_negative_numbers = true, value_parser = seed::parse)]
    pub seed: Option<u64>,
    /// Wait for `wilson` on a very long maze, which can take minutes or more
    #[arg(long)]
    pub allow_slow: bool,
    /// Open this share of the dead ends into loops
    #[arg(long, value_name = "PERCENT", value_parser = parse_percent)]
    pub loops: Option<u32>,
    /// Pixels per cell in a picture
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub unit: Option<u32>,
    /// Write this many mazes: maze01.maze, maze02.maze, ...
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub count: Option<u32>,
    /// The folder for --count [default: .]
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    pub out_dir: Option<PathBuf>,
    /// Print a JSON object for each maze, with its file, seed and measures
    #[arg(long)]
    pub json: bool,
    /// Carve only inside the dark part of this picture, or the # of this text
    #[arg(long, value_name = "FILE")]
    pub mask: Option<PathBuf>,
    #[command(flatten)]
    order: OrderArgs,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Targets (a range is MIN..MAX, MIN.., ..MAX or one number)")]
struct OrderArgs {
    /// easy, medium or hard: ranges of the three below that follow the size
    #[arg(long, value_name = "NAME", value_parser = difficulty_named)]
    difficulty: Option<Difficulty>,
    /// The steps of the shortest route
    #[arg(long, value_name = "RANGE")]
    route_steps: Option<Bounds>,
    /// The route's cells from which another way leads off
    #[arg(long, value_name = "RANGE")]
    decisions: Option<Bounds>,
    /// The most steps from the route to any cell
    #[arg(long, value_name = "RANGE")]
    longest_decoy: Option<Bounds>,
}

impl Args {
    pub fn named_outputs(&self) -> impl Iterator<Item = &PathBuf> {
        self.outputs.iter().chain(&self.output)
    }

    /// All but the mask, which has to be read.
    pub fn options(&self) -> GenerateOptions {
        GenerateOptions {
            size: self.size,
            counts_rooms: self.counts_rooms(),
            algorithm: self.algorithm,
            loops: self.loops,
            order: Order {
                difficulty: self.order.difficulty,
                route_steps: self.order.route_steps,
                decisions: self.order.decisions,
                longest_decoy: self.order.longest_decoy,
            },
            mask: None,
            allows_slow: self.allow_slow,
        }
    }

    /// Whether all that is written is in a format that counts rooms.
    fn counts_rooms(&self) -> bool {
        let is_of_rooms =
            |format| matches!(format, Some(ExportFormat::Maze(format)) if format.counts_rooms());
        if self.to.is_some() {
            return is_of_rooms(self.to);
        }
        let has_outputs = self.named_outputs().next().is_some();
        has_outputs
            && self
                .named_outputs()
                .all(|path| is_of_rooms(ExportFormat::usual_for(path)))
    }
}

/// One number stands for a square.
fn parse_size(text: &str) -> Result<Size, &'static str> {
    let (rows, cols) = text.split_once([',', 'x', 'X']).unwrap_or((text, text));
    Ok(Size {
        rows: parse_side(rows)?,
        cols: parse_side(cols)?,
    })
}

fn parse_side(text: &str) -> Result<u32, &'static str> {
    match text.trim().parse() {
        Ok(side @ 1..) => Ok(side),
        // The limit on cells refuses this, in words that name the limit.
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u32::MAX),
        _ => Err("give rows and columns, such as `21,31`"),
    }
}

fn parse_percent(text: &str) -> Result<u32, &'static str> {
    match text.strip_suffix('%').unwrap_or(text).trim().parse() {
        Ok(percent @ 0..=100) => Ok(percent),
        _ => Err("give a whole percentage from 0 to 100, such as `10` or `10%`"),
    }
}
