mod completion;
mod hover;
mod robustness;

use std::sync::Arc;

use mdl_compiler::SpriteError;
use mdl_compiler::internal::Options;
use mdl_ide::Document;
use mdl_syntax::{Position, Source};

const HEAD: &str = "[version:1.0]\n[size:4,6]\n[unit:10]\n";

fn document(text: &str) -> Document {
    Document::new(Source::parse(text), Options::default(), Arc::new(|_| Err(SpriteError::Unreadable("absent".into()))))
}

/// The document and its cursor, which `$0` marks. A text that gives no `version` gets [`HEAD`].
fn with_cursor(text: &str) -> (Document, Position) {
    let text = if text.contains("[version") { text.to_owned() } else { format!("{HEAD}{text}") };
    let (before, _) = text.split_once("$0").expect("a cursor");
    (document(&text.replace("$0", "")), Source::parse(before).end())
}
