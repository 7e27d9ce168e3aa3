//! What a rule asks for.

use std::fmt;

use mdl_syntax::RulePlace;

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
