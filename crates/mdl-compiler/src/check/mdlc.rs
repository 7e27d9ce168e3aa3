//! Where the Java compiler counts a path's cells from somewhere else than its manual says.
//!
//! It keeps one mutable start for each path. Walking a `c(..)` or `p(..)` path moves that start to the path's end,
//! and so does drawing a `v` trail, to the trail's end. Paths from `e` or `x` share theirs with the setting.

use mdl_core::Cell;
use mdl_syntax::code::Code;
use mdl_syntax::encoding::Encoding;
use mdl_syntax::settings::Version;
use mdl_syntax::tree::Item;
use mdl_syntax::{Draft, Location};

use super::Checker;
use crate::path_map::{Origin, Walker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misreading {
    /// It would start this path somewhere else than at the cell.
    Start(Location, Cell),
    /// It would draw the `v` trail on this line from the wrong place.
    Trail(u32),
}

/// In file order. Each start is judged as if those before it had been rewritten as coordinates.
pub fn misreadings(walker: Walker<'_>) -> impl Iterator<Item = Misreading> + '_ {
    const ENTRANCE: usize = 0;
    const EXIT: usize = 1;
    let displacement = |from: Cell, to: Cell| {
        (
            i64::from(to.row) - i64::from(from.row),
            i64::from(to.col) - i64::from(from.col),
        )
    };
    // How far each stored start has moved, and which of them each path uses.
    let mut drifts = vec![(0, 0); 2];
    let mut starts: Vec<usize> = Vec::new();
    walker
        .source
        .numbered()
        .filter_map(move |(number, line)| match &line.item {
            Item::Path(written) => {
                let path = walker.paths.all().get(starts.len())?;
                let (counted_from, shares_it) = match path.origin {
                    Origin::Entrance => (Some(ENTRANCE), true),
                    Origin::Exit => (Some(EXIT), true),
                    Origin::Fork(parent) => (Some(starts[parent as usize]), false),
                    Origin::Cell => (None, false),
                };
                let differs = counted_from.is_some_and(|start| drifts[start] != (0, 0));
                starts.push(
                    counted_from
                        .filter(|_| shares_it && !differs)
                        .unwrap_or_else(|| {
                            drifts.push(
                                path.ends
                                    .map_or((0, 0), |(start, end)| displacement(start, end)),
                            );
                            drifts.len() - 1
                        }),
                );
                Some(Misreading::Start(
                    written.start.filter(|_| differs)?.span().on(number),
                    path.ends?.0,
                ))
            }
            Item::Trail(trail) => {
                let place = walker.paths.place(trail.path?.value)? as usize;
                let (path, drift) = (&walker.paths.all()[place], &mut drifts[*starts.get(place)?]);
                let (rows, cols) = displacement(path.ends?.0, walker.cell(path, trail.to?.value)?);
                let differs = *drift != (0, 0);
                *drift = (drift.0 + rows, drift.1 + cols);
                differs.then_some(Misreading::Trail(number))
            }
            _ => None,
        })
}

impl Checker<'_> {
    pub(super) fn compare_with_mdlc(&mut self, encoding: Encoding) {
        if self.report.wants(Code::NotPortable) {
            return self.portability(encoding);
        }
        let may_differ =
            self.settings.version() == Some(Version::V1_0) && self.outline.path_count > 1;
        if !may_differ || !self.report.wants(Code::MdlcDiffers) {
            return;
        }
        let first = self
            .walker()
            .into_iter()
            .flat_map(misreadings)
            .find(|found| matches!(found, Misreading::Start(..)));
        if let Some(Misreading::Start(at, cell)) = first {
            self.report.add(Code::MdlcDiffers, at, || {
                Draft::new("the Java compiler `mdlc` would start this path elsewhere")
                    .label(format!("by the language's manual it starts at {cell}"))
                    .help(format!("write `{cell}`, which both compilers read alike"))
            });
        }
    }
}
