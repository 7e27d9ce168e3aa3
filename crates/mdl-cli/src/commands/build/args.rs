//! The arguments of `mdl build`.

use std::path::PathBuf;

use mdl_ops::open::Override;
use mdl_syntax::settings::Scope;
use mdl_syntax::{OutputMode, mode_named, mode_names};

use super::figure::FigureArgs;
use crate::input::StdinArg;
use crate::report::ReportArgs;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  mdl build spiral.maze                         Write spiral.png, or what its output-mode asks for
  mdl build spiral.maze -o spiral.svg --set wall-color=navy
  mdl build a.maze --trail bfs.csv --trail dfs.csv --width 8.5cm -o a.pdf
  mdl build mazes/ --out-dir pictures --watch")]
pub struct Args {
    /// Files, folders, or - for stdin
    #[arg(value_name = "PATH", default_value = ".")]
    pub paths: Vec<PathBuf>,
    #[arg(long, value_name = "MODE", value_parser = mode_named)]
    #[arg(help = format!("What to write, in place of each file's output-mode: {}", mode_names()))]
    pub format: Option<OutputMode>,
    /// Write one maze to this file, in the format of its extension; - is stdout
    #[arg(short, long, value_name = "FILE", conflicts_with = "out_dir")]
    pub output: Option<PathBuf>,
    /// Write into this folder, keeping sub-folders, and not beside each maze
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    pub out_dir: Option<PathBuf>,
    /// Pixels per cell, in place of each file's unit
    #[arg(long, value_name = "N", value_parser = |value: &str| Override::new("unit", value))]
    pub unit: Option<Override>,
    /// Override a setting; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_override)]
    pub set: Vec<Override>,
    /// Keep running, and rebuild a maze when it, its sprites or its runs change
    #[arg(short, long)]
    pub watch: bool,
    /// Write nothing, and fail if an output is missing or stale
    #[arg(long, conflicts_with = "watch")]
    pub check: bool,
    #[command(flatten)]
    pub stdin: StdinArg,
    #[command(flatten)]
    pub figure: FigureArgs,
    /// Milliseconds a step in a GIF
    #[arg(
        long,
        value_name = "MS",
        default_value_t = 100,
        help_heading = "Figures"
    )]
    pub time: u32,
    #[command(flatten)]
    pub report: ReportArgs,
}

pub fn parse_override(text: &str) -> Result<Override, String> {
    let (name, value) = text
        .split_once('=')
        .ok_or("write it as NAME=VALUE, such as `wall-color=navy`")?;
    let setting = Override::new(name, value)?;
    if setting.key().info().scope == Scope::Generator {
        return Err(format!(
            "`{}` is a setting of configs only",
            setting.key().name()
        ));
    }
    Ok(setting)
}
