//! Runs the language's cases, which `tests/data/conformance.toml` describes.

use serde::Deserialize;

use crate::*;

#[derive(Deserialize)]
struct Cases {
    case: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    name: String,
    file: Option<String>,
    source: String,
    diagnostics: Vec<String>,
    grid: Option<String>,
    formatted: Option<String>,
}

#[derive(Deserialize)]
struct Found {
    line: usize,
    column: usize,
    end_column: usize,
    severity: String,
    code: String,
}

fn cases() -> Vec<Case> {
    let cases: Cases = toml::from_str(include_str!("../data/conformance.toml")).unwrap();
    cases.case
}

impl Case {
    fn file(&self) -> &str {
        self.file.as_deref().unwrap_or("case.maze")
    }

    /// A diagnostic as the cases write it, with the text under its span.
    fn describe(&self, found: &Found) -> String {
        let line = self.source.split('\n').nth(found.line - 1).unwrap();
        let up_to_end = line.chars().take(found.end_column - 1);
        let text: String = up_to_end.skip(found.column - 1).collect();
        format!("{} {} {text}", found.line, found.code)
    }
}

#[test]
fn each_case_has_its_diagnostics() {
    for case in cases() {
        let folder = Folder::with(&[(case.file(), &case.source)]);
        let run = folder.run(&format!("check --output-format json {}", case.file()));
        let status = if case.grid.is_some() { 0 } else { 1 };
        assert_eq!(run.status, status, "{}: {run}", case.name);

        let mut found: Vec<Found> = serde_json::from_str(&run.stdout).unwrap();
        found.retain(|found| found.severity != "hint");
        assert_eq!(found.len(), case.diagnostics.len(), "{}: {run}", case.name);
        for (found, expected) in found.iter().zip(&case.diagnostics) {
            let without_text = format!("{} {}", found.line, found.code);
            if *expected != without_text {
                assert_eq!(case.describe(found), *expected, "{}", case.name);
            }
        }
    }
}

#[test]
fn each_valid_case_has_its_grid_before_and_after_formatting() {
    for case in cases() {
        let Some(grid) = &case.grid else { continue };
        let file = case.file();
        let folder = Folder::with(&[(file, &case.source)]);
        for stage in ["as typed", "formatted"] {
            let built = folder
                .run(&format!("build {file} --format text -o -"))
                .stdout;
            assert_eq!(built.replace(' ', "."), *grid, "{}, {stage}", case.name);
            folder.run(&format!("fmt {file}")).expect(0, "");
        }
        if let Some(formatted) = &case.formatted {
            assert_eq!(folder.text(file), *formatted, "{}", case.name);
        }
    }
}
