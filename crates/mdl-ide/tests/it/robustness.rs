use mdl_ide::{completion, formatting, hover};
use mdl_syntax::{Position, format};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{HEAD, document};

const PIECES: &[&str] = &[
    "\n",
    "\n",
    "\r\n",
    "[",
    "]",
    ":",
    ",",
    ";",
    "(",
    ")",
    " ",
    " > ",
    "\"",
    "//",
    "é",
    "🐭",
    "0",
    "1",
    "99999999999999999999",
    "\np1: c(1,1)",
    "\np2: p(1,1)",
    "\np3: e",
    "\nv: p(1,0,1",
    "\nvc: red, c(1,1)",
    "c(1,2)",
    "\nr1: wp",
    "rr",
    "d(2)",
    "u(9)",
    "\n[entrance:c(1,1)]",
    "\n[exit:3,3]",
    "\n[wrap:both]",
    "\n[wall-color:",
    "rgb(1:2:3)",
    "\n[size:",
    "wwpp",
];

pub fn soup() -> impl Strategy<Value = String> {
    (any::<bool>(), prop::collection::vec(prop::sample::select(PIECES), 0..16))
        .prop_map(|(headed, pieces)| format!("{}{}", if headed { HEAD } else { "" }, pieces.concat()))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_position_gets_an_answer_inside_its_line(text in soup()) {
        let document = document(&text);
        for (number, line) in document.source().numbered() {
            for offset in (0..=line.text.len()).filter(|&offset| line.text.is_char_boundary(offset)) {
                let position = Position::new(number, offset as u32);
                let hovered = hover::hover(&document, position).map(|hover| hover.location);
                let replaced = completion::complete(&document, position).map(|completions| completions.replace);
                for at in hovered.into_iter().chain(replaced) {
                    prop_assert!(at.line == number && line.text.get(at.start as usize..at.end as usize).is_some());
                }
            }
        }
    }

    #[test]
    fn formatting_edits_give_the_formatted_text(text in soup()) {
        let document = document(&text);
        let source = document.source();
        prop_assert_eq!(source.text_with(&formatting::format_document(source)), format::format(source));
    }
}
