//! What a project asks of its mazes. `findings` checks it.

use std::collections::BTreeMap;

pub use mdl_core::internal::{Bounds, Measure};
use mdl_syntax::RulePlace;

use crate::compiler::Override;

/// One that is off is `None`, or missing from its list.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub perfect: Option<RulePlace>,
    pub connected: Option<RulePlace>,
    pub closed_border: Option<RulePlace>,
    pub rows: Option<Rule<Bounds>>,
    pub cols: Option<Rule<Bounds>>,
    pub measures: BTreeMap<Measure, Rule<Bounds>>,
    pub settings: Vec<Rule<Override>>,
}

impl Rules {
    pub fn is_empty(&self) -> bool {
        self.against_sealed_parts().is_none()
            && self.closed_border.is_none()
            && self.rows.is_none()
            && self.cols.is_none()
            && self.measures.is_empty()
            && self.settings.is_empty()
    }

    /// A perfect maze is connected too.
    pub fn against_sealed_parts(&self) -> Option<&RulePlace> {
        self.connected.as_ref().or(self.perfect.as_ref())
    }
}

#[derive(Clone, Debug)]
pub struct Rule<T> {
    pub wanted: T,
    pub place: RulePlace,
}
