//! The routes, distances and search of one version of a maze.
//!
//! The page asks for a picture whenever the view moves, so each is worked out once and kept.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use mdl_core::{ActorKind, Algorithm, Cell, Route};
use mdl_ops::solve::{SolveError, SolveOptions, Solved, solve};
use mdl_ops::{OpenedMaze, Place};

use crate::distance::ExitDistances;
use crate::search::RecordedSearch;
use crate::shown::Content;

/// More routes than this could not be told apart.
const MOST_CHARACTERS: usize = 32;

pub struct Solutions {
    maze: Arc<OpenedMaze>,
    best_route: OnceLock<Result<Solved, SolveError>>,
    character_routes: OnceLock<Vec<CharacterRoute>>,
    distances: OnceLock<Option<ExitDistances>>,
    chokepoints: OnceLock<Option<Vec<Cell>>>,
    last_search: Mutex<Option<Arc<RecordedSearch>>>,
}

pub struct CharacterRoute {
    pub kind: ActorKind,
    pub route: Route,
}

impl Solutions {
    /// Fails if there is no maze. A text with errors counts as far as it is known.
    pub fn new(content: &Content) -> Result<Self, String> {
        let maze = match content {
            Content::Mdl(document) => {
                let draft = OpenedMaze::from_draft(Arc::clone(document));
                Arc::new(draft.map_err(|error| error.to_string())?)
            }
            Content::Foreign(maze) => Arc::clone(maze),
            Content::Nothing(reason) => return Err(reason.clone()),
        };
        Ok(Self {
            maze,
            best_route: OnceLock::new(),
            character_routes: OnceLock::new(),
            distances: OnceLock::new(),
            chokepoints: OnceLock::new(),
            last_search: Mutex::new(None),
        })
    }

    /// From the entrance to an exit.
    pub fn best_route(&self) -> &Result<Solved, SolveError> {
        self.best_route
            .get_or_init(|| solve(&self.maze, &SolveOptions::default()))
    }

    /// A character that reaches no exit is left out.
    pub fn character_routes(&self) -> &[CharacterRoute] {
        self.character_routes.get_or_init(|| {
            let mut routes = Vec::new();
            for actor in self
                .maze
                .figure
                .maze()
                .actors()
                .iter()
                .take(MOST_CHARACTERS)
            {
                if let Some(route) = self.route_from(actor.cell) {
                    routes.push(CharacterRoute {
                        kind: actor.kind,
                        route,
                    });
                }
            }
            routes
        })
    }

    /// `None` without an open exit.
    pub fn distances(&self) -> Option<&ExitDistances> {
        self.distances
            .get_or_init(|| ExitDistances::measure(&self.maze))
            .as_ref()
    }

    /// `None` without a route.
    pub fn chokepoints(&self) -> Option<&[Cell]> {
        self.chokepoints
            .get_or_init(|| self.maze.chokepoints())
            .as_deref()
    }

    /// The error says why the search cannot begin.
    pub fn search(&self, algorithm: Algorithm) -> Result<Arc<RecordedSearch>, String> {
        let mut last_search = self
            .last_search
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(search) = &*last_search
            && search.algorithm() == algorithm
        {
            return Ok(Arc::clone(search));
        }
        let search = Arc::new(RecordedSearch::record(&self.maze, algorithm)?);
        *last_search = Some(Arc::clone(&search));
        Ok(search)
    }

    fn route_from(&self, start: Cell) -> Option<Route> {
        let (row, col) = self.maze.scale().from_cell(start)?;
        let options = SolveOptions {
            start: Some(Place::At(row, col)),
            ..SolveOptions::default()
        };
        solve(&self.maze, &options).ok()?.route().cloned()
    }
}
