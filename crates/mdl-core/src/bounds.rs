//! A range that a count must lie in.

use std::fmt;
use std::str::FromStr;

/// Both ends count as inside. The default allows any count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    /// The least that is allowed.
    pub min: Option<u32>,
    /// The most that is allowed.
    pub max: Option<u32>,
}

impl Bounds {
    /// With both ends.
    pub fn between(min: u32, max: u32) -> Self {
        Self {
            min: Some(min),
            max: Some(max),
        }
    }

    /// The least count inside.
    pub fn least(self) -> u32 {
        self.min.unwrap_or(0)
    }

    /// The greatest count inside.
    pub fn most(self) -> u32 {
        self.max.unwrap_or(u32::MAX)
    }

    /// Whether the count is inside.
    pub fn contains(self, count: u32) -> bool {
        self.nearest(count) == count
    }

    /// The count inside that is nearest to this one.
    pub fn nearest(self, count: u32) -> u32 {
        count.max(self.least()).min(self.most())
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.min, self.max) {
            (Some(min), Some(max)) if min == max => write!(f, "exactly {min}"),
            (Some(min), Some(max)) => write!(f, "{min} to {max}"),
            (None, Some(max)) => write!(f, "at most {max}"),
            (_, None) => write!(f, "at least {}", self.least()),
        }
    }
}

/// Takes `40..60`, `40..`, `..60` or `42`.
impl FromStr for Bounds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "write a range such as `40..60`, `40..` or `..60`, or one number";
        let end = |text: &str| match text.trim() {
            "" => Ok(None),
            number => number.parse().map(Some).map_err(|_| EXPECTED),
        };
        let (min, max) = text.split_once("..").unwrap_or((text, text));
        let bounds = Self {
            min: end(min)?,
            max: end(max)?,
        };
        if bounds == Self::default() {
            return Err(EXPECTED);
        }
        if bounds.least() > bounds.most() {
            return Err("the smaller number of a range comes first");
        }
        Ok(bounds)
    }
}
