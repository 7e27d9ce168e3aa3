//! The manual and the examples say what the code does.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use mdl_syntax::code::{self, Code};
use mdl_syntax::settings::{self, Key, Scope, Version};
use mdl_syntax::{FileKind, Source};

use crate::case::file;

const GENERATED: &str = "<!-- generated -->\n";
const END: &str = "<!-- end of generated -->\n";

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn files(folder: &str, extensions: &[&str]) -> Vec<PathBuf> {
    let paths = fs::read_dir(in_repository(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths
        .filter(|path| {
            extensions
                .iter()
                .any(|&end| path.extension() == Some(end.as_ref()))
        })
        .collect();
    assert!(!paths.is_empty(), "nothing to check in {folder}");
    paths
}

fn assert_fresh(page: &str, generated: &str) {
    let old = read(&in_repository(page));
    let (before, _) = old.split_once(GENERATED).unwrap();
    let (_, after) = old.split_once(END).unwrap();
    let new = format!("{before}{GENERATED}\n{generated}\n{END}{after}");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(in_repository(page), new).unwrap();
    } else {
        assert!(
            old == new,
            "{page} is stale: run `UPDATE_DOCS=1 cargo test -p mdl-compiler --test it is_fresh`"
        );
    }
}

#[test]
fn the_table_of_settings_is_fresh() {
    let mut table =
        String::from("| Setting | Meaning | Value | Default | In |\n|---|---|---|---|---|\n");
    for info in Key::ALL.iter().map(|key| key.info()) {
        let scope = match info.scope {
            Scope::Since(Version::V1_0) => "1.0",
            Scope::Since(Version::V1_1) => "1.1",
            Scope::Generator => "configs",
        };
        let default = info
            .default
            .map(|value| format!("`{value}`"))
            .unwrap_or_default();
        let settings::Info {
            name, example, doc, ..
        } = info;
        let takes = info.kind.describe();
        writeln!(
            table,
            "| `[{name}:{example}]` | {doc} | {takes} | {default} | {scope} |"
        )
        .unwrap();
    }
    assert_fresh("docs/language.md", &table);
}

#[test]
fn the_page_of_diagnostics_is_fresh() {
    let mut index = String::from("| Code | Level |\n|---|---|\n");
    let mut sections = String::new();
    for &code in Code::ALL {
        let info = code.info();
        let code::Info {
            name,
            doc,
            wrong,
            right,
            ..
        } = info;
        let level = info.level.map_or("off".into(), |level| level.to_string());
        let kind = if info.file.ends_with(".config") {
            " config"
        } else {
            ""
        };
        writeln!(index, "| [`{name}`](#{name}) | {level} |").unwrap();
        if !code.is_from_compiler() {
            write!(sections, "\n## {name}\n\n{doc}\n\n```text\n{wrong}```\n").unwrap();
            write!(sections, "\nCorrected:\n\n```text\n{right}```\n").unwrap();
            continue;
        }
        let found = crate::tables::example(code, wrong).diagnostics().remove(0);
        write!(
            sections,
            "\n## {name}\n\n{doc}\n\n```mdl{kind} fragment {name}\n{wrong}```\n\n```text\n{found}\n```\n"
        )
        .unwrap();
        write!(sections, "\nCorrected:\n\n```mdl{kind}\n{right}```\n").unwrap();
    }
    assert_fresh("docs/diagnostics.md", &(index + &sections));
}

/// An `mdl` block is a whole file without diagnostics, unless words follow `mdl` on its fence:
/// `config` for a config, and `fragment` for what `mdl check` skips. A fragment need only
/// parse, unless the code of each diagnostic that it has follows.
#[test]
fn every_example_in_the_docs_does_what_its_fence_says() {
    let mut count = 0;
    for page in files("docs", &["md"]) {
        for block in read(&page).split("```mdl").skip(1) {
            let (marks, text) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
            let mut case = file(text);
            let mut expected = Vec::new();
            let mut is_fragment = false;
            for mark in marks.split_whitespace() {
                match mark {
                    "config" => case = case.in_config(),
                    "fragment" => is_fragment = true,
                    _ => {
                        case = case.asking_for(
                            Code::from_name(mark).unwrap_or_else(|| panic!("unknown mark {mark}")),
                        );
                        expected.push(mark);
                    }
                }
            }
            let mut found = case.codes();
            let need_only_parse = is_fragment && expected.is_empty();
            found.retain(|code| {
                !need_only_parse || ["syntax", "unknown-setting", "invalid-value"].contains(code)
            });
            assert_eq!(
                found,
                expected,
                "{}: mend this example, or mark its fence `fragment` or with these codes\n{text}",
                page.display()
            );
            count += 1;
        }
    }
    assert!(
        count
            > 2 * Code::ALL
                .iter()
                .filter(|code| code.is_from_compiler())
                .count()
    );
}

#[test]
fn the_example_files_are_clean_and_formatted() {
    for path in files("examples", &["maze", "config"]) {
        let text = read(&path);
        let mut case = file(&text);
        case.options.kind = FileKind::of(&path, text.lines());
        assert_eq!(case.diagnostics(), [], "{}", path.display());
        assert!(
            case.formatted().source == Source::parse(&text),
            "run `mdl fmt {}`",
            path.display()
        );
    }
}
