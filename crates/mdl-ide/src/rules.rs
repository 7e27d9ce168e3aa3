//! What a project asks of its mazes. `findings` checks it.

use std::fmt;

use mdl_syntax::RulePlace;

use crate::compiler::Override;

/// Each is `None` if it is off.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub perfect: Option<RulePlace>,
    pub connected: Option<RulePlace>,
    pub closed_border: Option<RulePlace>,
    pub rows: Option<Rule<Bounds>>,
    pub cols: Option<Rule<Bounds>>,
    pub route_steps: Option<Rule<Bounds>>,
    pub settings: Vec<Rule<Override>>,
}

impl Rules {
    pub fn is_empty(&self) -> bool {
        let bounds = [&self.rows, &self.cols, &self.route_steps];
        self.against_sealed_parts().is_none()
            && self.closed_border.is_none()
            && bounds.iter().all(|rule| rule.is_none())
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

/// Both ends count as inside.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub min: Option<u32>,
    pub max: Option<u32>,
}

impl Bounds {
    pub fn contains(self, count: u32) -> bool {
        self.nearest(count) == count
    }

    pub fn nearest(self, count: u32) -> u32 {
        let high_enough = count.max(self.min.unwrap_or(0));
        high_enough.min(self.max.unwrap_or(u32::MAX))
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.min, self.max) {
            (Some(min), Some(max)) if min == max => write!(f, "exactly {min}"),
            (Some(min), Some(max)) => write!(f, "{min} to {max}"),
            (None, Some(max)) => write!(f, "at most {max}"),
            (min, None) => write!(f, "at least {}", min.unwrap_or(0)),
        }
    }
}
