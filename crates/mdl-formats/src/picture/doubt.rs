//! Why a drawing is refused, and the option that would settle it.

use mdl_core::Cell;
use mdl_syntax::text::plural;

/// A cell, and the pixel in its middle.
#[derive(Debug, thiserror::Error)]
#[error("{cell}, at x {}, y {}", pixel.col, pixel.row)]
pub struct Spot {
    pub cell: Cell,
    pub pixel: Cell,
}

#[derive(Debug, thiserror::Error)]
pub enum Doubt {
    #[error("this drawing has no regular grid of square cells")]
    NoGrid,
    #[error("no maze of {0}x{1} cells or rooms fits this picture")]
    NoGridOfSize(u32, u32),
    #[error("nothing in this picture is {0}")]
    NoSuchColor(String),
    #[error("the walls could be the {0} parts or the {1} ones")]
    WallColor(String, String),
    #[error("{wall} is wall, but {other} could be wall or floor, as in {spot}")]
    SecondWallColor {
        wall: String,
        other: String,
        spot: Spot,
    },
    #[error(
        "{} of a {rows}x{cols} grid {} neither wall nor floor; the first is {first}",
        plural(*count, "cell"),
        if *count == 1 { "is" } else { "are" }
    )]
    UnclearCells {
        count: usize,
        rows: usize,
        cols: usize,
        first: Spot,
    },
}

impl Doubt {
    pub fn remedy(&self) -> String {
        match self {
            Self::NoGrid => "give `--start Y,X` and `--end Y,X` in pixels to solve it with its \
                lines as walls, or `--grid ROWS,COLS` if it has a grid, or `--from image` for a \
                map of costs"
                .into(),
            Self::NoGridOfSize(..) => {
                "check `--grid`, and name the walls' colour with `--wall`".into()
            }
            Self::NoSuchColor(_) => "check `--wall`, which also takes a colour as `rrggbb`".into(),
            Self::WallColor(..) => "name the walls' colour with `--wall`, or two as \
                `--wall black+blue`, or give `--from image` for a map of costs"
                .into(),
            Self::SecondWallColor { wall, other, .. } => {
                format!(
                    "`--wall '{wall}'` takes it as floor, and `--wall '{wall}+{other}'` as wall"
                )
            }
            Self::UnclearCells { rows, cols, .. } => format!(
                "`--grid {rows},{cols}` takes each cell as what it is more like, if that is the size"
            ),
        }
    }
}
