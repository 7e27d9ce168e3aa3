//! From the bytes of a file in any format, or from an editor's document, to a maze.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use mdl_compiler::internal::Override;
use mdl_compiler::internal::{Options as CompilerOptions, SpriteLoader};
use mdl_core::Maze;
use mdl_formats::Format;
use mdl_formats::internal::{self as formats, Content, Reading, Scale, imply_endpoints, recognise};
pub use mdl_formats::internal::{ArtVerdict, Hints, Original, color_named};
use mdl_ide::art::report_art;
use mdl_ide::rules::Rules;
use mdl_ide::{Document, SharedLoader};
use mdl_render::{Figure, FigureParts};
use mdl_syntax::code::Code;
use mdl_syntax::encoding::{Encoding, decode};
use mdl_syntax::report::{Findings, Levels};
use mdl_syntax::text::lines;
use mdl_syntax::{FileKind, OutputMode, Severity, Source};

use crate::markdown;

#[derive(Clone)]
pub struct OpenOptions {
    /// The file's name, which is a hint at what it holds. Empty if it has none.
    pub name: PathBuf,
    /// Read it as this format, whatever its content shows.
    pub from: Option<Format>,
    /// For text art and pictures.
    pub hints: Hints,
    pub levels: Levels,
    /// A maze that breaks them still opens. [`check`] reports them.
    pub rules: Arc<Rules>,
    /// Settings that win over those in an MDL text.
    pub overrides: Vec<Override>,
    pub load_sprite: SharedLoader,
}

/// A file that was read without errors.
pub struct Opened {
    pub maze: OpenedMaze,
    /// It has the warnings and hints.
    pub file: CheckedFile,
}

/// The file has errors. It prints as the first of them.
#[derive(Debug, thiserror::Error)]
#[error("{}", first_error(&.0.findings))]
pub struct OpenError(pub Box<CheckedFile>);

/// What was found in a file, with the text that the findings point into.
#[derive(Clone, Debug, Default)]
pub struct CheckedFile {
    pub findings: Findings,
    /// Empty for a picture.
    pub text: String,
    pub encoding: Encoding,
    /// The parsed text, if it is MDL.
    pub source: Option<Source>,
    /// Those that were loaded, as the text names them.
    pub sprite_names: Vec<String>,
    /// See [`OpenedMaze::read_as`].
    pub read_as: Option<String>,
}

/// A maze that the other operations can work on.
#[derive(Clone)]
pub struct OpenedMaze {
    pub format: Format,
    /// Its maze has the endpoints that the file gives or implies.
    pub figure: Figure,
    /// The water of a `movingai` map, as a maze of its own. The figure has walls there.
    pub water: Option<Maze>,
    /// The text, if it is MDL. Writing MDL edits this, which keeps its comments and settings.
    pub document: Option<Arc<Document>>,
    /// What an MDL text asks `build` for.
    pub output_mode: OutputMode,
    /// The sprites that it shows, as the text names them.
    pub sprite_names: Vec<String>,
    /// The line that the user must see if reading involved a choice: `read as 5x7 block art: …`.
    pub read_as: Option<String>,
    /// The picture in which the maze was made out.
    pub original: Option<Original>,
    /// The comment that names that picture in MDL, so that `build` does not draw over it.
    pub origin_comment: Option<String>,
    pub rules: Arc<Rules>,
}

/// Reads a maze to work on.
pub fn open(bytes: Vec<u8>, options: &OpenOptions) -> Result<Opened, OpenError> {
    let mut sprite_names = Vec::new();
    let mut load_sprite = |name: &str| {
        sprite_names.push(name.to_owned());
        (options.load_sprite)(name)
    };
    let reader_options = options.for_reader(&bytes);
    let mut reading = read(bytes, options.from, &reader_options, &mut load_sprite);

    let format = reading.format;
    let figure = reading.figure.take();
    let water = reading.water.take();
    let original = reading.original.take();
    let output_mode = reading.output_mode.unwrap_or_default();
    let file = CheckedFile::from(reading);
    let (Some(format), Some(figure), 0) = (format, figure, file.findings.errors) else {
        return Err(OpenError(Box::new(file)));
    };

    let document = file
        .source
        .clone()
        .map(|source| Arc::new(options.document(source, file.encoding)));
    let maze = OpenedMaze {
        format,
        figure,
        water,
        document,
        output_mode,
        sprite_names,
        read_as: file.read_as.clone(),
        origin_comment: original
            .as_ref()
            .and_then(|_| origin_comment(&options.name)),
        original,
        rules: Arc::clone(&options.rules),
    };
    Ok(Opened { maze, file })
}

/// Reads a file for its findings alone. This also takes configs and Markdown, and looks for flaws
/// that do not keep a maze from use.
pub fn check(bytes: Vec<u8>, options: &OpenOptions) -> CheckedFile {
    if options.is_for_markdown() {
        return check_markdown(bytes, options);
    }
    let mut reader_options = options.for_reader(&bytes);
    reader_options.is_checking = true;
    let mut sprite_names = Vec::new();
    let mut load_sprite = |name: &str| {
        sprite_names.push(name.to_owned());
        (options.load_sprite)(name)
    };
    let mut reading = read(bytes, options.from, &reader_options, &mut load_sprite);
    if !options.rules.is_empty() && !reading.findings.has_faults() {
        if let Some(source) = &reading.source {
            let document = options.document(source.clone(), reading.encoding);
            reading.findings = document.findings().clone();
        } else if let (Some(format), Some(figure)) = (reading.format, &reading.figure) {
            reading.findings =
                options
                    .rules
                    .check_maze(figure.maze(), format, &reading.text, reading.findings);
        }
    }
    CheckedFile {
        sprite_names,
        ..reading.into()
    }
}

fn check_markdown(bytes: Vec<u8>, options: &OpenOptions) -> CheckedFile {
    let mut file = CheckedFile::default();
    match decode(bytes) {
        Ok((text, encoding)) => {
            let check = |fence: &markdown::Fence| options.fenced(fence).findings().clone();
            file.findings = markdown::findings(&text, check);
            for fence in markdown::fences(&text) {
                file.sprite_names
                    .extend(options.fenced(&fence).sprite_names());
            }
            file.text = text;
            file.encoding = encoding;
        }
        Err(error) => file.findings = Findings::fatal(Code::Syntax, error.to_string()),
    }
    file
}

/// Art inside an MDL text is reported as it is in an editor.
fn read(
    bytes: Vec<u8>,
    from: Option<Format>,
    options: &formats::Options,
    load_sprite: &mut SpriteLoader<'_>,
) -> Reading {
    let mut reading = formats::read(bytes, from, options, load_sprite);
    if let Some(source) = &reading.source {
        report_art(source, &options.mdl, &mut reading.findings);
    }
    reading
}

impl OpenOptions {
    /// An MDL text as an editor holds it. It is checked when something first asks.
    pub fn document(&self, source: Source, encoding: Encoding) -> Document {
        let kind = FileKind::of(&self.name, source.lines().iter().map(|line| &*line.text));
        let options = CompilerOptions {
            encoding,
            ..self.for_compiler(kind)
        };
        let document = Document::new(source, options, Arc::clone(&self.load_sprite));
        document.with_rules(Arc::clone(&self.rules))
    }

    pub fn is_for_markdown(&self) -> bool {
        self.from.is_none() && markdown::is_markdown(&self.name)
    }

    /// A fence of the Markdown file that these options are for.
    pub fn fenced(&self, fence: &markdown::Fence) -> Document {
        let mut document = self.document(fence.source.clone(), Encoding::default());
        document.options_mut().kind = fence.kind;
        document
    }

    pub(crate) fn for_compiler(&self, kind: FileKind) -> CompilerOptions {
        CompilerOptions {
            kind,
            levels: self.levels.clone(),
            overrides: self.overrides.clone(),
            encoding: Encoding::default(),
        }
    }

    fn for_reader(&self, bytes: &[u8]) -> formats::Options {
        let mut kind = FileKind::Maze;
        // The name rules out most files, which spares decoding them twice.
        if has_extension(&self.name, "config")
            && let Ok((text, _)) = decode(bytes.to_vec())
        {
            kind = file_kind(&self.name, &text);
        }
        formats::Options {
            mdl: self.for_compiler(kind),
            is_named_mdl: has_extension(&self.name, "maze"),
            is_checking: false,
            hints: self.hints.clone(),
        }
    }
}

/// What a text is, as far as its name and its first lines tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextKind {
    Maze(Format),
    MdlConfig,
    AmazeingConfig,
    Other,
}

impl TextKind {
    pub fn of(name: &Path, text: &str) -> Self {
        if file_kind(name, text) == FileKind::Config {
            return Self::MdlConfig;
        }
        match recognise(text, has_extension(name, "maze")) {
            Content::Maze(format) => Self::Maze(format),
            Content::AmazeingConfig => Self::AmazeingConfig,
            _ => Self::Other,
        }
    }

    pub fn is_config(self) -> bool {
        matches!(self, Self::MdlConfig | Self::AmazeingConfig)
    }
}

fn file_kind(name: &Path, text: &str) -> FileKind {
    FileKind::of(name, lines(text).map(|(line, _)| line))
}

/// The first line of an MDL text that was made from the picture at this path.
pub fn origin_comment(picture: &Path) -> Option<String> {
    let name = picture
        .file_name()?
        .to_string_lossy()
        .replace(char::is_control, "?");
    Some(format!("// Read from the picture {name}"))
}

/// In any letter case.
pub fn has_extension(name: &Path, wanted: &str) -> bool {
    name.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

impl From<Reading> for CheckedFile {
    fn from(reading: Reading) -> Self {
        Self {
            findings: reading.findings,
            text: reading.text,
            encoding: reading.encoding,
            source: reading.source,
            sprite_names: Vec::new(),
            read_as: reading
                .description
                .map(|choices| format!("read as {choices}")),
        }
    }
}

fn first_error(findings: &Findings) -> String {
    let error = findings
        .diagnostics
        .iter()
        .find(|found| found.severity() == Severity::Error);
    match error {
        Some(error) => error.to_string(),
        None => "this is a config, not a maze".into(),
    }
}

impl OpenedMaze {
    /// The maze of an editor's document. An error in the text is a failure, but a denied warning is
    /// not.
    pub fn from_document(document: Arc<Document>) -> Result<Self, OpenError> {
        let analysis = document.analysis();
        if analysis.findings.has_faults() || document.options().kind == FileKind::Config {
            return Err(OpenError::in_document(&document));
        }
        Self::from_draft(document)
    }

    /// The same as far as it is known, errors or not, to show while someone types. It needs only a
    /// usable `size`.
    pub fn from_draft(document: Arc<Document>) -> Result<Self, OpenError> {
        let analysis = document.analysis();
        let Some(mut figure) = analysis.figure.clone() else {
            return Err(OpenError::in_document(&document));
        };
        imply_endpoints(figure.maze_mut());
        let output_mode = analysis.settings.output_mode();
        let sprite_names = document.sprite_names();
        Ok(Self {
            format: Format::Mdl,
            figure,
            water: None,
            document: Some(document),
            output_mode,
            sprite_names,
            read_as: None,
            original: None,
            origin_comment: None,
            rules: Arc::default(),
        })
    }

    /// A maze that has no text, counted as `format` counts.
    pub fn from_figure(figure: Figure, format: Format) -> Self {
        let output_mode = OutputMode::default();
        Self {
            format,
            figure,
            water: None,
            document: None,
            output_mode,
            sprite_names: Vec::new(),
            read_as: None,
            original: None,
            origin_comment: None,
            rules: Arc::default(),
        }
    }

    /// For a maze that is not MDL. A document has them among its findings.
    pub fn broken_rules(&self) -> Findings {
        self.rules
            .check_maze(self.figure.maze(), self.format, "", Findings::default())
    }

    /// Whether it was read from pixels, and not from text.
    pub fn is_picture(&self) -> bool {
        formats::is_picture(self.format)
    }

    /// Whether its sizes, positions and steps count cells or rooms.
    pub fn scale(&self) -> Scale {
        Scale::of(self.format)
    }

    /// The maze to solve and analyze.
    pub fn walkable(&self) -> Cow<'_, Maze> {
        self.scale().walkable(self.figure.maze())
    }
}

impl OpenError {
    fn in_document(document: &Document) -> Self {
        Self(Box::new(CheckedFile {
            findings: document.analysis().findings.clone(),
            source: Some(document.source().clone()),
            ..CheckedFile::default()
        }))
    }
}
