//! The arguments of `mdl solve`.

use std::path::PathBuf;
use std::time::Duration;

use mdl_core::{Algorithm, Color, Heuristic};
use mdl_ops::open::{Override, color_named};
use mdl_ops::solve::{
    AnimationOptions, RouteColors, SearchColors, SolveOptions, algorithm_named, heuristic_named,
};
use mdl_ops::{ExportFormat, Place};

use crate::commands::build::{FigureArgs, parse_override};
use crate::opening::FromArg;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  mdl solve a.maze                          Print the maze with its route
  mdl solve a.maze --trace -o run.png       Draw the route over what the search explored
  mdl solve mazes/ --algorithm dfs --csv    A row for each maze
  mdl solve class/ --out-dir keys           A picture for each maze")]
pub struct Args {
    /// Files of any maze format, folders, or - for stdin
    #[arg(value_name = "PATH", default_value = ".")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub from: FromArg,
    #[command(flatten)]
    pub search: SearchArgs,
    /// Run each line of a Moving AI scenario file, and compare with its stated length
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["start", "end", "output", "out_dir", "to", "trace", "verbose"])]
    pub scenarios: Option<PathBuf>,
    /// Print a JSON object for each maze
    #[arg(long, conflicts_with = "csv", help_heading = "Output")]
    pub json: bool,
    /// Print a CSV row for each maze
    #[arg(long, help_heading = "Output")]
    pub csv: bool,
    /// Write the maze with its route: .maze adds it to the text, .gif animates the search
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub output: Option<PathBuf>,
    /// Write each maze with its route into this folder, as png or in the format of --to
    #[arg(
        long,
        value_name = "DIR",
        conflicts_with = "output",
        help_heading = "Output"
    )]
    #[arg(value_hint = clap::ValueHint::DirPath)]
    pub out_dir: Option<PathBuf>,
    /// The output's format, where its extension does not say: mdl, png, gif, hex, ...
    #[arg(long, value_name = "FORMAT", help_heading = "Output")]
    pub to: Option<ExportFormat>,
    /// Pixels per cell in a picture
    #[arg(long, value_name = "N", help_heading = "Output")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub unit: Option<u32>,
    /// Override a setting; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_override, help_heading = "Output")]
    pub set: Vec<Override>,
    /// Also show what the search explored, dead ends included
    #[arg(long, help_heading = "Output")]
    pub trace: bool,
    /// Log the graph and each step to stderr
    #[arg(short, long, help_heading = "Output")]
    pub verbose: bool,
    #[command(flatten)]
    pub figure: FigureArgs,
    #[command(flatten)]
    pub show: ShowArgs,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Search")]
pub struct SearchArgs {
    /// bfs, dijkstra, a-star, dfs, wall-follower or tremaux [default: the fastest that finds a best
    /// route]
    #[arg(long, value_name = "NAME", value_parser = algorithm_named)]
    pub algorithm: Option<Algorithm>,
    /// For a-star: manhattan, chebyshev, octile or euclidean
    #[arg(long, value_name = "NAME", value_parser = heuristic_named)]
    pub heuristic: Option<Heuristic>,
    /// In place of the entrance: ROW,COL, or the number ROW * COLS + COL
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    pub start: Option<Place>,
    /// In place of the exits
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    pub end: Option<Place>,
}

impl SearchArgs {
    pub fn options(&self) -> SolveOptions {
        SolveOptions {
            algorithm: self.algorithm,
            heuristic: self.heuristic,
            start: self.start,
            end: self.end,
            records_steps: false,
        }
    }
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Animation and colours")]
pub struct ShowArgs {
    /// Play the search in the terminal, then print the result
    #[arg(long, conflicts_with = "scenarios")]
    pub animate: bool,
    /// Show only the result: --animate is turned off, and a GIF gets one frame
    #[arg(long)]
    pub no_animation: bool,
    /// Milliseconds a step
    #[arg(long, value_name = "MS")]
    #[arg(default_value_t = AnimationOptions::DEFAULT.step_time.as_millis() as u32)]
    pub time: u32,
    /// Milliseconds before the first step
    #[arg(long, value_name = "MS", default_value_t = 0)]
    pub delay: u32,
    /// The start [default: #FF194F in an animation, else unmarked]
    #[arg(long, value_name = "COLOR", value_parser = color_named)]
    pub start_color: Option<Color>,
    /// The goals [default: #19A3FF in an animation, else unmarked]
    #[arg(long, value_name = "COLOR", value_parser = color_named)]
    pub end_color: Option<Color>,
    /// What was explored [default: #FF9C19; for --trace, a pale tint of the route]
    #[arg(long, value_name = "COLOR", value_parser = color_named)]
    pub previous_color: Option<Color>,
    /// What is being explored
    #[arg(long, value_name = "COLOR", value_parser = color_named, default_value = "#8E09DB")]
    pub current_color: Color,
    /// The route [default: #FF19A7 in an animation or over a picture, else one that the maze does
    /// not use]
    #[arg(long, value_name = "COLOR", value_parser = color_named)]
    pub path_color: Option<Color>,
}

impl ShowArgs {
    pub fn route_colors(&self) -> RouteColors {
        RouteColors {
            route: self.path_color,
            explored: self.previous_color,
            start: self.start_color,
            end: self.end_color,
        }
    }

    pub fn animation(&self) -> AnimationOptions {
        let default = SearchColors::DEFAULT;
        let colors = SearchColors {
            start: self.start_color.unwrap_or(default.start),
            end: self.end_color.unwrap_or(default.end),
            explored: self.previous_color.unwrap_or(default.explored),
            current: self.current_color,
            route: self.path_color.unwrap_or(default.route),
        };
        AnimationOptions {
            colors,
            step_time: Duration::from_millis(self.time.into()),
            delay: Duration::from_millis(self.delay.into()),
            only_result: self.no_animation,
        }
    }
}
