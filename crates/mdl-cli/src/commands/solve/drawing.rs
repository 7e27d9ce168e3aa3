//! A run as text, on a figure, in the source, or as an animation.

use std::io::Write;
use std::time::Duration;

use mdl_compiler::{Figure, RenderError};
use mdl_core::{Cell, Color, Maze};
use mdl_ide::route::{self, NewRoute, Replaces};
use mdl_render::{Animation, FigureParts, palette};
use mdl_tui::viewer::Colors;

use super::options::{Args, Show};
use super::run::Run;
use crate::outcome::Outcome;
use crate::progress;

/// A longer search shows several steps a frame.
const MOST_FRAMES: u64 = 300;
/// Each frame is painted whole, so a large picture gets fewer.
const MOST_PIXELS_PAINTED: u64 = 1 << 27;
/// A search of more steps is sped up to take this long.
const LONGEST_SEARCH: Duration = Duration::from_secs(30);
const RESULT_SHOWN: Duration = Duration::from_secs(3);

pub fn route(run: &Run) -> &[Cell] {
    run.solution.route().map_or(&[], |route| route.cells())
}

/// `#` wall, `X` route, `S` start, `E` goal, and `.` for what was explored.
pub fn text(maze: &Maze, run: &Run) -> Vec<u8> {
    let width = maze.cols() as usize + 1;
    let mut symbols = [b'#'; 256];
    maze.terrains().filter(|(_, terrain)| terrain.cost().is_some()).for_each(|(id, _)| symbols[id.index()] = b' ');
    let mut text = Vec::with_capacity(width * maze.rows() as usize);
    for row in 0..maze.rows() {
        text.extend(maze.row(row).iter().map(|id| symbols[id.index()]).chain([b'\n']));
    }
    for (cells, symbol) in [(&run.explored[..], b'.'), (route(run), b'X'), (&run.goals, b'E'), (&[run.start], b'S')] {
        cells.iter().for_each(|cell| text[cell.row as usize * width + cell.col as usize] = symbol);
    }
    text
}

/// The colours of the route and of what was explored.
fn colors(figure: &Figure, show: &Show) -> (Color, Color) {
    let is_picture = figure.look().backdrop.is_some();
    let path = show
        .path_color
        .unwrap_or_else(|| if is_picture { Colors::DEFAULT.path } else { palette::unused_color(figure) });
    (path, show.previous_color.unwrap_or(if is_picture { Colors::DEFAULT.previous } else { palette::pale(path) }))
}

/// A walker passes a cell several times, and a shade names it once.
fn explored_once(run: &Run) -> Vec<Cell> {
    let mut cells = run.explored.clone();
    cells.sort_unstable();
    cells.dedup();
    cells
}

pub fn on_figure(mut figure: Figure, run: &Run, show: &Show) -> Figure {
    let (path, explored) = colors(&figure, show);
    figure.maze_mut().set_entrance(Some(run.start));
    figure.maze_mut().set_exits(run.goals.clone());
    figure.add_shade(&explored_once(run), explored);
    for (cells, color) in [(&[run.start][..], show.start_color), (&run.goals, show.end_color)] {
        color.inspect(|&color| figure.add_shade(cells, color));
    }
    figure.add_trail(route(run), path);
    figure
}

/// The source with the run in it.
pub fn in_source(document: &mdl_ide::Document, run: &Run, args: &Args, outcome: &mut Outcome) -> String {
    let search = &args.search;
    let is_particular = search.algorithm.is_some()
        || search.heuristic.is_some()
        || search.start.is_some()
        || search.end.is_some()
        || args.show.path_color.is_some();
    let new = NewRoute {
        cells: route(run),
        explored: &explored_once(run),
        color: args.show.path_color,
        explored_color: args.show.previous_color,
        replaces: if is_particular { Replaces::TheSameRoute } else { Replaces::AnEarlierRoute },
    };
    let change = route::edits(document, &new);
    if let Some(line) = change.replaced_line {
        outcome.note(format!("the route takes the place of the earlier one on line {}", line + 1));
    }
    document.source().text_with(&change.edits)
}

pub fn animate(figure: &Figure, run: &Run, show: &Show, out: &mut dyn Write) -> Result<(), RenderError> {
    let mut animation = Animation::new(figure, out)?;
    let colors = show.animation_colors();
    let frame = |before: &[Cell], now: &[Cell]| {
        let mut frame = figure.clone();
        frame.add_shade(before, colors.previous);
        frame.add_shade(now, colors.current);
        frame.add_shade(&[run.start], colors.start);
        frame.add_shade(&run.goals, colors.end);
        frame
    };
    if !show.no_animation {
        let steps = run.explored.len().max(1);
        let step_time =
            Duration::from_millis(show.time.into()).min(LONGEST_SEARCH / steps as u32).max(Duration::from_nanos(1));
        let frames = (MOST_PIXELS_PAINTED / animation.pixels()).clamp(2, MOST_FRAMES) as usize;
        let per_frame = steps
            .div_ceil(frames)
            .max(Animation::SHORTEST_FRAME.div_duration_f64(step_time).ceil().min(1000.0) as usize);
        animation.add(&frame(&[], &[]), Duration::from_millis(show.delay.into()))?;
        let painted = progress::count(run.explored.len().div_ceil(per_frame), "frames");
        for (index, now) in run.explored.chunks(per_frame).enumerate() {
            animation.add(&frame(&run.explored[..index * per_frame], now), step_time * now.len() as u32)?;
            painted.advance();
        }
    }
    let mut last = frame(&run.explored, &[]);
    last.add_trail(route(run), colors.path);
    animation.add(&last, RESULT_SHOWN)?;
    Ok(animation.finish()?)
}
