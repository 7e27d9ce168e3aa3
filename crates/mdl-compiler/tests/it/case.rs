//! A text, and what is expected of it.

use mdl_compiler::internal::{Analysis, Options, analyze};
use mdl_compiler::{Diagnostic, Location, OutputMode, Severity, SpriteError};
use mdl_core::Maze;
use mdl_syntax::code::Code;
use mdl_syntax::format::format;
use mdl_syntax::{FileKind, Source, Span};

pub struct Case {
    pub source: Source,
    pub options: Options,
}

pub fn file(text: &str) -> Case {
    Case {
        source: Source::parse(text),
        options: Options::default(),
    }
}

/// A maze of 4 rows and 6 columns whose body starts on line 4.
pub fn small(body: &str) -> Case {
    file(&format!("[version:1.0]\n[size:4,6]\n[unit:10]\n{body}\n"))
}

pub fn small_1_1(body: &str) -> Case {
    file(&format!("[version:1.1]\n[size:4,6]\n[unit:10]\n{body}\n"))
}

impl Case {
    pub fn in_config(mut self) -> Self {
        self.options.kind = FileKind::Config;
        self
    }

    /// Turns the code on, if it is off by default.
    pub fn asking_for(mut self, code: Code) -> Self {
        self.options.levels.portable |= code == Code::NotPortable;
        self.options
            .levels
            .deny
            .extend((code == Code::NoEndpoints).then_some(code));
        self
    }

    pub fn formatted(&self) -> Self {
        Self {
            source: Source::parse(&format(&self.source)),
            options: self.options.clone(),
        }
    }

    pub fn analysis(&self) -> Analysis {
        analyze(&self.source, &self.options, &mut |_| {
            Err(SpriteError::Unreadable("there is no such file".into()))
        })
    }

    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        self.analysis().findings.diagnostics
    }

    pub fn codes(&self) -> Vec<&'static str> {
        self.diagnostics().iter().map(Diagnostic::code).collect()
    }

    pub fn maze(&self) -> Maze {
        self.analysis().maze().unwrap().clone()
    }

    pub fn text_at(&self, at: Location) -> &str {
        &self.source.line(at.line).unwrap().text[Span::from(at).range()]
    }

    /// Every error and warning, as `LINE CODE` or `LINE CODE TEXT-UNDER-THE-SPAN`.
    #[track_caller]
    pub fn reports(self, expected: &[&str]) -> Self {
        let shown = self
            .diagnostics()
            .into_iter()
            .filter(|found| found.severity() != Severity::Hint);
        let describe = |(index, found): (usize, Diagnostic)| {
            let short = format!("{} {}", found.location().line + 1, found.code());
            if expected.get(index) == Some(&&*short) {
                short
            } else {
                format!("{short} {}", self.text_at(found.location()))
            }
        };
        assert_eq!(
            shown.enumerate().map(describe).collect::<Vec<_>>(),
            expected,
            "in\n{}",
            self.source
        );
        self
    }

    /// The text output, before and after formatting, with `.` for a space and a space between rows.
    #[track_caller]
    pub fn draws(self, expected: &str) -> Self {
        for case in [&self, &self.formatted()] {
            let mut text = Vec::new();
            case.analysis()
                .figure
                .unwrap()
                .write(OutputMode::Text, &mut text)
                .unwrap();
            assert_eq!(
                String::from_utf8(text)
                    .unwrap()
                    .replace(' ', ".")
                    .replace('\n', " ")
                    .trim_end(),
                expected
            );
        }
        self
    }

    #[track_caller]
    pub fn formats_as(self, expected: &str) {
        assert_eq!(format(&self.source), expected);
    }
}
