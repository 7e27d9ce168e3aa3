//! The server's text follows the editor's, however that counts columns.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::client::{Client, range};
use crate::{HEAD, URI, seeded_cases};

fn client_counting(encoding: &str) -> Client {
    let client =
        Client::with(json!({ "capabilities": { "general": { "positionEncodings": [encoding] } } }));
    assert_eq!(client.offered["positionEncoding"], encoding);
    client
}

#[test]
fn columns_count_in_the_negotiated_units() {
    for (encoding, start) in [("utf-8", 26), ("utf-16", 23), ("utf-32", 22)] {
        let diagnostics =
            client_counting(encoding).open(URI, &format!("{HEAD}[visited-sprite:\"é🐭\"] x"));
        assert_eq!(
            diagnostics[0]["range"],
            range((3, start), (3, start + 1)),
            "{encoding}"
        );
    }
}

/// The byte at a position, found the slow and obvious way.
fn offset(text: &str, (line, column): (u32, u32), encoding: &str) -> usize {
    let mut start = 0;
    for (number, (content, ending)) in mdl_syntax::text::lines(text).enumerate() {
        if number == line as usize {
            let width = |c: char| match encoding {
                "utf-8" => c.len_utf8(),
                "utf-16" => c.len_utf16(),
                _ => 1,
            };
            let mut used = 0;
            let passed = content.chars().take_while(|&c| {
                used += width(c);
                used <= column as usize
            });
            return start + passed.map(char::len_utf8).sum::<usize>();
        }
        start += content.len() + ending.len();
    }
    text.len()
}

const TYPED: &[&str] = &[
    "",
    "",
    "\n",
    "\r",
    "\r\n",
    "r",
    "u(3)",
    ";",
    "é",
    "🐭",
    "\u{2028}",
    "p3: p(1,1)d;\n",
    "// ",
    "[exit:c(3,3)]\r",
];

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn any_run_of_edits_gives_the_diagnostics_of_a_fresh_open(
        encoding in select(vec!["utf-8", "utf-16", "utf-32"]),
        edits in vec(((0..9u32, 0..24u32), (0..2u32, 0..4u32), select(TYPED)), 1..25),
    ) {
        let statements = "[entrance:c(1,1)] // é🐭\r\np1: errr;\rp2: p(1,2)dd;\nv: p(1,0,3);";
        let mut text = format!("{HEAD}{statements}");
        let mut client = client_counting(encoding);
        client.open(URI, &text);
        let mut version = 1;
        for ((line, column), (more_lines, more_columns), typed) in edits {
            let start = (line, column);
            let end = (line + more_lines, column + more_columns);
            let replaced = offset(&text, start, encoding)..offset(&text, end, encoding);
            text.replace_range(replaced, typed);
            version += 1;
            client.change(URI, version, json!([{ "range": range(start, end), "text": typed }]));
        }
        let fresh = "untitled:fresh";
        prop_assert_eq!(client.diagnostics(URI, version.into()), client.open(fresh, &text));
        prop_assert_eq!(client.formatting(URI), client.formatting(fresh));
    }
}
