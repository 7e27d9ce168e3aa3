//! From bytes to a figure, whatever the format.

use mdl_compiler::internal::{self as compiler, SpriteLoader, analyze};
use mdl_compiler::{Figure, OutputMode};
use mdl_core::Maze;
use mdl_render::FigureParts;
use mdl_syntax::code::Code;
use mdl_syntax::encoding::{self, Encoding, MAX_SOURCE_BYTES};
use mdl_syntax::report::Findings;
use mdl_syntax::text::list;
use mdl_syntax::{FileKind, Source};

use crate::log::Log;
use crate::{Format, amazeing, hex, image, matrix, mdl, micromouse, movingai, run, terrain, wrap};

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Its levels hold for every format. Its encoding is ignored.
    pub mdl: compiler::Options,
    /// The file's name says MDL, which holds unless its content is that of another format.
    pub is_named_mdl: bool,
    /// As `mdl check` reads: it also looks for flaws that do not keep the maze from being used, and takes configs.
    pub is_checking: bool,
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
}

/// What a text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Maze(Format),
    AmazeingConfig,
    /// Cells under a header such as `row,col`.
    Run,
    /// The searches of a Moving AI benchmark.
    Scenarios,
    Unknown,
}

/// Signatures first, then the formats that are only numbers, from the most particular to the least.
pub fn recognise(text: &str, is_named_mdl: bool) -> Content {
    match text {
        _ if mdl::recognises(text) => Content::Maze(Format::Mdl),
        _ if terrain::recognises(text) => Content::Maze(Format::Terrain),
        _ if movingai::recognises(text) => Content::Maze(Format::MovingAi),
        _ if micromouse::recognises(text) => Content::Maze(Format::Micromouse),
        _ if !is_named_mdl && amazeing::is_config(text) => Content::AmazeingConfig,
        _ if wrap::recognises(text) => Content::Maze(Format::Wrap),
        _ if hex::recognises(text) => Content::Maze(Format::Hex),
        _ if run::recognises(text) => Content::Run,
        _ if movingai::is_scenarios(text) => Content::Scenarios,
        _ if matrix::recognises(text, is_named_mdl) => Content::Maze(Format::Matrix),
        _ if is_named_mdl => Content::Maze(Format::Mdl),
        _ => Content::Unknown,
    }
}

pub fn read(
    bytes: Vec<u8>,
    from: Option<Format>,
    options: &Options,
    load_sprite: &mut SpriteLoader<'_>,
) -> Reading {
    let fatal = |code, message: String| Reading {
        findings: Findings::fatal(code, message),
        ..Reading::default()
    };
    if bytes.len() as u64 > MAX_SOURCE_BYTES {
        return fatal(
            Code::TooLarge,
            format!(
                "the file is larger than the limit of {} MiB",
                MAX_SOURCE_BYTES >> 20
            ),
        );
    }
    if from.map_or_else(
        || image::recognises(&bytes),
        |format| format == Format::Image,
    ) {
        let mut log = Log::new(&options.mdl.levels, None, options.is_checking);
        let figure = image::read(&bytes, &mut log);
        return Reading {
            format: Some(Format::Image),
            findings: log.finish(),
            figure,
            ..Reading::default()
        };
    }
    let (text, encoding) = match encoding::decode(bytes) {
        Ok(decoded) => decoded,
        Err(error) => return fatal(Code::Syntax, error.to_string()),
    };
    let content = match from {
        Some(format) => Content::Maze(format),
        None if options.mdl.kind == FileKind::Config => Content::Maze(Format::Mdl),
        None => recognise(&text, options.is_named_mdl),
    };
    let is_config = content == Content::AmazeingConfig || options.mdl.kind == FileKind::Config;
    let reading = match content {
        _ if is_config && !options.is_checking => fatal(
            Code::Syntax,
            "this is a config, not a maze; `mdl generate` makes mazes from it".into(),
        ),
        Content::Maze(Format::Mdl | Format::MdlPaths) => read_mdl(
            &text,
            &compiler::Options {
                encoding,
                ..options.mdl.clone()
            },
            load_sprite,
        ),
        Content::Maze(format) => {
            let mut levels = options.mdl.levels.clone();
            // MDL says what a missing cell is, and these formats do not.
            levels.deny.extend([Code::ShortRow, Code::MissingRow]);
            let log = Log::new(
                &levels,
                from.is_none().then_some(format),
                options.is_checking,
            );
            read_foreign(&text, format, log)
        }
        Content::AmazeingConfig => Reading {
            findings: amazeing::read(&text, options.mdl.levels.clone()).0,
            ..Reading::default()
        },
        Content::Run => {
            let hint = "`mdl build MAZE --trail FILE` draws it, and `--from matrix` reads it as a maze all the same";
            fatal(
                Code::Syntax,
                format!("the header says that this is a run, not a maze; {hint}"),
            )
        }
        Content::Scenarios => fatal(
            Code::Syntax,
            "these are scenarios, not a maze; `mdl solve MAP --scenarios FILE` runs them".into(),
        ),
        Content::Unknown if text.trim().is_empty() => {
            fatal(Code::Syntax, "the file is empty".into())
        }
        Content::Unknown => {
            let names = list(
                Format::ALL
                    .iter()
                    .filter(|&&format| format != Format::MdlPaths),
                "or",
            );
            fatal(
                Code::Syntax,
                format!("this is no maze in a known format; `--from` reads it as {names}"),
            )
        }
    };
    Reading {
        text,
        encoding,
        ..reading
    }
}

fn read_mdl(
    text: &str,
    options: &compiler::Options,
    load_sprite: &mut SpriteLoader<'_>,
) -> Reading {
    let source = Source::parse(text);
    let mut analysis = analyze(&source, options, load_sprite);
    analysis
        .figure
        .iter_mut()
        .for_each(|figure| mdl::imply_endpoints(figure.maze_mut()));
    Reading {
        format: Some(Format::Mdl),
        output_mode: Some(analysis.settings.output_mode()),
        findings: analysis.findings,
        figure: analysis.figure,
        source: Some(source),
        ..Reading::default()
    }
}

fn read_foreign(text: &str, format: Format, mut log: Log) -> Reading {
    let maze = match format {
        Format::Hex => hex::read(text, &mut log),
        Format::Wrap => wrap::read(text, &mut log),
        Format::Matrix => matrix::read(text, &mut log),
        Format::Terrain => terrain::read(text, &mut log),
        Format::Micromouse => micromouse::read(text, &mut log),
        Format::MovingAi => movingai::read(text, &mut log),
        Format::Mdl | Format::MdlPaths | Format::Image => None,
    };
    let mut figure = maze.map(Figure::new);
    if let Some(look) = figure
        .as_mut()
        .filter(|_| format.counts_rooms())
        .map(Figure::look_mut)
    {
        // The grid would cut thin walls into dashes, and the indices count cells where the file counts rooms.
        (look.thin, look.show_grid, look.show_indices) = (true, false, false);
    }
    let water = if format == Format::MovingAi && !log.is_checking {
        movingai::read_water(text)
    } else {
        None
    };
    Reading {
        format: Some(format),
        findings: log.finish(),
        figure,
        water,
        ..Reading::default()
    }
}
