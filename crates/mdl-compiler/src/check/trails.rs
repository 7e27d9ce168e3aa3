//! `v: p(4,3,7,COLOR);`, `vc: COLOR, c(5,1) > c(6,1);` and `vs: COLOR, c(1,1), c(4,2);`

use mdl_core::{Cell, Color, Maze};
use mdl_syntax::code::Code;
use mdl_syntax::style::Style;
use mdl_syntax::tree::{self, Chain, Coordinate, Item, Paint};
use mdl_syntax::{Draft, Location, Span};

use super::Checker;
use super::settings::report_invalid;
use mdl_render::{Shade, Trail};

impl Checker<'_> {
    /// Runs once the cells are final: a trail may stand above the path that opens its cells.
    pub(super) fn trails(&mut self) -> (Vec<Trail>, Vec<Shade>) {
        let (mut trails, mut shades) = (Vec::new(), Vec::new());
        for &number in &self.outline.trails {
            match &self.line(number).item {
                Item::Trail(trail) => trails.extend(self.trail_on_path(number, trail)),
                Item::Chain(set) if set.is_shade => shades.extend(self.shade(number, set)),
                Item::Chain(chain) => trails.extend(self.chain(number, chain)),
                _ => {}
            }
        }
        (trails, shades)
    }

    fn shade(&mut self, number: u32, set: &Chain) -> Option<Shade> {
        let ((color, style), line) = (self.paint(number, set.paint.as_ref()), self.line(number));
        self.settings.needs_1_1(
            Span {
                end: line.code.start + 2,
                ..line.code
            }
            .on(number),
            "`vs`",
            &mut self.report,
        );
        let mut cells = Vec::with_capacity(set.cells.len());
        let mut wall = None;
        for &coordinate in &set.cells {
            let at = coordinate.span.on(number);
            let Some(cell) = self.cell_inside(coordinate, line, at, "the cell") else {
                continue;
            };
            wall = wall.or((!self.maze.as_ref()?.is_open(cell)).then_some((cell, at)));
            cells.push(cell);
        }
        if let Some((cell, at)) = wall.filter(|_| self.cells_known) {
            self.report.add(Code::VisitedWall, at, || {
                Draft::new(format!("the wall at {cell} cannot be shaded"))
            });
        }
        (!cells.is_empty()).then_some(Shade {
            color,
            label: style.label,
            cells,
        })
    }

    fn paint(&mut self, number: u32, paint: Option<&Paint>) -> (Color, Style) {
        let Some(paint) = paint else {
            return (Trail::DEFAULT_COLOR, Style::default());
        };
        paint.faults().for_each(|invalid| {
            report_invalid(invalid, number, self.line(number), &mut self.report)
        });
        (
            paint.color.clone().unwrap_or(Trail::DEFAULT_COLOR),
            paint.style.clone().unwrap_or_default(),
        )
    }

    /// The same for a trail, whose style words came with version 1.1.
    fn trail_paint(&mut self, number: u32, paint: Option<&Paint>) -> (Color, Style) {
        if let Some(word) = paint
            .filter(|paint| paint.style.is_ok() && self.line(number).is_whole())
            .and_then(|paint| paint.words.first())
        {
            self.settings.needs_1_1(
                word.span.on(number),
                "a trail's style or label",
                &mut self.report,
            );
        }
        self.paint(number, paint)
    }

    fn trail_on_path(&mut self, number: u32, written: &tree::Trail) -> Option<Trail> {
        let (color, style) = self.trail_paint(number, written.paint.as_ref());
        // Until all three numbers are there, it is not known which is which.
        let (from, to) = written.from.zip(written.to)?;
        let place = self.earlier_path(number, written.path?)?;
        let length = self.paths.all()[place as usize].length;
        let is_past_end = length.is_some_and(|length| from.value > 0 && from.value as u64 > length);
        if from.value > to.value && to.value >= 0 && !is_past_end {
            self.report.add(
                Code::IndexOutOfRange,
                from.span.to(to.span).on(number),
                || {
                    let range = length
                        .map(|length| format!(", both from 0 to {length}"))
                        .unwrap_or_default();
                    Draft::new(format!(
                        "the trail runs backwards, from cell {} to cell {}",
                        from.value, to.value
                    ))
                    .label(format!("the lower index comes first{range}"))
                },
            );
            return None;
        }
        let start = self.cell_of(place, number, from);
        if is_past_end || from.value < 0 {
            return None;
        }
        self.cell_of(place, number, to)?;
        if !self.take_steps(
            (to.value - from.value).unsigned_abs(),
            written.span.on(number),
        ) {
            return None;
        }

        let mut trail = Trail::new(color, start?);
        trail.style = style;
        let walker = self.walker()?;
        for (direction, steps) in walker.runs(
            &self.paths.all()[place as usize],
            from.value as u32,
            to.value as u32,
        ) {
            trail.extend(direction, steps);
        }
        // Only a row can close what a path has opened.
        if !self.outline.rows.is_empty() {
            let wall = trail
                .cells(walker.maze)
                .find(|&cell| !walker.maze.is_open(cell));
            self.trail_on_wall(wall.map(|cell| (cell, written.span.on(number))));
        }
        Some(trail)
    }

    /// The trail up to the chain's first fault.
    fn chain(&mut self, number: u32, chain: &Chain) -> Option<Trail> {
        let (color, style) = self.trail_paint(number, chain.paint.as_ref());
        let line = self.line(number);
        if !self.take_steps(
            chain.cells.len().saturating_sub(1) as u64,
            line.code.on(number),
        ) {
            return None;
        }
        let mut trail: Option<Trail> = None;
        let mut wall = None;
        let mut whole = true;
        let mut previous: Option<Cell> = None;
        let mut was_outside = false;
        for (index, &coordinate) in chain.cells.iter().enumerate() {
            let maze = self.maze.as_ref()?;
            let Some(cell) = coordinate.cell().filter(|&cell| maze.contains(cell)) else {
                // A stretch outside the grid is one mistake.
                if !std::mem::replace(&mut was_outside, true) {
                    self.cell_inside(coordinate, line, coordinate.span.on(number), "the cell");
                }
                (previous, whole) = (None, false);
                continue;
            };
            was_outside = false;
            if wall.is_none() && !maze.is_open(cell) {
                wall = Some((cell, coordinate.span.on(number)));
            }
            let Some(from) = previous.replace(cell) else {
                trail.get_or_insert_with(|| Trail::new(color, cell));
                continue;
            };
            match maze
                .direction(from, cell)
                .filter(|way| !(way.is_diagonal() && self.cuts_corner(maze, from, cell)))
            {
                Some(direction) => trail
                    .iter_mut()
                    .filter(|_| whole)
                    .for_each(|trail| trail.extend(direction, 1)),
                None => {
                    whole = false;
                    // A mistyped cell breaks the chain on both its sides, which is one mistake.
                    if chain
                        .cells
                        .get(index + 1)
                        .is_some_and(|next| within_two_steps(chain.cells[index - 1], *next))
                    {
                        previous = None;
                    }
                    self.broken_chain(
                        (from, chain.cells[index - 1].span.on(number)),
                        (cell, coordinate.span.on(number)),
                    );
                }
            }
        }
        self.trail_on_wall(wall.filter(|_| whole));
        let mut trail = trail?;
        trail.style = style;
        Some(trail)
    }

    fn cuts_corner(&self, maze: &Maze, from: Cell, to: Cell) -> bool {
        let passes_wall = !maze.is_open(Cell::new(from.row, to.col))
            || !maze.is_open(Cell::new(to.row, from.col));
        self.cells_known && passes_wall && maze.is_open(from) && maze.is_open(to)
    }

    fn broken_chain(&mut self, (from, from_at): (Cell, Location), (to, at): (Cell, Location)) {
        let is_neighbour = self
            .maze
            .as_ref()
            .is_some_and(|maze| maze.direction(from, to).is_some());
        self.report.add(Code::BrokenChain, at, || {
            let label = match (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
                (0, 0) => "it is the same cell again".to_owned(),
                _ if is_neighbour => "the diagonal step cuts a wall's corner".to_owned(),
                (1, 1) => "a diagonal step needs `[moves:8]`".to_owned(),
                (rows, cols) => format!("they are {} steps apart", rows + cols),
            };
            Draft::new(format!("the trail cannot step from {from} to {to}"))
                .label(label)
                .related(from_at, "the cell before")
        });
    }

    fn trail_on_wall(&mut self, wall: Option<(Cell, Location)>) {
        if let Some((cell, at)) = wall.filter(|_| self.cells_known) {
            self.report.add(Code::VisitedWall, at, || {
                Draft::new(format!("the trail lies on the wall at {cell}"))
                    .label("a trail opens nothing")
            });
        }
    }
}

fn within_two_steps(a: Coordinate, b: Coordinate) -> bool {
    a.row.abs_diff(b.row).saturating_add(a.col.abs_diff(b.col)) <= 2
}
