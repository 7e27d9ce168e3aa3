//! `--watch`. An event only prompts a new look: what is rebuilt follows from the files' stamps. So
//! the ways in which editors save need no cases of their own, and an output, which no maze depends
//! on, rebuilds nothing.

use std::collections::{BTreeSet, HashMap};
use std::env;
use std::path::{Path, PathBuf};

use mdl_workspace::{FolderWatch, Sprites, Stamp, folder_of, folders_in, identity};

use super::builder::Builder;
use super::plan::{Job, Output, Planner};
use crate::failure::{Failure, Status};
use crate::input::{self, Wanted};
use crate::{progress, terminal};

/// All that a maze's output follows from.
#[derive(PartialEq)]
struct State {
    output: Result<Output, Failure>,
    stamps: Vec<Option<Stamp>>,
    /// Deleting the output builds it again, which also retries one that another file stood in the
    /// way of.
    has_output: bool,
}

impl State {
    fn of(job: &Job) -> Self {
        let stamps = dependencies(job)
            .iter()
            .map(|path| Stamp::of(path))
            .collect();
        Self {
            output: job.output.clone(),
            stamps,
            has_output: has_output(job),
        }
    }
}

fn output_path(job: &Job) -> Option<&Path> {
    job.output.as_ref().ok()?.destination.path()
}

fn has_output(job: &Job) -> bool {
    output_path(job).is_some_and(Path::exists)
}

pub fn run(paths: &[PathBuf], planner: &Planner, builder: &Builder) -> Result<Status, Failure> {
    for path in paths {
        if input::is_dash(path) {
            return Err(Failure::new("`--watch` needs files or folders, not stdin"));
        }
        path.metadata()
            .map_err(|error| Failure::io("watch", path.display(), &error))?;
    }
    let home = env::current_dir()
        .map_err(|error| Failure::io("watch", "the working directory", &error))?;
    let mut watch = FolderWatch::new().map_err(Failure::new)?;
    let mut built = HashMap::new();
    let mut is_announced = false;
    loop {
        let progress = progress::show("Building");
        // The working directory too may have been deleted and made again.
        let inputs = match env::set_current_dir(&home) {
            Ok(()) => input::find_any(paths, Wanted::Mazes),
            Err(_) => Vec::new(),
        };
        let jobs = planner.plan(inputs)?;
        let update = watch.watch_only(&folders_to_watch(&home, paths, &jobs));
        for error in update.errors {
            terminal::print_error(&terminal::error_line(&Failure::new(error)));
        }
        if update.has_new {
            continue;
        }
        let stale = stale_jobs(jobs, &mut built);
        if !stale.is_empty() {
            builder.build_all(&stale);
        }
        for job in &stale {
            if let Some(state) = built.get_mut(&job.input.name()) {
                state.has_output = has_output(job);
            }
        }
        drop(progress);
        if !is_announced {
            terminal::print_error("Watching for changes. Press Ctrl+C to stop.\n");
            is_announced = true;
        }
        watch.wait().map_err(Failure::new)?;
    }
}

/// The jobs whose state is not the one last built. `built` is brought up to date.
fn stale_jobs(jobs: Vec<Job>, built: &mut HashMap<String, State>) -> Vec<Job> {
    let before = std::mem::take(built);
    let mut stale = Vec::new();
    for job in jobs {
        let state = State::of(&job);
        let name = job.input.name();
        if before.get(&name) != Some(&state) {
            stale.push(job);
        }
        built.insert(name, state);
    }
    stale
}

/// The source, its runs, and every place where one of its sprites is or may appear.
fn dependencies(job: &Job) -> Vec<PathBuf> {
    let source = job.input.path.as_deref();
    let mut paths = job.runs.clone();
    paths.extend(source.map(Path::to_path_buf));
    for name in &job.sprite_names {
        paths.extend(Sprites::places(source, name));
    }
    paths
}

/// Folders are watched in place of files, since saving by renaming would end the watch on a file
/// itself.
fn folders_to_watch(home: &Path, paths: &[PathBuf], jobs: &[Job]) -> BTreeSet<PathBuf> {
    let mut named = BTreeSet::new();
    for path in paths.iter().map(|path| home.join(path)) {
        named.extend(folders_in(&path));
        named.insert(folder_of(&path).to_path_buf());
    }
    for file in jobs
        .iter()
        .flat_map(dependencies)
        .map(|file| home.join(file))
    {
        named.insert(folder_of(&file).to_path_buf());
        if file.is_symlink() {
            named.insert(folder_of(&identity(&file)).to_path_buf());
        }
    }

    // A folder that is missing will be made in the nearest one that is there.
    let mut folders = BTreeSet::new();
    for folder in named {
        let nearest = folder.ancestors().find(|above| above.read_dir().is_ok());
        folders.extend(nearest.map(identity));
    }
    folders
}
