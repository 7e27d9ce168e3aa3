//! The keys that stand below a maze. The layout asks for their size, and the scene draws them.

mod color_bar;
mod legend;

pub use self::color_bar::ColorBar;
pub use self::legend::Legend;
