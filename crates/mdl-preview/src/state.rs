//! All that the page shows but the picture.

use mdl_core::{Algorithm, Carving, Cell};
use mdl_ide::target::cells_at;
use mdl_ide::{Document, forks, origin, paint};
use mdl_ops::generate::difficulty_names;
use mdl_ops::solve::SolveError;
use mdl_render::{Figure, FigureParts, Window};
use mdl_syntax::report::Findings;
use mdl_syntax::{Diagnostic, Severity};

use crate::host::FileStatus;
use crate::message::JsonCell;
use crate::reply::{Character, Mark, MazeSummary, State};
use crate::shown::{Content, ShownFile};
use crate::solutions::Solutions;
use crate::strokes::ONLY_MDL;
use crate::{brushes, export};

const MOST_SELECTED: usize = 50_000;
const MOST_MARKS: usize = 100;
/// As a share of a cell.
const THIN_WALL_WIDTH: f64 = 0.25;

/// `solutions` is `None` if there is no maze.
pub fn state(
    shown: &ShownFile,
    solutions: Option<&Solutions>,
    file: Option<FileStatus>,
    window: Option<Window>,
) -> State {
    let figure = shown.content.figure();
    let mut state = State {
        name: shown.name.clone(),
        key: shown.revision.key.clone(),
        version: shown.revision.version,
        rechecks: shown.revision.rechecks,
        problem: figure.clone().err(),
        maze: None,
        selected: Vec::new(),
        focus: None,
        marks: Vec::new(),
        can_paint: false,
        why_not: Some(ONLY_MDL),
        brushes: Vec::new(),
        can_undo: file.as_ref().is_some_and(|file| file.can_undo),
        can_redo: file.as_ref().is_some_and(|file| file.can_redo),
        file,
        algorithms: Algorithm::ALL.iter().map(|solver| solver.name()).collect(),
        generators: Carving::ALL.iter().map(|carving| carving.name()).collect(),
        difficulties: difficulty_names(),
        exports: export::format_names(),
    };
    if let Ok(figure) = figure
        && let Some(solutions) = solutions
    {
        state.maze = Some(summary(shown, figure, solutions));
    }

    if let Content::Foreign(maze) = &shown.content {
        state.marks = marks(&maze.broken_rules(), mdl_syntax::cell_of);
    }

    // The rest needs an MDL text.
    let Some(document) = shown.content.document() else {
        return state;
    };
    state.marks = marks(document.findings(), |found| {
        origin::cell_of(document, found)
    });
    if let Some(saved) = &shown.saved {
        state.marks.extend(moved_marks(document, saved));
    }
    state.why_not = paint::obstacle(document);
    state.can_paint = state.why_not.is_none();
    if let Ok(figure) = figure {
        state.brushes = brushes::buttons(figure);
    }
    if let Some(cursor) = shown.cursor {
        state.focus = cells_at(document, cursor).next().map(JsonCell::from);
        state.selected = cells_at(document, cursor)
            .filter(|&cell| window.is_none_or(|window| window.contains(cell)))
            .take(MOST_SELECTED)
            .map(JsonCell::from)
            .collect();
    }
    state
}

fn summary(shown: &ShownFile, figure: &Figure, solutions: &Solutions) -> MazeSummary {
    let maze = figure.maze();
    let route = match solutions.best_route() {
        Ok(solved) => Some(solved.headline()),
        Err(SolveError::NoEntrance | SolveError::NoExit) => None,
        Err(error) => Some(error.to_string()),
    };
    let narrow = if figure.look().thin {
        THIN_WALL_WIDTH
    } else {
        1.0
    };
    let characters = maze.actors().iter().map(|actor| Character {
        name: actor.kind.name(),
        cell: actor.cell.into(),
        color: brushes::character_color(actor.kind).to_string(),
    });
    MazeSummary {
        rows: maze.rows(),
        cols: maze.cols(),
        narrow,
        route,
        entrance: maze.entrance().map(JsonCell::from),
        exits: maze.exits().iter().copied().map(JsonCell::from).collect(),
        actors: characters.collect(),
        has_original: shown.content.original().is_some(),
    }
}

fn marks(findings: &Findings, cell_of: impl Fn(&Diagnostic) -> Option<Cell>) -> Vec<Mark> {
    findings
        .diagnostics
        .iter()
        .filter(|diagnostic| diagnostic.severity() != Severity::Hint)
        .take(MOST_MARKS)
        .map(|diagnostic| Mark {
            severity: diagnostic.severity().to_string(),
            line: diagnostic.location().line + 1,
            message: diagnostic.message(),
            cell: cell_of(diagnostic).map(JsonCell::from),
            was: None,
        })
        .collect()
}

fn moved_marks(document: &Document, saved: &forks::Baseline) -> Vec<Mark> {
    let reported = forks::reports(document, saved).into_iter().take(MOST_MARKS);
    reported
        .map(|(moved, diagnostic)| Mark {
            severity: "info".into(),
            line: moved.line + 1,
            message: diagnostic.message(),
            cell: moved.now.map(JsonCell::from),
            was: Some(moved.was.into()),
        })
        .collect()
}
