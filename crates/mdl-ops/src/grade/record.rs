//! The verdict on one answer, in numbers and in words.

use std::fmt;

use mdl_core::Cell;
use mdl_syntax::text::plural;
use serde::Serialize;

/// Its numbers are in the maze's own units: rooms or cells.
#[derive(Clone, Debug, Default)]
pub struct Grade {
    /// Whether it ends on a goal, with no fault.
    pub is_solved: bool,
    /// Whether no route costs less.
    pub is_optimal: bool,
    /// Those before its first fault. `None` if it could not be read.
    pub steps: Option<usize>,
    /// `None` if the maze has no route.
    pub best_steps: Option<usize>,
    pub fault: Option<Fault>,
    pub(super) stops_at: Option<(i64, i64)>,
    pub(super) walked: Vec<Cell>,
    /// The cell of the maze that shows the fault best.
    pub(super) fault_mark: Option<Cell>,
}

/// An answer that could not be read has only a reason.
#[derive(Clone, Debug, Serialize)]
pub struct Fault {
    /// Counted from 1.
    pub step: Option<usize>,
    /// Where that step would lead, which may be outside the maze.
    pub cell: Option<(i64, i64)>,
    pub reason: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let (Some(step), Some((row, col))) = (self.step, self.cell) {
            write!(f, "step {step}, to {row},{col}: ")?;
        }
        f.write_str(&self.reason)
    }
}

/// The object of `grade --json`. Its keys are promised.
#[derive(Debug, Serialize)]
pub struct GradeReport<'a> {
    file: &'a str,
    solved: bool,
    optimal: bool,
    steps: Option<usize>,
    best_steps: Option<usize>,
    fault: Option<&'a Fault>,
}

impl Grade {
    /// For an answer that could not be walked at all.
    pub fn without_route(reason: String) -> Self {
        Self {
            fault: Some(Fault {
                step: None,
                cell: None,
                reason,
            }),
            ..Self::default()
        }
    }

    pub fn report<'a>(&'a self, file: &'a str) -> GradeReport<'a> {
        GradeReport {
            file,
            solved: self.is_solved,
            optimal: self.is_optimal,
            steps: self.steps,
            best_steps: self.best_steps,
            fault: self.fault.as_ref(),
        }
    }

    /// Such as `solved in 14 steps; the best route has 12`.
    pub fn headline(&self) -> String {
        let steps = plural(self.steps.unwrap_or(0), "step");
        match (&self.fault, self.best_steps) {
            (Some(fault), _) if fault.step.is_some() => format!("wrong at {fault}"),
            (Some(fault), _) => fault.to_string(),
            (None, _) if self.is_optimal => format!("solved in {steps}, by a best route"),
            (None, Some(best)) if self.is_solved && self.steps > Some(best) => {
                format!("solved in {steps}; the best route has {best}")
            }
            (None, _) if self.is_solved => format!("solved in {steps}, but a cheaper route exists"),
            (None, _) => {
                let (row, col) = self.stops_at.unwrap_or_default();
                format!("stops at {row},{col} after {steps}, not at an exit")
            }
        }
    }
}
