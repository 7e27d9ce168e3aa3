//! From bytes to a figure, whatever the format.

use mdl_compiler::internal::{self as compiler, SpriteLoader, analyze};
use mdl_compiler::{Figure, OutputMode};
use mdl_core::Maze;
use mdl_render::FigureParts;
use mdl_syntax::code::Code;
use mdl_syntax::encoding::{self, Encoding, MAX_SOURCE_BYTES};
use mdl_syntax::report::{Findings, Levels};
use mdl_syntax::text::list;
use mdl_syntax::{FileKind, Source};

use crate::art::precedence::{Precedence, precedence};
use crate::art::{self, Finding};
use crate::format::Format;
use crate::handlers::{Candidate, Evidence, ReadText, Reader, Recogniser};
use crate::interpretation::{Hints, Interpretation, Kind, draw_walls_thin};
use crate::picture::original::Original;
use crate::picture::{self, Photographs};
use crate::recognition::{Content, recognise, recognise_bytes};
use crate::reporter::Reporter;
use crate::{amazeing, mdl};

const CONFIG_IS_NOT_A_MAZE: &str =
    "this is a config, not a maze; `mdl generate` makes mazes from it";
const RUN_IS_NOT_A_MAZE: &str = "the header says that this is a run, not a maze; \
    `mdl build MAZE --trail FILE` draws it, and `--from matrix` reads it as a maze anyway";
const MOSTLY_COMMENTS: &str = "most of this file looks like a drawing of `#`, but no maze can be \
    made out in it; if those lines are comments, name the format with `--from`";
const SCENARIOS_ARE_NOT_A_MAZE: &str =
    "these are scenarios, not a maze; `mdl solve MAP --scenarios FILE` runs them";

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Its levels hold for every format. Its encoding is ignored.
    pub mdl: compiler::Options,
    /// The file's name says MDL, which holds unless its content is that of another format.
    pub is_named_mdl: bool,
    /// Read as `mdl check` does: take configs too, and also look for flaws that do not keep the
    /// maze from being used.
    pub is_checking: bool,
    pub hints: Hints,
}

impl Options {
    fn reporter(&self, levels: Levels) -> Reporter {
        if self.is_checking {
            Reporter::checking(levels)
        } else {
            Reporter::new(levels)
        }
    }

    /// Runs a reader that makes choices.
    fn interpret(&self, read: impl FnOnce(&mut Reporter) -> Option<Interpretation>) -> Reading {
        let mut reporter = self.reporter(self.mdl.levels.clone());
        let interpretation = read(&mut reporter);
        let mut reading = Reading {
            findings: reporter.finish(),
            ..Reading::default()
        };
        if let Some(found) = interpretation {
            reading.format = Some(format_of(found.kind));
            reading.figure = Some(found.figure);
            reading.description = Some(found.description);
            reading.original = found.original;
        }
        reading
    }

    fn interpret_art(&self, finding: Finding, text: &str) -> Reading {
        self.interpret(|reporter| art::format::interpret(finding, text, reporter))
    }
}

#[derive(Debug, Default)]
pub struct Reading {
    /// `None` for an A-Maze-ing config, and for what is in no format.
    pub format: Option<Format>,
    pub findings: Findings,
    /// For MDL, as far as it is known, errors or not. It has its implied endpoints.
    pub figure: Option<Figure>,
    /// The water of a `movingai` map, as a maze of its own. The figure has walls there.
    pub water: Option<Maze>,
    /// Empty for a picture.
    pub text: String,
    pub encoding: Encoding,
    /// The parsed text, if it is MDL.
    pub source: Option<Source>,
    /// What an MDL file asks for.
    pub output_mode: Option<OutputMode>,
    /// The choices that were made, such as `21x41 block art: # is wall`.
    pub description: Option<String>,
    /// The picture in which the maze was made out.
    pub original: Option<Original>,
}

impl Reading {
    /// Nothing could be read, for this reason.
    fn fatal(code: Code, message: impl Into<String>) -> Self {
        Self {
            findings: Findings::fatal(code, message),
            ..Self::default()
        }
    }
}

/// Reads a file in the format `from`, or else in the one that its content shows.
pub fn read(
    bytes: Vec<u8>,
    from: Option<Format>,
    options: &Options,
    load_sprite: &mut SpriteLoader<'_>,
) -> Reading {
    let reading = read_any(bytes, from, options, load_sprite);
    held_to_hints(reading, &options.hints)
}

/// No option that the user gave is passed over in silence.
fn held_to_hints(mut reading: Reading, hints: &Hints) -> Reading {
    let (Some(format), Some(figure)) = (reading.format, &reading.figure) else {
        return reading;
    };
    let maze = figure.maze();
    let size = format!("{}x{}", maze.rows(), maze.cols());
    if let Some((rows, cols)) = hints.grid
        && !hints.fits(maze)
    {
        let message = format!("`--grid {rows},{cols}` does not fit this maze of {size} cells");
        return Reading::fatal(Code::InvalidValue, message);
    }
    let has_choice_of_wall = matches!(format.spec().reader, Reader::Art | Reader::Picture);
    if hints.wall.is_some() && !has_choice_of_wall {
        reading.description = Some(format!("{size} {format}, to which `--wall` does not apply"));
    }
    reading
}

fn read_any(
    bytes: Vec<u8>,
    from: Option<Format>,
    options: &Options,
    load_sprite: &mut SpriteLoader<'_>,
) -> Reading {
    if bytes.len() as u64 > MAX_SOURCE_BYTES {
        let mebibytes = MAX_SOURCE_BYTES / (1024 * 1024);
        let message = format!("the file is larger than the limit of {mebibytes} MiB");
        return Reading::fatal(Code::TooLarge, message);
    }
    if let Some(reading) = read_bytes(&bytes, from, options) {
        return reading;
    }
    let (text, encoding) = match encoding::decode(bytes) {
        Ok(decoded) => decoded,
        Err(error) => return Reading::fatal(Code::Syntax, error.to_string()),
    };
    let file = TextFile {
        text: &text,
        encoding,
        from,
        options,
    };
    let reading = file.read(load_sprite);
    Reading {
        text,
        encoding,
        ..reading
    }
}

/// `None` if the file is to be read as text.
fn read_bytes(bytes: &[u8], from: Option<Format>, options: &Options) -> Option<Reading> {
    let format = from.or_else(|| recognise_bytes(bytes));
    match format.map(|format| format.spec().reader) {
        Some(Reader::Bytes(read)) => Some(options.interpret(|reporter| read(bytes, reporter))),
        Some(Reader::Picture) => {
            let photographs = match from {
                Some(_) => Photographs::AreRefused,
                None => Photographs::AreCosts,
            };
            Some(options.interpret(|reporter| {
                picture::interpret(bytes, &options.hints, photographs, reporter)
            }))
        }
        _ if matches!(format, None | Some(Format::Art | Format::Micromouse)) => {
            let found = art::find_in_bytes(bytes)?;
            Some(options.interpret_art(Finding::Art(found), ""))
        }
        _ => None,
    }
}

/// A decoded file, and how to read it.
struct TextFile<'a> {
    text: &'a str,
    encoding: Encoding,
    from: Option<Format>,
    options: &'a Options,
}

impl TextFile<'_> {
    fn read(&self, load_sprite: &mut SpriteLoader<'_>) -> Reading {
        let is_mdl_config = self.options.mdl.kind == FileKind::Config;
        let content = match self.from {
            Some(format) => Content::Maze(format),
            None if is_mdl_config => Content::Maze(Format::Mdl),
            None => recognise(self.text, self.options.is_named_mdl),
        };
        let first = self.read_content(content, load_sprite);
        if self.from.is_some() || is_mdl_config {
            return first;
        }
        self.read_as_art_instead(content, &first).unwrap_or(first)
    }

    /// `None` if the first reading stands.
    fn read_as_art_instead(&self, content: Content, first: &Reading) -> Option<Reading> {
        if first.findings.count(Code::TooLarge) > 0 {
            return None;
        }
        let file = Candidate {
            text: self.text,
            is_named_mdl: self.options.is_named_mdl,
        };
        let maze = match &first.figure {
            Some(figure) if !first.findings.has_faults() => Some(figure.maze()),
            _ => None,
        };
        let wall = self.options.hints.wall.as_deref();
        let mut precedence = precedence(content, file, maze);
        if wall.is_some() && !has_own_walls(content, file) {
            precedence = Precedence::Always;
        }
        if precedence == Precedence::Never {
            return None;
        }
        let mut finding = art::find(self.text, wall);
        if let (Finding::Doubt(doubt), Some(format), Some(_)) = (&mut finding, first.format, maze) {
            doubt.message += &format!("; `--from {format}` reads it in that format");
        }
        match (&finding, precedence) {
            (Finding::NotArt, Precedence::Always) if wall.is_none() => {
                Some(Reading::fatal(Code::Syntax, MOSTLY_COMMENTS))
            }
            (Finding::NotArt, Precedence::IfClear | Precedence::IfPossible) => None,
            (Finding::Doubt(_) | Finding::TooLarge, Precedence::IfClear) => None,
            _ => Some(self.options.interpret_art(finding, self.text)),
        }
    }

    fn read_content(&self, content: Content, load_sprite: &mut SpriteLoader<'_>) -> Reading {
        let is_mdl_config = self.options.mdl.kind == FileKind::Config;
        let is_config = is_mdl_config || content == Content::AmazeingConfig;
        if is_config && !self.options.is_checking {
            return Reading::fatal(Code::Syntax, CONFIG_IS_NOT_A_MAZE);
        }
        match content {
            Content::Maze(format) => self.read_maze(format, load_sprite),
            Content::AmazeingConfig => {
                let (findings, _) = amazeing::read(self.text, self.options.mdl.levels.clone());
                Reading {
                    findings,
                    ..Reading::default()
                }
            }
            Content::Run => Reading::fatal(Code::Syntax, RUN_IS_NOT_A_MAZE),
            Content::Scenarios => Reading::fatal(Code::Syntax, SCENARIOS_ARE_NOT_A_MAZE),
            Content::Unknown => Reading::fatal(Code::Syntax, why_unknown(self.text)),
        }
    }

    fn read_maze(&self, format: Format, load_sprite: &mut SpriteLoader<'_>) -> Reading {
        match format.spec().reader {
            Reader::Compiler => self.compile(load_sprite),
            Reader::Text(read) => self.read_with(format, read),
            Reader::LandAndWater { land, water } => {
                let mut reading = self.read_with(format, land);
                // The water has no flaws of its own to check.
                if !self.options.is_checking {
                    reading.water = water(self.text);
                }
                reading
            }
            Reader::Art => {
                let finding = art::find(self.text, self.options.hints.wall.as_deref());
                self.options.interpret_art(finding, self.text)
            }
            // `read_bytes` has taken these.
            Reader::Bytes(_) | Reader::Picture => Reading::default(),
        }
    }

    fn compile(&self, load_sprite: &mut SpriteLoader<'_>) -> Reading {
        let options = compiler::Options {
            encoding: self.encoding,
            ..self.options.mdl.clone()
        };
        let source = Source::parse(self.text);
        let mut analysis = analyze(&source, &options, load_sprite);
        if let Some(figure) = &mut analysis.figure {
            mdl::imply_endpoints(figure.maze_mut());
        }
        Reading {
            format: Some(Format::Mdl),
            output_mode: Some(analysis.settings.output_mode()),
            findings: analysis.findings,
            figure: analysis.figure,
            source: Some(source),
            ..Reading::default()
        }
    }

    fn read_with(&self, format: Format, read: ReadText) -> Reading {
        let mut levels = self.options.mdl.levels.clone();
        // MDL says what a missing cell is, and the other formats do not.
        levels.deny.extend([Code::ShortRow, Code::MissingRow]);
        let mut reporter = self.options.reporter(levels);
        if self.from.is_none() {
            reporter.set_guessed_format(format.name());
        }
        let maze = read(self.text, &mut reporter);
        Reading {
            format: Some(format),
            description: reporter.take_description(),
            findings: reporter.finish(),
            figure: maze.map(|maze| figure_of(maze, format)),
            ..Reading::default()
        }
    }
}

/// Whether the text's keywords leave no choice of what a wall is.
fn has_own_walls(content: Content, file: Candidate) -> bool {
    let Content::Maze(format) = content else {
        return false;
    };
    match format.spec().recogniser {
        Recogniser::Text(Evidence::Keywords, recognises) => recognises(file),
        _ => false,
    }
}

fn format_of(kind: Kind) -> Format {
    match kind {
        Kind::BlockArt => Format::Art,
        Kind::LineArt => Format::LineArt,
        Kind::Micromouse => Format::Micromouse,
        Kind::Drawing => Format::Picture,
        Kind::Photograph => Format::Image,
    }
}

fn figure_of(maze: Maze, format: Format) -> Figure {
    let mut figure = Figure::new(maze);
    if format.counts_rooms() {
        draw_walls_thin(&mut figure);
    }
    figure
}

fn why_unknown(text: &str) -> String {
    if text.trim().is_empty() {
        return "the file is empty".into();
    }
    let recognisable = Format::ALL
        .iter()
        .filter(|format| !matches!(format.spec().recogniser, Recogniser::Never));
    let names = list(recognisable, "or");
    format!("cannot recognise the format of this file; use `--from` to read it as {names}")
}
