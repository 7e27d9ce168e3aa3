//! Resolves what forks and `v` trails refer to: a path by its number, and a cell by its index.

use mdl_core::Cell;
use mdl_syntax::Draft;
use mdl_syntax::code::Code;
use mdl_syntax::text::{list, plural, quote};
use mdl_syntax::tree::Number;

use super::checker::Checker;
use crate::path_map::PathMap;

impl Checker<'_> {
    /// The place of the path that line `number` refers to. It is an error if that path is not above
    /// the line.
    pub(super) fn earlier_path(&mut self, number: u32, reference: Number) -> Option<u32> {
        let Some(place) = self.paths.place(reference.value) else {
            self.report_unknown_path(number, reference);
            return None;
        };
        let defined = self.paths.at(place).line;
        if defined >= number {
            self.report_forward_reference(number, reference, defined);
            return None;
        }
        Some(place)
    }

    /// Cell `index` of the path at `place`, for a reference on line `number`.
    #[inline]
    pub(super) fn cell_of(&mut self, place: u32, number: u32, index: Number) -> Option<Cell> {
        if let Some(length) = self.paths.at(place).length
            && (index.value < 0 || index.value as u64 > length)
        {
            self.report_bad_index(place, length, number, index);
        }
        self.walker()?.cell(self.paths.at(place), index.value)
    }

    fn report_unknown_path(&mut self, number: u32, reference: Number) {
        if self.outline.broken.may_define_path(reference.value) {
            return;
        }
        let written = self.line(number).slice(reference.span);
        let at = reference.span.on(number);
        self.report.add(Code::UnknownPath, at, || {
            Draft::new(format!("there is no path {}", quote(written)))
                .label(describe_paths_above(&self.paths, number))
        });
    }

    fn report_forward_reference(&mut self, number: u32, reference: Number, defined: u32) {
        let at = reference.span.on(number);
        let defined_at = self.label(defined);
        let path = reference.value;
        self.report.add(Code::ForwardReference, at, || {
            if defined == number {
                return Draft::new(format!("path {path} forks from itself"))
                    .related(defined_at, "it is this path");
            }
            Draft::new(format!("path {path} is used before it is defined"))
                .related(defined_at, "it is defined here")
                .help(format!("move this line below line {}", defined + 1))
        });
    }

    #[cold]
    fn report_bad_index(&mut self, place: u32, length: u64, number: u32, index: Number) {
        let path = self.paths.at(place);
        let path_at = self.label(path.line);
        let written = self.line(number).slice(index.span);
        let at = index.span.on(number);
        self.report.add(Code::IndexOutOfRange, at, || {
            let steps = plural(length, "step");
            Draft::new(format!(
                "path {} has no cell {}",
                path.number,
                quote(written)
            ))
            .label(format!("its cells are 0 to {length}"))
            .related(path_at, format!("this path takes {steps}"))
        });
    }
}

fn describe_paths_above(paths: &PathMap, number: u32) -> String {
    let count = paths.all().partition_point(|path| path.line < number);
    match &paths.all()[..count] {
        [] => "there is no path above this line".to_owned(),
        [only] => format!("the only path above is {}", only.number),
        several => {
            let numbers = several.iter().map(|path| path.number);
            format!("the paths above are {}", list(numbers, "and"))
        }
    }
}
