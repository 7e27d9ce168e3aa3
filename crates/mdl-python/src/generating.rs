//! `mdl.generate`, and the arguments that it shares with `mdl.dataset`.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use mdl_ops::generate::{
    GenerateError, GenerateOptions, Mask, Order, Recipe, Size, algorithm_named, difficulty_named,
    read_mask,
};
use mdl_syntax::encoding::decode;
use mdl_workspace::{Sprites, fresh_seed};
use pyo3::prelude::*;

use crate::arrays::Numbers;
use crate::errors::{generate_error, note_warnings, notes, refuse, refuse_file, wrong};
use crate::loaded::{Loaded, Provenance, Source, workspace_for};
use crate::maze::Maze;
use crate::values::{self, Any, Content, bounds, named, optional_count};
use crate::work;

/// Settling the options takes longer than carving a small maze, and a loop asks for the same ones.
static LAST_RECIPE: Mutex<Option<(GenerateOptions, Arc<Recipe>)>> = Mutex::new(None);

/// The arguments of `generate`, but for the seed.
pub struct Arguments<'a, 'py> {
    pub rows: Option<&'a Any<'py>>,
    pub cols: Option<&'a Any<'py>>,
    pub algorithm: Option<&'a str>,
    pub loops: Option<&'a Any<'py>>,
    pub difficulty: Option<&'a str>,
    pub route_steps: Option<&'a Any<'py>>,
    pub decisions: Option<&'a Any<'py>>,
    pub longest_decoy: Option<&'a Any<'py>>,
    pub mask: Option<&'a Any<'py>>,
    pub config: Option<&'a Any<'py>>,
    pub rooms: bool,
    pub allow_slow: bool,
}

pub struct Plan {
    pub recipe: Arc<Recipe>,
    /// For [`work::run`].
    pub size: usize,
    /// The config, its sprites and the mask.
    files: Vec<PathBuf>,
}

impl Arguments<'_, '_> {
    pub fn plan(&self, py: Python) -> PyResult<Plan> {
        let mut files = Vec::new();
        let mut options = self.options()?;
        if let Some(given) = self.mask {
            options.mask = Some(Arc::new(mask(given, &mut files)?));
        }
        let is_plain = options.order.is_empty() && options.mask.is_none() && self.config.is_none();
        let cell_count = |size: Size| size.rows as usize * size.cols as usize;
        let size = if is_plain {
            options.size.map_or(0, cell_count)
        } else {
            work::LONG
        };
        let recipe = match self.config {
            Some(config) => Arc::new(from_config(
                py,
                Content::of("config", config)?,
                &options,
                &mut files,
            )?),
            None => without_config(options)?,
        };
        Ok(Plan {
            recipe,
            size,
            files,
        })
    }

    fn options(&self) -> PyResult<GenerateOptions> {
        let rows = optional_count("rows", self.rows, 1)?;
        let cols = optional_count("cols", self.cols, 1)?;
        let loops = optional_count("loops", self.loops, 0)?;
        if loops.is_some_and(|percent| percent > 100) {
            return Err(wrong("loops", "give a percentage from 0 to 100"));
        }
        // One number stands for a square.
        let size = rows.or(cols).map(|side| Size {
            rows: rows.unwrap_or(side),
            cols: cols.unwrap_or(side),
        });
        Ok(GenerateOptions {
            size,
            counts_rooms: self.rooms,
            algorithm: named("algorithm", self.algorithm, algorithm_named)?,
            loops,
            order: Order {
                difficulty: named("difficulty", self.difficulty, difficulty_named)?,
                route_steps: bounds("route_steps", self.route_steps)?,
                decisions: bounds("decisions", self.decisions)?,
                longest_decoy: bounds("longest_decoy", self.longest_decoy)?,
            },
            mask: None,
            allows_slow: self.allow_slow,
        })
    }
}

/// A file, a text, or an array in which all but 0 is the shape.
fn mask(given: &Any, files: &mut Vec<PathBuf>) -> PyResult<Mask> {
    if !Content::is_one(given) {
        let shape = Numbers::new(given)?
            .array()?
            .open_where(|value| value != 0)
            .map_err(refuse)?;
        return Mask::new(shape).map_err(refuse);
    }
    let content = Content::of("mask", given)?;
    files.extend(content.path.map(std::path::absolute).transpose()?);
    work::run(given.py(), work::LONG, || read_mask(content.bytes))?.map_err(refuse)
}

fn without_config(options: GenerateOptions) -> PyResult<Arc<Recipe>> {
    let mut last = LAST_RECIPE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((known, recipe)) = &*last
        && *known == options
    {
        return Ok(Arc::clone(recipe));
    }
    let recipe = Arc::new(Recipe::new(&options).map_err(generate_error)?);
    *last = Some((options, Arc::clone(&recipe)));
    Ok(recipe)
}

fn from_config(
    py: Python,
    config: Content,
    options: &GenerateOptions,
    files: &mut Vec<PathBuf>,
) -> PyResult<Recipe> {
    let name = config.name();
    let path = config.path.map(std::path::absolute).transpose()?;
    let file = workspace_for(path.as_deref())?.options_for(path.as_deref());
    let (text, _) = decode(config.bytes).map_err(refuse)?;
    let recipe = Recipe::from_config(&text, &file, options).map_err(|error| match error {
        GenerateError::Config(checked) => refuse_file(py, &name, &checked),
        other => generate_error(other),
    })?;
    note_warnings(py, &name, &recipe.checked)?;
    notes(py, &recipe.notes)?;
    files.extend(
        recipe
            .sprite_names
            .iter()
            .filter_map(|name| Sprites::find(path.as_deref(), name)),
    );
    files.extend(path);
    Ok(recipe)
}

impl Plan {
    /// The one that was given, or the config's, or a random one.
    pub fn seed(&self, given: Option<&Any>) -> PyResult<u64> {
        Ok(values::seed(given)?
            .or(self.recipe.seed())
            .unwrap_or_else(fresh_seed))
    }
}

/// A random maze: the one that `mdl generate` makes with the same options and `seed`.
///
/// The size counts cells, or rooms if `rooms` is set or `config` is an A-Maze-ing one. `loops` is
/// a percentage of the dead ends. `difficulty` is `easy`, `medium` or `hard`. `route_steps`,
/// `decisions` and `longest_decoy` take a number or `(min, max)`, where either may be `None`.
/// `mask` is a picture's path, a text of `#`, or an array. `config` is a path or a text.
#[pyfunction]
#[pyo3(signature = (
    rows=None, cols=None, *, seed=None, algorithm=None, loops=None, difficulty=None,
    route_steps=None, decisions=None, longest_decoy=None, mask=None, config=None, rooms=false,
    allow_slow=false
))]
pub fn generate<'py>(
    py: Python<'py>,
    rows: Option<&Any<'py>>,
    cols: Option<&Any<'py>>,
    seed: Option<&Any<'py>>,
    algorithm: Option<&str>,
    loops: Option<&Any<'py>>,
    difficulty: Option<&str>,
    route_steps: Option<&Any<'py>>,
    decisions: Option<&Any<'py>>,
    longest_decoy: Option<&Any<'py>>,
    mask: Option<&Any<'py>>,
    config: Option<&Any<'py>>,
    rooms: bool,
    allow_slow: bool,
) -> PyResult<Maze> {
    let arguments = Arguments {
        rows,
        cols,
        algorithm,
        loops,
        difficulty,
        route_steps,
        decisions,
        longest_decoy,
        mask,
        config,
        rooms,
        allow_slow,
    };
    let plan = arguments.plan(py)?;
    let seed = plan.seed(seed)?;
    let recipe = Arc::clone(&plan.recipe);
    let opened = work::run(py, plan.size, move || {
        recipe.generate(seed).map(|generated| generated.open())
    })?;
    Ok(Maze::from(Loaded {
        opened: opened.map_err(generate_error)?,
        provenance: Provenance {
            first_format: None,
            path: None,
            other_files: plan.files,
            seed: Some(seed),
            output_file: plan.recipe.output_file().map(String::from),
        },
        source: Source::Generated(plan.recipe, seed),
    }))
}
