//! Completions that are the same in every file: coordinates, colours and styles.

use mdl_syntax::settings::Kind;
use mdl_syntax::style;
use mdl_syntax::value::color_word;

use super::item::{Completion, CompletionKind};

/// `close` is what follows the coordinate.
pub fn coordinate(close: &str) -> Completion {
    Completion::new(CompletionKind::Cell, "c(", "a cell: c(row,col)")
        .with_example(format!("0,0){close}"))
}

/// `close` is what follows the colour.
pub fn colors(close: &str) -> Vec<Completion> {
    let rgb = Completion::new(CompletionKind::Value, "rgb(", "rgb(r:g:b), 0 to 255 each");
    let mut items = vec![rgb.with_example(format!("0:0:0){close}"))];
    for name in Kind::Color.words() {
        if let Some(color) = color_word(name) {
            let named = Completion::new(CompletionKind::Color(color), name, color.to_string());
            items.push(named.with_example(close));
        }
    }
    items
}

/// What may follow a trail's colour: a word for its style, or its label.
pub fn styles() -> Vec<Completion> {
    let mut items = Vec::new();
    for (word, detail) in style::WORDS {
        items.push(Completion::new(CompletionKind::Value, word, detail));
    }
    let mut label = Completion::new(CompletionKind::Value, "\"", "its line in the legend");
    label.label = "\"label\"".into();
    items.push(label.with_example("label\""));
    items
}
