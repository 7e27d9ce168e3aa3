//! `analyze --csv`: a row for each maze. The columns are promised.

use mdl_ops::analyze::{AnalyzeOptions, Measures};

use crate::report::{csv_file_name, csv_optional};

const COLUMNS: &str = "file,rows,cols,is_reachable,perfect,loops,components,dead_ends,junctions,\
                       open,goals,cut_off,farthest";
/// They come last, so that `steps` keeps its place.
const ROUTE_COLUMNS: &str = "route_steps,turns,decisions,longest_decoy,chokepoints";

pub fn header(options: &AnalyzeOptions) -> String {
    match options.start {
        Some(_) => format!("{COLUMNS},steps,{ROUTE_COLUMNS}\n"),
        None => format!("{COLUMNS},{ROUTE_COLUMNS}\n"),
    }
}

pub fn row(file: &str, measures: &Measures, options: &AnalyzeOptions) -> String {
    let statistics = measures.statistics();
    let counts = measures.counts();
    let mut fields = vec![
        csv_file_name(file),
        measures.rows.to_string(),
        measures.cols.to_string(),
        measures.is_reachable().to_string(),
        statistics.is_perfect().to_string(),
        statistics.loops().to_string(),
        statistics.components().to_string(),
        statistics.dead_ends().to_string(),
        statistics.junctions().to_string(),
        counts.open.to_string(),
        counts.goals.to_string(),
        counts.cut_off.to_string(),
        csv_optional(counts.farthest),
    ];
    if options.start.is_some() {
        let steps = measures.route().map(|route| route.len() - 1);
        fields.push(csv_optional(steps));
    }
    let route = measures.route_measures();
    let numbers = [
        route.route_steps,
        route.turns,
        route.decisions,
        route.longest_decoy,
        route.chokepoints,
    ];
    fields.extend(numbers.map(csv_optional));
    fields.join(",") + "\n"
}

/// The file's name, and every other column empty.
pub fn empty_row(file: &str, options: &AnalyzeOptions) -> String {
    let other_columns = header(options).matches(',').count();
    format!("{}{}\n", csv_file_name(file), ",".repeat(other_columns))
}
