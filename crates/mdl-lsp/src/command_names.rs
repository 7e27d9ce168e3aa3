//! The names of the server's commands. They are promised.

pub const RENDER_PNG: &str = "mdl.renderPng";
pub const GRID: &str = "mdl.grid";
pub const OPEN_PREVIEW: &str = "mdl.openPreview";
pub const SOLVE: &str = "mdl.solve";
pub const EXPORT: &str = "mdl.export";
pub const GENERATE: &str = "mdl.generate";
pub const IMPORT: &str = "mdl.import";
pub const EDIT: &str = "mdl.edit";
pub const DIFF: &str = "mdl.diff";
pub const CHOICES: &str = "mdl.choices";

pub const ALL: &[&str] = &[
    RENDER_PNG,
    GRID,
    OPEN_PREVIEW,
    SOLVE,
    EXPORT,
    GENERATE,
    IMPORT,
    EDIT,
    DIFF,
    CHOICES,
];
