//! Where a reader leaves what it finds.

use mdl_core::Maze;
use mdl_core::internal::reachable_from;
use mdl_syntax::code::Code;
use mdl_syntax::report::{Findings, Levels, Report};
use mdl_syntax::text::{list, quote};
use mdl_syntax::{Draft, Location};

use crate::Format;
use crate::piece::Piece;

pub struct Log {
    report: Report,
    /// The format, if it was assumed and no error has said so yet.
    guess: Option<Format>,
    has_failed: bool,
    /// Whether to look for flaws that do not keep the maze from being used.
    pub is_checking: bool,
}

impl Log {
    pub fn new(levels: &Levels, guess: Option<Format>, is_checking: bool) -> Self {
        let mut levels = levels.clone();
        if is_checking && !levels.allow.contains(&Code::WallMismatch) {
            levels.deny.push(Code::WallMismatch);
        }
        Self {
            report: Report::new(levels),
            guess,
            has_failed: false,
            is_checking,
        }
    }

    /// Reports what keeps the maze from being known. It returns `None`, for the reader to pass on.
    #[cold]
    pub fn fail<T>(
        &mut self,
        code: Code,
        at: Location,
        message: impl FnOnce() -> String,
    ) -> Option<T> {
        self.has_failed = true;
        let guess = self.guess.take();
        self.report.add(code, at, || match guess {
            Some(format) => Draft::new(format!(
                "{} (read as `{format}`; `--from` names another format)",
                message()
            )),
            None => Draft::new(message()),
        });
        None
    }

    pub fn expected<T>(&mut self, what: &str, found: Piece) -> Option<T> {
        self.fail(Code::Syntax, found.at(), || match found.text {
            "" => format!("expected {what}"),
            text => format!("expected {what}, found {}", quote(text)),
        })
    }

    pub fn warn(&mut self, code: Code, at: Location, draft: impl FnOnce() -> Draft) {
        self.report.add(code, at, draft);
    }

    /// `Some` while nothing has failed.
    pub fn sound(&self) -> Option<()> {
        (!self.has_failed).then_some(())
    }

    /// Warns of a maze without endpoints or without a route. `goal` is where the goal is given.
    pub fn check_route(&mut self, maze: &Maze, goal: Location) {
        if !self.is_checking {
            return;
        }
        let lacking = [
            (maze.entrance().is_none(), "no start"),
            (maze.exits().is_empty(), "no goal"),
        ];
        let lacking = list(
            lacking
                .iter()
                .filter(|(lacks, _)| *lacks)
                .map(|(_, what)| what),
            "and",
        );
        if !lacking.is_empty() {
            self.warn(Code::NoEndpoints, Location::default(), || {
                Draft::new(format!("the maze has {lacking}"))
            });
        } else if let Some(region) = maze.entrance().map(|start| reachable_from(maze, start))
            && !maze.exits().iter().any(|&exit| region.contains(exit))
        {
            let draft = || {
                Draft::new("the maze cannot be solved")
                    .label("no route leads from the start to a goal")
            };
            self.warn(Code::Unsolvable, goal, draft);
        }
    }

    pub fn finish(self) -> Findings {
        self.report.finish()
    }
}
