//! Applies the rows and paths in file order.

use mdl_syntax::Draft;
use mdl_syntax::code::Code;
use mdl_syntax::tree::Item;

use super::checker::Checker;
use super::letters::Letters;
use super::rows::RowsSeen;

impl Checker<'_> {
    pub(super) fn apply_rows_and_paths(&mut self, letters: &Letters) {
        // The statements in a config are errors, and the outline leaves them out.
        if self.outline.first_statement.is_some() {
            let mut rows = RowsSeen::default();
            let mut unresolved = Vec::new();
            for (number, line) in self.source.numbered() {
                match &line.item {
                    Item::Row(row) => self.apply_row(number, row, letters, &mut rows),
                    Item::Path(path) => self.apply_path(number, path, &mut unresolved),
                    _ => {}
                }
            }
            // Only now can a path that is further down be told from one that does not exist.
            for fork in unresolved {
                self.earlier_path(fork.line, fork.parent);
            }
            self.check_mixed_methods();
            self.check_missing_rows(&rows);
        }
        self.cells_known = !self.report.has_faults();
    }

    fn check_mixed_methods(&mut self) {
        let Some(&first_row) = self.outline.rows.first() else {
            return;
        };
        let Some(first_path) = self.outline.first_path else {
            return;
        };
        let earlier = self.label(first_row.min(first_path));
        let later = self.label(first_row.max(first_path));
        let earlier_name = if first_row < first_path {
            "the first row"
        } else {
            "the first path"
        };
        self.report.add(Code::MixedMethods, later, || {
            Draft::new("this file has both rows and paths")
                .label("a row overwrites the paths above it")
                .related(earlier, earlier_name)
        });
    }
}
