//! The options that add to a figure without touching its source.

use std::path::{Path, PathBuf};

use mdl_core::{Cell, Color};
use mdl_formats::internal::{RunKind, read_run};
use mdl_render::{Figure, FigureParts, palette};
use mdl_syntax::style::{Style, WORDS};
use mdl_syntax::tree::AtomKind;
use mdl_syntax::{OutputMode, Source};
use mdl_workspace::Guard;

use crate::failure::Failure;
use crate::input::Input;
use crate::outcome::Outcome;
use crate::report::Reporter;

const UNITS_AN_INCH: [(&str, f64); 4] = [("cm", 2.54), ("mm", 25.4), ("in", 1.0), ("pt", 72.0)];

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

#[derive(Clone, Debug, Default)]
struct TrailStyle {
    color: Option<Color>,
    /// An empty label asks for none, where no label asks for the file's name.
    style: Style,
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
        for (path, color) in self
            .shade
            .iter()
            .zip(palette::TRAIL_COLORS.into_iter().cycle())
        {
            let Some(cells) = read_cells(figure, path, RunKind::Shade, reporter, outcome) else {
                continue;
            };
            figure.add_shade(&cells, palette::pale(color));
            if let Some(shade) = figure.shades_mut().last_mut() {
                shade.label = Some(self.label(path));
            }
        }
        for (index, path) in self.trail.iter().enumerate() {
            let Some(cells) = read_cells(figure, path, RunKind::Trail, reporter, outcome) else {
                continue;
            };
            let TrailStyle { color, mut style } =
                self.trail_style.get(index).cloned().unwrap_or_default();
            style.label = match style.label {
                None => Some(self.label(path)),
                Some(label) if label.is_empty() => None,
                label => label,
            };
            figure.add_trail(
                &cells,
                color.unwrap_or_else(|| palette::unused_color(figure)),
            );
            if let Some(trail) = figure.trails_mut().last_mut() {
                trail.style = style;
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

/// The style is parsed as that of a `vc` line, so the two cannot differ.
fn parse_trail_style(text: &str) -> Result<TrailStyle, String> {
    let is_style_word = |word: &str| {
        WORDS
            .iter()
            .any(|(known, _)| known.eq_ignore_ascii_case(word))
    };
    let first_word = text.split_whitespace().next();
    let has_color = first_word.is_some_and(|word| !word.starts_with('"') && !is_style_word(word));
    let stand_in_color = if has_color { "" } else { "black" };
    let source = Source::parse(&format!("vc: {stand_in_color} {text}, c(0,0);"));
    let line = &source.lines()[0];
    let (Some(paint), None) = (line.item.paint(), &line.error) else {
        return Err("write it like `red dashed arrows \"A*\"`".into());
    };

    let mut style = paint.style.clone().map_err(|invalid| invalid.message)?;
    if paint.words.iter().any(|word| word.kind == AtomKind::Quoted) {
        style.label.get_or_insert_default();
    }
    let color = paint.color.clone().map_err(|invalid| invalid.message)?;
    Ok(TrailStyle {
        color: if has_color { Some(color) } else { None },
        style,
    })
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

fn parse_inches(text: &str) -> Result<f64, &'static str> {
    let text = text.trim().to_ascii_lowercase();
    for (unit, units_an_inch) in UNITS_AN_INCH {
        if let Some(number) = text.strip_suffix(unit)
            && let Ok(length) = number.trim().replace(',', ".").parse::<f64>()
        {
            let inches = length / units_an_inch;
            // The sizes that a PDF page may have.
            let fits_a_page = (3.0 / 72.0..=200.0).contains(&inches);
            return if fits_a_page {
                Ok(inches)
            } else {
                Err("a width is from 3pt to 200in")
            };
        }
    }
    Err("write a number and `cm`, `mm`, `in` or `pt`, such as `8.5cm`")
}
