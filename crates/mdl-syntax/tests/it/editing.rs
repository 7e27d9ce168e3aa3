use mdl_syntax::{Edit, Position, Source, text};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn piece() -> impl Strategy<Value = String> {
    let tokens = select(
        &[
            "\n", "\r", "\r\n", "é", "🐭", " ", "p1: e", "rr", ";", "[unit:3]", "//", "\"",
        ][..],
    );
    prop::collection::vec(tokens, 0..6).prop_map(|tokens| tokens.concat())
}

/// Positions may lie past a line, past the text or inside a character.
fn position() -> impl Strategy<Value = Position> {
    (0..6_u32, 0..8_u32).prop_map(|(line, offset)| Position::new(line, offset))
}

fn offset(whole: &str, at: Position) -> usize {
    let mut start = 0;
    for (number, (line, ending)) in text::lines(whole).enumerate() {
        if number == at.line as usize {
            return start + line.floor_char_boundary(at.offset as usize);
        }
        start += line.len() + ending.len();
    }
    start
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_run_of_edits_equals_a_fresh_parse(
        mut whole in piece(),
        edits in prop::collection::vec((position(), position(), piece()), 1..10),
    ) {
        let mut source = Source::parse(&whole);
        for (a, b, text) in edits {
            let edit = Edit { start: a.min(b), end: a.max(b), text };
            whole.replace_range(offset(&whole, edit.start)..offset(&whole, edit.end), &edit.text);
            prop_assert_eq!(&source.text_with(std::slice::from_ref(&edit)), &whole);
            source.edit(&edit);
            prop_assert_eq!(&source, &Source::parse(&whole));
        }
    }
}
