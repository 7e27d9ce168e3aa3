//! The options that add to a figure without touching its source.

use std::path::{Path, PathBuf};

use mdl_compiler::{Figure, OutputMode};
use mdl_core::Color;
use mdl_formats::internal::{Run, RunKind, read_run};
use mdl_render::{FigureParts, palette};
use mdl_syntax::Source;
use mdl_syntax::style::{Style, WORDS};
use mdl_syntax::tree::AtomKind;

use super::steps::Steps;
use crate::input::Input;
use crate::outcome::{Failure, Outcome};
use crate::report::Reporter;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Figures")]
pub struct FigureArgs {
    /// Draw a solver's run: CSV with a row,col a line, or a JSON list of pairs; may be repeated
    #[arg(long, value_name = "FILE")]
    trail: Vec<PathBuf>,
    /// The look of each --trail in turn, as in MDL: 'red dashed arrows "A*"'; every part may be left out
    #[arg(long, value_name = "STYLE", value_parser = parse_paint)]
    trail_style: Vec<(Option<Color>, Style)>,
    /// Shade the cells that such a file lists; may be repeated
    #[arg(long, value_name = "FILE")]
    shade: Vec<PathBuf>,
    /// Write a picture for each of these steps, such as 5,13,26, or for all
    #[arg(long, value_name = "STEPS", allow_hyphen_values = true)]
    pub steps: Option<Steps>,
    /// Milliseconds a step in a GIF
    #[arg(long, value_name = "MS", default_value_t = 100)]
    pub time: u32,
    /// The width on paper, in cm, mm, in or pt, such as 8.5cm
    #[arg(long, value_name = "LENGTH", value_parser = parse_inches, allow_hyphen_values = true)]
    width: Option<f64>,
    /// Pixels an inch; with --width it sets a raster's size
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=65535))]
    dpi: Option<u32>,
}

impl FigureArgs {
    pub fn check(&self) -> Result<(), Failure> {
        if self.trail_style.len() > self.trail.len() {
            return Err(Failure::new("there are more `--trail-style` than `--trail`"));
        }
        Ok(())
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
        let look = figure.look_mut();
        (look.width, look.dpi) = (self.width, self.dpi);
        let mut read = |figure: &Figure, path: &Path, kind| {
            let run = read(figure, path, kind, reporter).map_err(|refusal| reporter.merge(outcome, *refusal)).ok()?;
            if let Some(note) = run.note {
                outcome.note(crate::terminal::escape(&format!("{}: {note}", path.display())));
            }
            Some(run.cells)
        };
        for (path, strong) in self.shade.iter().zip(palette::TRAIL_COLORS.into_iter().cycle()) {
            let Some(cells) = read(figure, path, RunKind::Shade) else { continue };
            figure.add_shade(&cells, palette::pale(strong));
            if let Some(shade) = figure.shades_mut().last_mut() {
                shade.label = Some(self.label(path));
            }
        }
        for (index, path) in self.trail.iter().enumerate() {
            let Some(cells) = read(figure, path, RunKind::Trail) else { continue };
            let (color, style) = self.trail_style.get(index).cloned().unwrap_or_default();
            figure.add_trail(&cells, color.unwrap_or_else(|| palette::unused_color(figure)));
            if let Some(trail) = figure.trails_mut().last_mut() {
                trail.style =
                    Style { label: style.label.or(Some(self.label(path))).filter(|label| !label.is_empty()), ..style };
            }
        }
    }

    /// The file's name, with its folder if another run has the same name.
    fn label(&self, path: &Path) -> String {
        let is_shared =
            self.files().iter().any(|other| other.file_stem() == path.file_stem() && other.parent() != path.parent());
        let folder = path.parent().and_then(Path::file_name).filter(|_| is_shared);
        let parts: Vec<_> = folder.into_iter().chain(path.file_stem()).map(|part| part.to_string_lossy()).collect();
        parts.join("/")
    }
}

fn read(figure: &Figure, path: &Path, kind: RunKind, reporter: &Reporter) -> Result<Run, Box<Outcome>> {
    let input = Input::named(path);
    let text = input.read().map_err(|unread| reporter.unread(&input, unread))?.text;
    read_run(&text, figure.maze(), kind).map_err(|findings| reporter.findings_in_text(&input, &text, &findings).into())
}

fn parse_paint(text: &str) -> Result<(Option<Color>, Style), String> {
    let first = text.split_whitespace().next().unwrap_or("\"");
    let has_color = !first.starts_with('"') && !WORDS.iter().any(|(word, _)| word.eq_ignore_ascii_case(first));
    let source = Source::parse(&format!("vc: {} {text}, c(0,0);", if has_color { "" } else { "black" }));
    let line = &source.lines()[0];
    let paint = line.item.paint().filter(|_| line.error.is_none()).ok_or("write it like `red dashed arrows \"A*\"`")?;
    let message = |invalid: mdl_syntax::value::Invalid| invalid.message;
    let mut style = paint.style.clone().map_err(message)?;
    // An empty label asks for none, where no label asks for the file's name.
    if paint.words.iter().any(|word| word.kind == AtomKind::Quoted) {
        style.label.get_or_insert_default();
    }
    Ok((has_color.then_some(paint.color.clone().map_err(message)?), style))
}

fn parse_inches(text: &str) -> Result<f64, &'static str> {
    let text = text.trim().to_ascii_lowercase();
    let inches = |(unit, per_inch): (&str, f64)| {
        Some(text.strip_suffix(unit)?.trim().replace(',', ".").parse::<f64>().ok()? / per_inch)
    };
    match [("cm", 2.54), ("mm", 25.4), ("in", 1.0), ("pt", 72.0)].into_iter().find_map(inches) {
        None => Err("write a number and `cm`, `mm`, `in` or `pt`, such as `8.5cm`"),
        // The sizes that a PDF page may have.
        Some(inches) if (3.0 / 72.0..=200.0).contains(&inches) => Ok(inches),
        Some(_) => Err("a width is from 3pt to 200in"),
    }
}
