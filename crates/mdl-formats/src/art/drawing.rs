//! Reads a drawing or a table that stands alone in its text.

use super::ends::Stated;
use super::finding::{Art, ArtKind, Place, Refusal};
use super::grid::Grid;
use super::page::{Line, Page};
use super::{blocks, gutter, layout, lines, outside, strokes};

pub fn read(text: &str, wall: Option<&str>) -> Result<Art, Refusal> {
    match gutter::take_off(text) {
        Some(bare) => read_page(&bare.text, wall).map_err(|refusal| refusal.moved_by(bare.width)),
        None => read_page(text, wall),
    }
}

fn read_page(text: &str, wall: Option<&str>) -> Result<Art, Refusal> {
    if is_plainly_other(text) {
        return Err(Refusal::NotArt);
    }
    let page = Page::new(text)?;
    let art = read_rows(&page.drawing, wall, &page.stated_ends())?;
    if let Some(line) = page.sequel {
        return Err(Place::line(line)
            .unclear("a blank line parts the drawing from more text or a second drawing"));
    }
    page.check_size_line(&art.sketch)?;
    Ok(art)
}

pub fn read_rows(rows: &[Line], wall: Option<&str>, stated: &Stated) -> Result<Art, Refusal> {
    if let Some(table) = layout::table(rows)? {
        let table = outside::without_padding(table)?;
        return blocks::read(&table, ArtKind::Array, wall, stated);
    }
    let characters = layout::characters(rows)?;
    if wall.is_none()
        && let Some(style) = strokes::style(&characters)
    {
        return lines::read(&characters, style, stated);
    }
    let cells = layout::cells(outside::cut_off(characters, wall)?)?;
    if is_table_of_numbers(&cells) {
        return Err(Refusal::NotArt);
    }
    blocks::read(&cells, ArtKind::Blocks, wall, stated)
}

/// Long or negative numbers and their separators, which are no drawing.
fn is_table_of_numbers(cells: &Grid) -> bool {
    let is_common = |symbols: &str| cells.count(|symbol| symbols.contains(symbol)) >= cells.rows();
    let has_signs = cells.has('-') && is_common("123456789");
    let has_long_numbers = is_common("1") && is_common("023456789");
    (is_common(",;") && is_common("0123456789"))
        || (is_common(" ") && (has_signs || has_long_numbers))
}

/// Turns a large text away by a piece from its middle, before any memory is taken.
fn is_plainly_other(text: &str) -> bool {
    const PIECE: usize = 4096;
    if text.len() < 16 * PIECE {
        return false;
    }
    let piece = &text.as_bytes()[text.len() / 2..][..PIECE];
    let kinds =
        |range: std::ops::RangeInclusive<u8>| range.filter(|byte| piece.contains(byte)).count();
    let has_bars = piece.contains(&b'|') || !piece.is_ascii();
    kinds(b'a'..=b'z') > 12 || (kinds(b'0'..=b'9') > 7 && !has_bars)
}
