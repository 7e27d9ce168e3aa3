use std::path::Path;

use mdl_syntax::encoding::{DecodeError, Encoding, decode};
use mdl_syntax::format::format;
use mdl_syntax::{FileKind, Source};

#[test]
fn each_encoding_is_read_and_written_back() {
    for (bytes, encoding) in [
        (&b"#\xc3\xa9"[..], Encoding::Utf8),
        (b"\xef\xbb\xbf#\xc3\xa9", Encoding::Utf8WithBom),
        (b"\xff\xfe#\0\xe9\0", Encoding::Utf16Le),
        (b"\xfe\xff\0#\0\xe9", Encoding::Utf16Be),
        (b"#\xe9", Encoding::Windows1252),
    ] {
        assert_eq!(decode(bytes.into()), Ok(("#é".into(), encoding)));
        assert_eq!(encoding.encode("#é".into()), bytes);
    }
}

#[test]
fn what_is_not_utf_8_is_windows_1252() {
    assert_eq!(
        decode(b"5\x80 \x96 Kim\x92s".into()),
        Ok(("5€ – Kim’s".into(), Encoding::Windows1252))
    );
}

#[test]
fn a_comment_keeps_every_byte_when_formatted() {
    for byte in (1..=u8::MAX).filter(|byte| !b" \t\r\n".contains(byte)) {
        // The second pair can be valid UTF-8 by chance.
        for character in [[0x82, byte], [0xc2, byte]] {
            let file = |code: &[u8]| {
                [
                    b"#",
                    &character[..],
                    b"\n",
                    code,
                    b" //",
                    &character[..],
                    b"\n",
                ]
                .concat()
            };
            let (text, encoding) = decode(file(b"R0:W;")).unwrap();
            assert_eq!(
                encoding.encode(format(&Source::parse(&text))),
                file(b"r0: w;"),
                "{character:x?}"
            );
        }
    }
}

#[test]
fn what_windows_1252_cannot_hold_is_written_as_utf_8() {
    assert_eq!(Encoding::Windows1252.encode("é🐭".into()), "é🐭".as_bytes());
}

#[test]
fn what_is_no_text_is_refused() {
    assert_eq!(decode(b"[\0v\0".into()), Err(DecodeError::Binary));
    assert_eq!(
        decode(b"\xff\xfe[".into()),
        Err(DecodeError::Invalid("UTF-16"))
    );
    assert_eq!(
        decode(b"\xff\xfe\0\xd8".into()),
        Err(DecodeError::Invalid("UTF-16"))
    );
    assert_eq!(
        decode(b"\xef\xbb\xbf\xe9".into()),
        Err(DecodeError::Invalid("UTF-8"))
    );
}

#[test]
fn the_first_line_ending_is_the_files_own() {
    for ending in ["\n", "\r\n"] {
        let source = Source::parse(&format!("[UNIT:1]{ending}r0:w;\r\nr1:p;"));
        assert_eq!(
            format(&source),
            "[unit:1]\nr0: w;\nr1: p;\n".replace('\n', ending)
        );
    }
}

#[test]
fn a_lone_cr_is_the_files_own_ending_only_if_it_has_no_other() {
    assert_eq!(
        format(&Source::parse("// a\r// b\rr0:w;")),
        "// a\r// b\rr0: w;\r"
    );
    assert_eq!(
        format(&Source::parse("// a\r// b\nr0:w;")),
        "// a\n// b\nr0: w;\n"
    );
}

#[test]
fn a_config_is_known_by_its_name_or_its_first_setting() {
    let kind = |name: &str, text: &str| FileKind::of(Path::new(name), text.lines());
    assert_eq!(kind("a/maze.config", ""), FileKind::Config);
    assert_eq!(
        kind("big.config", "// note\n\n[ Version:1.0]"),
        FileKind::Config
    );
    assert_eq!(kind("web.config", "<?xml"), FileKind::Maze);
    assert_eq!(kind("a.maze", "[version:1.0]"), FileKind::Maze);
}
