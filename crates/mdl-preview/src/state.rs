//! All that the page shows but the picture.

use mdl_compiler::Figure;
use mdl_core::{Algorithm, Carving};
use mdl_ide::target::cells_at;
use mdl_ide::{Document, origin, paint};
use mdl_render::{FigureParts, Window};
use mdl_syntax::Severity;
use serde_json::{Value, json};

use crate::message::pair;
use crate::studies::{Studies, Task};
use crate::{FileActions, ShownFile, brushes, export};

pub const ONLY_MDL: &str = "Only MDL can be painted.";
const MOST_SELECTED: usize = 50_000;
const MOST_MARKS: usize = 100;

pub fn state(
    subject: &ShownFile,
    studies: &Studies,
    file: Option<&dyn FileActions>,
    window: Option<Window>,
) -> Value {
    let (figure, document) = (subject.figure(), subject.document());
    let selected = || {
        document
            .zip(subject.cursor)
            .into_iter()
            .flat_map(|(document, cursor)| cells_at(document, cursor))
    };
    let shown = selected()
        .filter(|&cell| window.is_none_or(|window| window.contains(cell)))
        .take(MOST_SELECTED);
    let why_not = document.map_or(Some(ONLY_MDL), paint::obstacle);
    let status = file.map(FileActions::status);
    json!({
        "name": subject.name,
        "key": subject.revision.key,
        "version": subject.revision.version,
        "problem": figure.as_ref().err(),
        "maze": figure.as_ref().ok().map(|figure| maze(subject, figure, studies)),
        "selected": shown.map(pair).collect::<Vec<_>>(),
        "focus": selected().next().map(pair),
        "marks": document.map(marks).unwrap_or_default(),
        "canPaint": why_not.is_none(),
        "whyNot": why_not,
        "brushes": figure.ok().filter(|_| document.is_some()).map(brushes::describe).unwrap_or_default(),
        "canUndo": status.as_ref().is_some_and(|status| status.can_undo),
        "canRedo": status.as_ref().is_some_and(|status| status.can_redo),
        "file": status,
        "algorithms": Algorithm::ALL.iter().map(|algorithm| algorithm.name()).collect::<Vec<_>>(),
        "generators": Carving::ALL.iter().map(|carving| carving.name()).collect::<Vec<_>>(),
        "exports": export::names(),
    })
}

fn maze(subject: &ShownFile, figure: &Figure, studies: &Studies) -> Value {
    let (maze, task) = (figure.maze(), Task::of(subject, figure.maze()));
    let route = match studies.route(&task) {
        Some(route) => Some(task.describe(route)),
        None if task.has_endpoints() => Some("no route".into()),
        None => None,
    };
    let actors = maze.actors().iter().map(|actor| {
        let color = brushes::character_color(actor.kind).to_string();
        json!({ "name": actor.kind.name(), "cell": pair(actor.cell), "color": color })
    });
    json!({
        "rows": maze.rows(),
        "cols": maze.cols(),
        "narrow": if figure.look().thin { 0.25 } else { 1.0 },
        "route": route,
        "entrance": maze.entrance().map(pair),
        "exits": maze.exits().iter().copied().map(pair).collect::<Vec<_>>(),
        "actors": actors.collect::<Vec<_>>(),
    })
}

fn marks(document: &Document) -> Vec<Value> {
    let found = document
        .analysis()
        .findings
        .diagnostics
        .iter()
        .filter(|found| found.severity() != Severity::Hint);
    let mark = |found: &mdl_syntax::Diagnostic| {
        json!({
            "severity": found.severity().to_string(),
            "line": found.location().line + 1,
            "message": found.message(),
            "cell": origin::cell_of(document, found.location()).map(pair),
        })
    };
    found.take(MOST_MARKS).map(mark).collect()
}
