use mdl_ide::{Document, completion, fixes, formatting, hover, navigation};
use mdl_syntax::code::Code;
use mdl_syntax::{Position, format};
use proptest::prelude::*;

use crate::{HEAD, cells, document};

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
    " dashed",
    " \"A*\"",
    "\nvs: red, c(1,1)",
    "\nvc: red",
];

pub fn soup() -> impl Strategy<Value = String> {
    (
        any::<bool>(),
        prop::collection::vec(prop::sample::select(PIECES), 0..16),
    )
        .prop_map(|(headed, pieces)| {
            format!("{}{}", if headed { HEAD } else { "" }, pieces.concat())
        })
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn every_position_gets_an_answer_inside_its_line(text in soup()) {
        let document = document(&text);
        for (number, line) in document.source().numbered() {
            for offset in 0..=line.text.len() {
                if !line.text.is_char_boundary(offset) {
                    continue;
                }
                let position = Position::new(number, offset as u32);
                navigation::definition(&document, position);
                let answers = [
                    hover::hover(&document, position).map(|hover| hover.location),
                    completion::complete(&document, position).map(|found| found.replace),
                    navigation::rename_target(&document, position),
                ];
                for at in answers.into_iter().flatten() {
                    prop_assert_eq!(at.line, number);
                    prop_assert!(line.text.get(at.start as usize..at.end as usize).is_some());
                }
            }
        }
    }

    #[test]
    fn a_fix_breaks_no_line_and_safe_fixes_keep_the_maze(text in soup(), portable: bool) {
        let mut before = document(&text);
        before.options_mut().levels.portable = portable;
        let broken = |document: &Document| document.analysis().findings.count(Code::Syntax);
        let errors = |document: &Document| document.analysis().findings.errors;
        for diagnostic in &before.analysis().findings.diagnostics {
            for fix in fixes::fixes(&before, diagnostic) {
                let after = document(&before.source().text_with(&fix.edits));
                prop_assert!(after.source() != before.source(), "{fix:?}");
                prop_assert!(broken(&after) <= broken(&before), "{fix:?}");
            }
        }
        if let Some(fixes::Fixed { source, .. }) = fixes::fix_all(&before) {
            let mut after = document(&source.to_string());
            after.options_mut().levels.portable = portable;
            prop_assert_eq!(cells(&after), cells(&before));
            prop_assert!(errors(&after) <= errors(&before));
            prop_assert_eq!(fixes::fix_all(&after), None);
        }
    }

    #[test]
    fn formatting_edits_give_the_formatted_text(text in soup()) {
        let document = document(&text);
        let source = document.source();
        let edits = formatting::format_document(source);
        prop_assert_eq!(source.text_with(&edits), format::format(source));
    }
}
