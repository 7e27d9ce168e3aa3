//! Colours for trails and shades that were given none.

use mdl_core::Color;

use crate::Figure;

/// Okabe and Ito's colours, which readers with any common colour blindness can tell apart.
/// The first two also differ in grey.
pub const TRAIL_COLORS: [Color; 7] = [
    Color::rgb(0, 114, 178),
    Color::rgb(230, 159, 0),
    Color::rgb(0, 158, 115),
    Color::rgb(204, 121, 167),
    Color::rgb(213, 94, 0),
    Color::rgb(86, 180, 233),
    Color::rgb(240, 228, 66),
];

/// A step through the 24-bit colours. As it is odd it visits them all, and as it is large each is
/// far from the one before.
const COLOR_STRIDE: u32 = 0x9e_37_79;

/// A colour for one more trail.
pub fn unused_color(figure: &Figure) -> Color {
    unused_colors(figure).next().unwrap_or(TRAIL_COLORS[0])
}

/// Every colour that the figure does not use, the best for a trail first.
pub fn unused_colors(figure: &Figure) -> impl Iterator<Item = Color> {
    let look = &figure.look;
    let mut used = vec![
        look.path_color,
        look.wall_color,
        look.position_color,
        look.grid_color,
    ];
    used.extend(figure.trails.iter().map(|trail| trail.color));
    used.extend(figure.shades.iter().map(|shade| shade.color));
    used.extend(
        figure
            .maze
            .terrains()
            .filter_map(|(_, terrain)| terrain.color()),
    );
    let others = (1..1_u32 << 24).map(|number| {
        let [_, red, green, blue] = number.wrapping_mul(COLOR_STRIDE).to_be_bytes();
        Color::rgb(red, green, blue)
    });
    TRAIL_COLORS
        .into_iter()
        .chain(others)
        .filter(move |color| !used.contains(color))
}

/// A tint on which a trail of the colour itself stands out.
pub fn pale(color: Color) -> Color {
    let [red, green, blue] = color.channels().map(|channel| 255 - (255 - channel) / 4);
    Color::rgb(red, green, blue)
}
