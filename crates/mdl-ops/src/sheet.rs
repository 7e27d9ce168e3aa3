//! Mazes on pages, to print and hand out.

use mdl_core::Color;
pub use mdl_render::sheet::{MOST_PANELS, Paper};
use mdl_render::sheet::{Page, Panel, write_pages};
use mdl_render::{Figure, FigureParts, Look, RenderError};
use mdl_syntax::text::plural;

use crate::OpenedMaze;
use crate::solve::{SolveError, SolveOptions, solve};

/// A grid line is one of these wide.
const UNIT: u32 = 32;
/// Black blocks would take much ink, and a route would not stand out between them.
const BLOCK_COLOR: Color = Color::rgb(120, 120, 120);
const GRID_COLOR: Color = Color::rgb(200, 200, 200);
/// It is a dark grey on a printer without colour.
const ROUTE_COLOR: Color = Color::rgb(175, 0, 45);
/// In millimetres. A pencil line does not fit into a narrower cell.
const LEAST_USEFUL_CELL: f32 = 1.5;

#[derive(Clone, Debug)]
pub struct SheetOptions {
    pub paper: Paper,
    /// From 1 to [`MOST_PANELS`].
    pub per_page: usize,
    pub title: Option<String>,
    /// Whether the same pages follow once more, with the routes.
    pub has_answers: bool,
}

impl SheetOptions {
    pub fn page_count(&self, mazes: usize) -> usize {
        let rounds = if self.has_answers { 2 } else { 1 };
        rounds * mazes.div_ceil(self.per_page.max(1))
    }
}

/// One maze, in the look of a handout.
pub struct Puzzle {
    name: String,
    question: Figure,
    answer: Option<Answer>,
}

struct Answer {
    figure: Figure,
    headline: String,
}

impl Puzzle {
    /// It fails if the maze lacks an end. One without a route has no answer.
    pub fn new(name: String, maze: &OpenedMaze) -> Result<Self, SolveError> {
        let solved = solve(maze, &SolveOptions::default())?;
        // The file's trails and shades may give the route away, and its colours may not print.
        let mut question = Figure::new(maze.figure.maze().clone());
        let is_thin = maze.figure.look().thin;
        *question.look_mut() = Look {
            unit: UNIT,
            wall_color: if is_thin { Color::BLACK } else { BLOCK_COLOR },
            grid_color: GRID_COLOR,
            // It lets the steps be counted. Between thin walls it would look like more of them.
            show_grid: !is_thin,
            show_indices: false,
            margin: false,
            show_endpoints: true,
            thin: is_thin,
            ..Look::default()
        };
        let answer = solved.route().map(|route| {
            let mut figure = question.clone();
            figure.add_trail(route.cells(), ROUTE_COLOR);
            Answer {
                figure,
                headline: solved.headline(),
            }
        });
        Ok(Self {
            name,
            question,
            answer,
        })
    }

    pub fn has_route(&self) -> bool {
        self.answer.is_some()
    }

    fn question(&self) -> Panel<'_> {
        Panel {
            figure: &self.question,
            name: &self.name,
            remark: "",
        }
    }

    fn answer(&self) -> Panel<'_> {
        match &self.answer {
            Some(answer) => Panel {
                figure: &answer.figure,
                remark: &answer.headline,
                ..self.question()
            },
            None => Panel {
                remark: "no route",
                ..self.question()
            },
        }
    }
}

pub struct Sheet {
    pub pdf: Vec<u8>,
    /// What the user may not expect of it.
    pub notes: Vec<String>,
}

/// `on_page` is called after each page.
pub fn sheet(
    puzzles: &[Puzzle],
    options: &SheetOptions,
    on_page: impl FnMut(),
) -> Result<Sheet, RenderError> {
    let per_page = options.per_page.clamp(1, MOST_PANELS);
    let title = options.title.as_deref().unwrap_or_default();
    let mut pages = Vec::new();
    for group in puzzles.chunks(per_page) {
        pages.push(Page {
            title,
            is_answer: false,
            panels: group.iter().map(Puzzle::question).collect(),
        });
    }
    if options.has_answers {
        for group in puzzles.chunks(per_page) {
            pages.push(Page {
                title,
                is_answer: true,
                panels: group.iter().map(Puzzle::answer).collect(),
            });
        }
    }

    let printed = write_pages(&pages, options.paper, per_page, on_page)?;
    let mut notes = Vec::new();
    if printed.smallest_cell < LEAST_USEFUL_CELL {
        notes.push(format!(
            "with {} a page, some cells are only {:.2} mm wide, which is too fine for a pencil",
            plural(per_page, "maze"),
            printed.smallest_cell
        ));
    }
    Ok(Sheet {
        pdf: printed.pdf,
        notes,
    })
}
