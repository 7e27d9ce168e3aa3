//! From a parsed text to its figure, its diagnostics and its source map.
//!
//! One mistake gives one diagnostic. Whatever a broken line leaves unknown is `None`, and checks
//! that need it stay quiet.

mod broken;
mod chains;
mod checker;
mod grid;
mod letters;
mod look;
mod markers;
mod options;
mod outline;
mod paths;
mod portable;
mod references;
mod routes;
mod rows;
mod settings;
mod statements;
mod trails;
mod walk;

use mdl_core::Maze;
use mdl_core::internal::Region;
use mdl_render::{Figure, FigureParts};
use mdl_syntax::report::{Findings, Levels, Report};
use mdl_syntax::text::{self, is_space};
use mdl_syntax::{FileKind, Source};

use self::checker::Checker;
pub use self::options::{Options, SpriteLoader};
use self::outline::Outline;
use crate::path_map::PathMap;
use crate::settings::Settings;
use crate::walker::Walker;

/// All that is known about a text.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub findings: Findings,
    pub settings: Settings,
    /// As far as it is known; `None` without a usable `size`.
    pub figure: Option<Figure>,
    pub paths: PathMap,
    /// What the entrance leads to, if the check had to find that out.
    pub reached: Option<Region>,
}

impl Analysis {
    pub fn maze(&self) -> Option<&Maze> {
        self.figure.as_ref().map(Figure::maze)
    }

    /// `source` must be the text that was analyzed.
    pub fn walker<'a>(&'a self, source: &'a Source) -> Option<Walker<'a>> {
        Some(Walker {
            source,
            maze: self.maze()?,
            paths: &self.paths,
        })
    }
}

/// Checks a text, and builds as much of its figure as it can.
pub fn analyze(source: &Source, options: &Options, load_sprite: &mut SpriteLoader<'_>) -> Analysis {
    // The settings come first, wherever they are in the file.
    let mut report = Report::new(options.levels.clone());
    let outline = Outline::of(source, options.kind, &mut report);
    if outline.has_allows {
        report = report.heeding(source);
    }
    let settings = settings::gather(source, &outline, options, &mut report);
    let mut checker = Checker::new(source, options.kind, &outline, settings, report);

    // Start from a grid of walls, and let the rows and paths open cells.
    let letters = checker.lay_grid();
    let look = checker.look(load_sprite);
    checker.apply_rows_and_paths(&letters);
    checker.open_endpoints();

    // The cells are final now, so what lies on them can be checked.
    checker.place_actors();
    let position = checker.current_position();
    let drawings = checker.trails_and_shades();

    // The checks of the maze as a whole.
    let mut reached = None;
    if options.kind == FileKind::Maze {
        checker.check_endpoints();
        reached = checker.check_reachability();
    }
    checker.compare_with_mdlc(options.encoding);
    checker.report.add_unused_allows();

    let figure = checker.maze.map(|maze| {
        let mut figure = Figure::new(maze);
        *figure.look_mut() = look;
        *figure.trails_mut() = drawings.trails;
        *figure.shades_mut() = drawings.shades;
        figure.set_position(position);
        figure
    });
    Analysis {
        findings: checker.report.finish(),
        settings: checker.settings,
        figure,
        paths: checker.paths,
        reached,
    }
}

/// The settings alone, which is quick for any maze.
pub fn read_settings(text: &str, options: &Options) -> Settings {
    let setting_lines: Vec<&str> = text::lines(text)
        .map(|(line, _)| line)
        .filter(|line| line.trim_start_matches(is_space).starts_with('['))
        .collect();
    let source = Source::parse(&setting_lines.join("\n"));
    let mut unread_report = Report::new(Levels {
        limit: 0,
        ..Levels::default()
    });
    let outline = Outline::of(&source, options.kind, &mut unread_report);
    settings::gather(&source, &outline, options, &mut unread_report)
}
