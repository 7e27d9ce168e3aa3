//! What is worked out about one version of a maze, once, however often the view moves.

use std::borrow::Cow;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use mdl_core::{ActorKind, Algorithm, Cell, Maze, Route, Solver};
use mdl_formats::internal::{Scale, implied_endpoints};
use mdl_syntax::text::plural;

use crate::distance::Heat;
use crate::search::Search;
use crate::{Content, ShownFile};

#[derive(Default)]
pub struct Studies {
    route: OnceLock<Option<Route>>,
    characters: OnceLock<Vec<(ActorKind, Route)>>,
    heat: OnceLock<Option<Heat>>,
    search: Mutex<Option<Arc<Search>>>,
}

/// A maze as a solver sees it.
pub struct Task<'a> {
    maze: &'a Maze,
    pub scale: Scale,
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
}

impl<'a> Task<'a> {
    pub fn of(subject: &ShownFile, maze: &'a Maze) -> Self {
        let (scale, implied) = match subject.content {
            Content::Foreign(format, _) => (Scale::of(format), None),
            _ => (Scale::Cells, implied_endpoints(maze)),
        };
        let goals = implied.map_or_else(|| maze.exits().to_vec(), |(_, exit)| vec![exit]);
        Self {
            maze,
            scale,
            start: implied.map(|(entrance, _)| entrance).or(maze.entrance()),
            goals,
        }
    }

    pub fn has_endpoints(&self) -> bool {
        self.start.is_some() && !self.goals.is_empty()
    }

    /// A route's steps as the file counts them, and its cost where that differs.
    pub fn describe(&self, route: &Route) -> String {
        let steps = plural(route.steps() / self.scale.divisor() as usize, "step");
        if self.maze.has_costs() {
            format!("{steps}, cost {}", (route.cost() * 100.0).round() / 100.0)
        } else {
            steps
        }
    }

    pub fn walkable(&self) -> Cow<'a, Maze> {
        self.scale.walkable(self.maze)
    }
}

/// More routes than this could not be told apart.
const MOST_CHARACTERS: usize = 32;

impl Studies {
    pub fn route(&self, task: &Task) -> Option<&Route> {
        self.route
            .get_or_init(|| task.walkable().shortest_route(task.start?, &task.goals))
            .as_ref()
    }

    pub fn characters(&self, task: &Task) -> &[(ActorKind, Route)] {
        self.characters.get_or_init(|| {
            let maze = task.walkable();
            let mut solver = Solver::new(&maze);
            let actors = maze.actors().iter().take(MOST_CHARACTERS);
            actors
                .filter_map(|actor| {
                    Some((
                        actor.kind,
                        solver.solve(actor.cell, &task.goals).ok()?.into_route()?,
                    ))
                })
                .collect()
        })
    }

    pub fn heat(&self, task: &Task) -> Option<&Heat> {
        self.heat.get_or_init(|| Heat::of(task)).as_ref()
    }

    pub fn search(&self, task: &Task, algorithm: Algorithm) -> Result<Arc<Search>, String> {
        let mut kept = self.search.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(search) = &*kept
            && search.algorithm == algorithm
        {
            return Ok(Arc::clone(search));
        }
        let search = Arc::new(Search::run(task, algorithm)?);
        *kept = Some(Arc::clone(&search));
        Ok(search)
    }
}
