//! The words that may follow a trail's colour.

/// Each style word, and what it does.
pub const WORDS: [(&str, &str); 3] = [
    ("dashed", "a dashed line"),
    ("dotted", "a dotted line"),
    ("arrows", "arrowheads that show the direction"),
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub stroke: Stroke,
    pub arrows: bool,
    /// Its line in the legend.
    pub label: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stroke {
    #[default]
    Solid,
    Dashed,
    Dotted,
}
