//! The table of formats: what it promises, and the page that shows it.

use mdl_formats::Format;
use mdl_formats::internal::{capability_table, extension};

#[test]
fn the_docs_show_what_each_format_holds() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/formats.md");
    let page = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let table = capability_table();
    assert!(
        page.contains(&format!("\n\n{table}\n")),
        "docs/formats.md needs this table:\n\n{table}"
    );
    for format in Format::ALL {
        assert!(
            page.contains(&format!("\n## {format}\n")),
            "docs/formats.md needs a section on `{format}`"
        );
    }
}

#[test]
fn names_and_extensions_lead_back_to_their_formats() {
    for &format in Format::ALL {
        assert_eq!(
            Format::from_name(&format.name().to_uppercase()),
            Some(format)
        );
    }
    for format in [Format::Mdl, Format::Hex, Format::Matrix, Format::MovingAi] {
        assert_eq!(Format::from_extension(extension(format)), Some(format));
    }
    assert_eq!(extension(Format::Wrap), "txt");
    assert_eq!(Format::from_extension("txt"), None);
}

#[test]
fn a_format_can_be_asked_in_a_constant() {
    const HEX: (&str, bool) = (Format::Hex.name(), Format::Hex.counts_rooms());
    assert_eq!(HEX, ("hex", true));
}
