//! An MDL text exactly as it is written, for `build`. Opening it would also give it the endpoints
//! that it implies.

use mdl_compiler::internal::{Options, Settings, analyze, read_settings};
use mdl_ide::art::report_art;
use mdl_render::Figure;
use mdl_syntax::encoding::Encoding;
use mdl_syntax::settings::Key;
use mdl_syntax::value::Value;
use mdl_syntax::{FileKind, OutputMode, Source};

use crate::open::{CheckedFile, OpenOptions};

pub struct Compiled {
    pub file: CheckedFile,
    /// As far as it is known, errors or not.
    pub figure: Option<Figure>,
    /// They tell where each setting stands.
    pub settings: Settings,
}

/// What a text would be built to, and from which other files.
pub struct BuildSettings {
    pub output_mode: OutputMode,
    /// Every sprite that the text names, even one that an override replaces.
    pub sprite_names: Vec<String>,
}

pub fn compile(source: Source, encoding: Encoding, options: &OpenOptions) -> Compiled {
    let compiler_options = Options {
        encoding,
        ..options.for_compiler(FileKind::Maze)
    };
    let mut analysis = analyze(&source, &compiler_options, &mut |name| {
        (options.load_sprite)(name)
    });
    report_art(&source, &compiler_options, &mut analysis.findings);
    if !options.rules.is_empty() {
        analysis.findings = options
            .document(source.clone(), encoding)
            .findings()
            .clone();
    }
    let file = CheckedFile {
        findings: analysis.findings,
        encoding,
        source: Some(source),
        ..CheckedFile::default()
    };
    Compiled {
        file,
        figure: analysis.figure,
        settings: analysis.settings,
    }
}

/// This is quick for any maze, as it reads the settings alone.
pub fn build_settings(text: &str, options: &OpenOptions) -> BuildSettings {
    let settings = read_settings(text, &options.for_compiler(FileKind::Maze));
    let mut sprite_names = Vec::new();
    for key in [Key::VisitedSprite, Key::PositionSprite] {
        for given in settings.all(key) {
            if let Some(Value::Text(name)) = given.value() {
                sprite_names.push(name.clone());
            }
        }
    }
    BuildSettings {
        output_mode: settings.output_mode(),
        sprite_names,
    }
}
