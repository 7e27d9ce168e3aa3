//! `--watch`. An event only prompts a new look: what is rebuilt follows from the files' stamps. So
//! the ways in which editors save need no cases of their own, and an output, which no maze depends
//! on, rebuilds nothing.

use std::collections::{BTreeSet, HashMap};
use std::env;
use std::path::{Path, PathBuf};

use mdl_workspace::{Basis, FolderWatch, Stamp, Workspace, folder_of, identity};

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
    basis: Basis,
    /// Deleting the output builds it again, which also retries one that another file stood in the
    /// way of.
    has_output: bool,
}

impl State {
    fn of(job: &Job, workspace: &Workspace) -> Self {
        let stamps = dependencies(job)
            .iter()
            .map(|path| Stamp::of(path))
            .collect();
        Self {
            output: job.output.clone(),
            stamps,
            basis: basis(job, workspace),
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

pub fn run(
    paths: &[PathBuf],
    planner: &Planner,
    builder: &Builder,
    workspace: &Workspace,
) -> Result<Status, Failure> {
    for path in paths {
        if input::is_dash(path) {
            return Err(Failure::new("`--watch` needs files or folders, not stdin"));
        }
        path.metadata()
            .map_err(|error| Failure::io("watch", path.display(), &error))?;
    }
    let home = env::current_dir()
        .map_err(|error| Failure::io("watch", "the working directory", &error))?;
    let mut watch = FolderWatch::default();
    let mut built = HashMap::new();
    let mut is_announced = false;
    let mut last_failure = None;
    loop {
        let progress = progress::show("Building");
        let workspace = &workspace.renewed();
        // The working directory too may have been deleted and made again.
        let inputs = match env::set_current_dir(&home) {
            Ok(()) => input::find_any(paths, Wanted::Mazes, workspace),
            Err(_) => Ok(Vec::new()),
        };
        // An `mdl.toml` may be broken while someone edits it.
        let inputs = match inputs {
            Ok(inputs) => inputs,
            Err(failure) if is_announced => {
                drop(progress);
                if last_failure.as_ref() != Some(&failure) {
                    terminal::print_error(&terminal::error_line(&failure));
                }
                last_failure = Some(failure);
                watch.wait();
                continue;
            }
            Err(failure) => return Err(failure),
        };
        last_failure = None;
        let jobs = planner.plan(inputs, workspace)?;
        let update = watch.watch_only(&folders_to_watch(&home, paths, &jobs, workspace));
        for error in update.errors {
            terminal::print_error(&terminal::error_line(&Failure::new(error)));
        }
        if update.has_new {
            continue;
        }
        let stale = stale_jobs(jobs, &mut built, workspace);
        if !stale.is_empty() {
            builder.build_all(&stale, workspace);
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
        watch.wait();
    }
}

/// The jobs whose state is not the one last built. `built` is brought up to date.
fn stale_jobs(
    jobs: Vec<Job>,
    built: &mut HashMap<String, State>,
    workspace: &Workspace,
) -> Vec<Job> {
    let before = std::mem::take(built);
    let mut stale = Vec::new();
    for job in jobs {
        let state = State::of(&job, workspace);
        let name = job.input.name();
        if before.get(&name) != Some(&state) {
            stale.push(job);
        }
        built.insert(name, state);
    }
    stale
}

/// The source and its runs.
fn dependencies(job: &Job) -> Vec<PathBuf> {
    job.runs.iter().chain(&job.input.path).cloned().collect()
}

fn basis(job: &Job, workspace: &Workspace) -> Basis {
    Basis::of(workspace, job.input.place(), &job.sprite_names)
}

/// Folders are watched in place of files, since saving by renaming would end the watch on a file
/// itself.
fn folders_to_watch(
    home: &Path,
    paths: &[PathBuf],
    jobs: &[Job],
    workspace: &Workspace,
) -> BTreeSet<PathBuf> {
    let mut named = BTreeSet::new();
    for path in paths.iter().map(|path| home.join(path)) {
        named.extend(workspace.search(&path, Wanted::Mazes).folders);
        named.insert(folder_of(&path).to_path_buf());
    }
    let mut files = BTreeSet::new();
    for job in jobs {
        files.extend(dependencies(job).iter().map(|file| home.join(file)));
        files.extend(basis(job, workspace).files().map(|file| home.join(file)));
    }
    for file in files {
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
