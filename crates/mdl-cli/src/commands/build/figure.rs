//! The options that add to a figure without touching its source.

use std::path::{Path, PathBuf};

use mdl_core::Cell;
use mdl_ops::overlay::{self, RunKind, TrailStyle, parse_inches, parse_trail_style, read_run};
use mdl_render::{Figure, FigureParts};
use mdl_syntax::OutputMode;
use mdl_workspace::Guard;

use crate::failure::Failure;
use crate::input::Input;
use crate::outcome::Outcome;
use crate::report::Reporter;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Figures")]
pub struct FigureArgs {
    /// Draw a solver's run: CSV with a row,col a line, or a JSON list of pairs; may be repeated
    #[arg(long, value_name = "FILE")]
    trail: Vec<PathBuf>,
    /// The look of each --trail in turn, as in MDL: 'red dashed arrows "A*"'; every part may be
    /// left out
    #[arg(long, value_name = "STYLE", value_parser = parse_trail_style)]
    trail_style: Vec<TrailStyle>,
    /// Shade the cells that such a file lists; may be repeated
    #[arg(long, value_name = "FILE")]
    shade: Vec<PathBuf>,
    /// Write a picture for each of these steps, such as 5,13,26, or for all
    #[arg(long, value_name = "STEPS", value_parser = parse_steps, allow_hyphen_values = true)]
    pub steps: Option<Steps>,
    /// The width on paper, in cm, mm, in or pt, such as 8.5cm
    #[arg(long, value_name = "LENGTH", value_parser = parse_inches, allow_hyphen_values = true)]
    width: Option<f64>,
    /// Pixels an inch; with --width it sets a raster's size
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=65535))]
    dpi: Option<u32>,
}

#[derive(Clone, Debug)]
pub enum Steps {
    All,
    /// In rising order.
    These(Vec<u64>),
}

impl FigureArgs {
    pub fn check(&self) -> Result<(), Failure> {
        if self.trail_style.len() > self.trail.len() {
            return Err(Failure::new(
                "there are more `--trail-style` than `--trail`",
            ));
        }
        Ok(())
    }

    pub fn is_given(&self) -> bool {
        !self.files().is_empty()
            || self.steps.is_some()
            || self.width.is_some()
            || self.dpi.is_some()
    }

    pub fn protect_runs(&self, guard: &mut Guard) {
        for run in self.files() {
            guard.protect(&run, format!("the run {}", run.display()));
        }
    }

    pub fn files(&self) -> Vec<PathBuf> {
        [&self.shade[..], &self.trail].concat()
    }

    /// Whether each step gets a file of its own.
    pub fn is_sequence(&self, mode: OutputMode) -> bool {
        self.steps.is_some() && mode != OutputMode::Gif
    }

    /// A run file's faults go to `outcome`, under that file's name.
    pub fn apply(&self, figure: &mut Figure, reporter: &Reporter, outcome: &mut Outcome) {
        figure.look_mut().width = self.width;
        figure.look_mut().dpi = self.dpi;
        for (index, path) in self.shade.iter().enumerate() {
            if let Some(cells) = read_cells(figure, path, RunKind::Shade, reporter, outcome) {
                overlay::add_shade(figure, &cells, index, Some(self.label(path)));
            }
        }
        for (index, path) in self.trail.iter().enumerate() {
            if let Some(cells) = read_cells(figure, path, RunKind::Trail, reporter, outcome) {
                let style = self.trail_style.get(index).cloned().unwrap_or_default();
                overlay::add_trail(figure, &cells, style, Some(self.label(path)));
            }
        }
    }

    /// The file's name, with its folder if another run has the same name.
    fn label(&self, path: &Path) -> String {
        let name = path.file_stem().unwrap_or_default().display();
        let is_namesake = |other: &PathBuf| {
            other.file_stem() == path.file_stem() && other.parent() != path.parent()
        };
        match path.parent().and_then(Path::file_name) {
            Some(folder) if self.files().iter().any(is_namesake) => {
                format!("{}/{name}", folder.display())
            }
            _ => name.to_string(),
        }
    }
}

/// `None` if the file has errors, which are added to `outcome`.
fn read_cells(
    figure: &Figure,
    path: &Path,
    kind: RunKind,
    reporter: &Reporter,
    outcome: &mut Outcome,
) -> Option<Vec<Cell>> {
    let input = Input::named(path);
    let text = reporter.unwrap_read(&input, input.read(), outcome)?.text;
    match read_run(&text, figure.maze(), kind) {
        Ok(run) => {
            if let Some(note) = run.note {
                outcome.note(format!("{}: {note}", path.display()));
            }
            Some(run.cells)
        }
        Err(findings) => {
            reporter.add_text(&input, &text, &findings, outcome);
            None
        }
    }
}

fn parse_steps(text: &str) -> Result<Steps, &'static str> {
    if text.trim().eq_ignore_ascii_case("all") {
        return Ok(Steps::All);
    }
    let steps: Result<Vec<u64>, _> = text.split(',').map(|step| step.trim().parse()).collect();
    let mut steps = steps.map_err(|_| "write `all`, or numbers of steps such as `5,13,26`")?;
    steps.sort_unstable();
    steps.dedup();
    Ok(Steps::These(steps))
}
