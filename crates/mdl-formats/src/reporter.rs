//! Collects the errors and warnings that a reader finds.

use mdl_core::Maze;
use mdl_core::internal::reachable_from;
use mdl_syntax::code::Code;
use mdl_syntax::report::{Findings, Levels, Report};
use mdl_syntax::text::quote;
use mdl_syntax::{Draft, Location};

use crate::line_slice::LineSlice;

/// Messages are given as closures, since only the first few of a file's diagnostics are worded.
pub struct Reporter {
    report: Report,
    /// The name of the format, if it was guessed and no error has said so yet.
    guessed_format: Option<&'static str>,
    /// What the reader chose, where the file left a choice.
    description: Option<String>,
    has_failed: bool,
    is_checking: bool,
}

impl Reporter {
    pub fn new(levels: Levels) -> Self {
        Self {
            report: Report::new(levels),
            guessed_format: None,
            description: None,
            has_failed: false,
            is_checking: false,
        }
    }

    /// For `mdl check`, which is stricter.
    pub fn checking(mut levels: Levels) -> Self {
        if !levels.allow.contains(&Code::WallMismatch) {
            levels.deny.push(Code::WallMismatch);
        }
        Self {
            is_checking: true,
            ..Self::new(levels)
        }
    }

    /// Makes the first error say that the file was read in this format, as the guess may be wrong.
    pub fn set_guessed_format(&mut self, name: &'static str) {
        self.guessed_format = Some(name);
    }

    /// Records a choice that the user must be told of, such as `4x4 maze: the centre is the goal`.
    pub fn describe(&mut self, description: String) {
        self.description = Some(description);
    }

    pub fn take_description(&mut self) -> Option<String> {
        self.description.take()
    }

    /// Whether to look for flaws that do not keep the maze from being used.
    pub fn is_checking(&self) -> bool {
        self.is_checking
    }

    /// Reports what keeps the maze from being known. The reader may go on, to find more.
    #[cold]
    pub fn error(&mut self, code: Code, at: Location, message: impl FnOnce() -> String) {
        self.has_failed = true;
        let guessed_format = self.guessed_format.take();
        self.report.add(code, at, || {
            let mut message = message();
            if let Some(name) = guessed_format {
                message += &format!(" (read as `{name}`; `--from` names another format)");
            }
            Draft::new(message)
        });
    }

    /// Reports an error and gives `None`, for the reader to return.
    #[cold]
    pub fn fail<T>(
        &mut self,
        code: Code,
        at: Location,
        message: impl FnOnce() -> String,
    ) -> Option<T> {
        self.error(code, at, message);
        None
    }

    /// Fails with "expected `what`, found ...".
    pub fn expected<T>(&mut self, what: &str, found: LineSlice) -> Option<T> {
        self.fail(Code::Syntax, found.at(), || match found.text {
            "" => format!("expected {what}"),
            text => format!("expected {what}, found {}", quote(text)),
        })
    }

    /// Reads a whole number, or fails with "expected `what`".
    pub fn expect_integer(&mut self, what: &str, found: LineSlice) -> Option<i64> {
        match found.integer() {
            Some(integer) => Some(integer),
            None => self.expected(what, found),
        }
    }

    /// Reports a symbol that is not a cell. `known` lists those that are.
    pub fn unknown_cell(&mut self, symbol: LineSlice, known: &str) {
        self.error(Code::UnknownCell, symbol.at(), || {
            format!("a cell is {known}, not {}", quote(symbol.text))
        });
    }

    pub fn warn(&mut self, code: Code, at: Location, draft: impl FnOnce() -> Draft) {
        self.report.add(code, at, draft);
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Gives `None` after an error, so that `?` ends the reader.
    pub fn stop_if_failed(&self) -> Option<()> {
        if self.has_failed { None } else { Some(()) }
    }

    /// Warns of a maze without endpoints or without a route. `goal` is where the goal is given.
    pub fn check_route(&mut self, maze: &Maze, goal: Location) {
        if !self.is_checking {
            return;
        }
        let lacking = match (maze.entrance(), maze.exits()) {
            (None, []) => "no start and no goal",
            (None, _) => "no start",
            (Some(_), []) => "no goal",
            (Some(start), goals) => {
                let reachable = reachable_from(maze, start);
                if !goals.iter().any(|&cell| reachable.contains(cell)) {
                    self.warn(Code::Unsolvable, goal, || {
                        Draft::new("the maze cannot be solved")
                            .label("no route leads from the start to a goal")
                    });
                }
                return;
            }
        };
        self.warn(Code::NoEndpoints, Location::default(), || {
            Draft::new(format!("the maze has {lacking}"))
        });
    }

    pub fn finish(self) -> Findings {
        self.report.finish()
    }
}
