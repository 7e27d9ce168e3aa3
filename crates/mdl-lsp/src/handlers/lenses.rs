//! The code lenses above a maze's first line.

use mdl_syntax::FileKind;
use serde_json::json;
use tower_lsp::lsp_types as lsp;

use crate::snapshot::Snapshot;
use crate::{best_route, command_names};

/// The command of an editor that shows the preview itself.
const EDITORS_PREVIEW: &str = "mdl.preview";

pub fn lenses(snapshot: &Snapshot) -> Option<Vec<lsp::CodeLens>> {
    if snapshot.document.options().kind == FileKind::Config {
        return Some(Vec::new());
    }
    let mut lenses = vec![lens(preview_command(snapshot))];
    if let Some(verdict) = best_route::verdict(&snapshot.document) {
        lenses.push(label(verdict));
        lenses.extend(best_route::measures(&snapshot.document).map(label));
    }
    Some(lenses)
}

fn preview_command(snapshot: &Snapshot) -> lsp::Command {
    let name = if snapshot.supports.preview_command {
        EDITORS_PREVIEW
    } else {
        command_names::OPEN_PREVIEW
    };
    let arguments = vec![json!(snapshot.uri)];
    lsp::Command::new("Preview".into(), name.into(), Some(arguments))
}

/// A lens without a command's name cannot be clicked.
fn label(title: String) -> lsp::CodeLens {
    lens(lsp::Command::new(title, String::new(), None))
}

fn lens(command: lsp::Command) -> lsp::CodeLens {
    lsp::CodeLens {
        range: lsp::Range::default(),
        command: Some(command),
        data: None,
    }
}
