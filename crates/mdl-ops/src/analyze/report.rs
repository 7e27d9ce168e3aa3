//! A maze's measures for programs.

use serde::Serialize;

use super::{Measures, RouteMeasures};

/// The object of `analyze --json`. Its keys are promised.
#[derive(Debug, Serialize)]
pub struct AnalyzeReport<'a> {
    file: &'a str,
    rows: u32,
    cols: u32,
    is_reachable: bool,
    perfect: bool,
    loops: u64,
    components: u64,
    dead_ends: u64,
    junctions: u64,
    #[serde(flatten)]
    route: RouteMeasures,
    /// -1 for a wall and for a cell that is cut off.
    distances: Vec<Vec<i32>>,
    directions: Vec<String>,
    /// Absent without a start, and null without a route.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Option<Vec<(u32, u32)>>>,
}

impl Measures<'_> {
    pub fn report<'a>(&self, file: &'a str) -> AnalyzeReport<'a> {
        let cols = self.cols.max(1) as usize;
        let distances = self.all_steps().chunks(cols).map(<[i32]>::to_vec).collect();
        let as_text = |arrows: &[u8]| arrows.iter().copied().map(char::from).collect();
        let directions = self.all_arrows().chunks(cols).map(as_text).collect();
        AnalyzeReport {
            file,
            rows: self.rows,
            cols: self.cols,
            is_reachable: self.is_reachable(),
            perfect: self.statistics().is_perfect(),
            loops: self.statistics().loops(),
            components: self.statistics().components(),
            dead_ends: self.statistics().dead_ends(),
            junctions: self.statistics().junctions(),
            route: self.route_measures(),
            distances,
            directions,
            path: self.start.map(|_| self.route()),
        }
    }
}
