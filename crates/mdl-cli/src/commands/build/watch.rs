//! `--watch`. An event only prompts a new look: what is rebuilt follows from the files' stamps. So the ways in which
//! editors save need no cases of their own, and an output, which no maze depends on, rebuilds nothing.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use mdl_files::{Sprites, Stamp, folder_of, identity};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::Builder;
use super::plan::{Job, Output, Planner};
use crate::input::{self, Wanted};
use crate::outcome::{Failure, Status};
use crate::terminal;

/// A save is several events. It is taken to be over after this much quiet, or at the latest after `LONGEST_WAIT`.
const QUIET: Duration = Duration::from_millis(40);
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// All that a maze's output follows from.
type State = (Output, Vec<Option<Stamp>>);

pub fn run(paths: &[PathBuf], planner: &Planner, builder: &Builder) -> Result<Status, Failure> {
    for path in paths {
        if input::is_dash(path) {
            return Err(Failure::new("`--watch` needs files or folders, not stdin"));
        }
        path.metadata().map_err(|error| Failure::io("watch", path.display(), &error))?;
    }
    let mut changes = Changes::new()?;
    for folder in paths.iter().filter(|path| path.is_dir()) {
        changes.watch_tree(folder)?;
    }
    let mut built: Option<HashMap<Option<PathBuf>, State>> = None;
    loop {
        let mut jobs = planner.plan(input::find_any(paths, Wanted::Mazes))?;
        let mut states = HashMap::new();
        changes.watch_files(paths.iter().cloned().chain(jobs.iter().flat_map(dependencies)));
        jobs.retain(|job| {
            let stamps = dependencies(job).map(|path| path.metadata().ok().as_ref().map(Stamp::from));
            let state = (job.output.clone(), stamps.collect());
            let is_stale = built.as_ref().and_then(|built| built.get(&job.input.path)) != Some(&state);
            states.insert(job.input.path.clone(), state);
            is_stale
        });
        if !jobs.is_empty() {
            builder.build_all(&jobs);
        }
        if built.replace(states).is_none() {
            terminal::print_error("Watching for changes. Press Ctrl+C to stop.\n");
        }
        changes.wait()?;
    }
}

/// The source, its runs, and every place where one of its sprites is or may appear.
fn dependencies(job: &Job) -> impl Iterator<Item = PathBuf> {
    let source = job.input.path.as_deref();
    source
        .map(Path::to_path_buf)
        .into_iter()
        .chain(job.runs.iter().cloned())
        .chain(job.sprites.iter().flat_map(move |name| Sprites::places(source, name)))
}

struct Changes {
    watcher: RecommendedWatcher,
    events: Receiver<()>,
    trees: Vec<PathBuf>,
}

impl Changes {
    fn new() -> Result<Self, Failure> {
        let (sender, events) = mpsc::sync_channel(1);
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            // Building reads files, which must not count.
            if !event.is_ok_and(|event| event.kind.is_access()) {
                sender.try_send(()).ok();
            }
        });
        Ok(Self { watcher: watcher.map_err(failure)?, events, trees: Vec::new() })
    }

    fn watch_tree(&mut self, folder: &Path) -> Result<(), Failure> {
        let folder = identity(folder);
        self.watcher.watch(&folder, RecursiveMode::Recursive).map_err(failure)?;
        self.trees.push(folder);
        Ok(())
    }

    /// Watches the files' folders, since saving by renaming would end the watch on a file itself.
    fn watch_files(&mut self, files: impl Iterator<Item = PathBuf>) {
        let existing = |folder: PathBuf| folder.ancestors().find(|above| above.is_dir()).map(Path::to_path_buf);
        let folders = files.filter(|file| !file.is_dir());
        let folders = folders.flat_map(|file| [identity(folder_of(&file)), folder_of(&identity(&file)).into()]);
        let mut folders: Vec<PathBuf> = folders.filter_map(existing).collect();
        folders.retain(|folder| !self.trees.iter().any(|tree| folder.starts_with(tree)));
        folders.sort();
        folders.dedup();
        for folder in folders {
            if let Err(error) = self.watcher.watch(&folder, RecursiveMode::NonRecursive) {
                terminal::print_error(&failure(error).to_line());
            }
        }
    }

    fn wait(&self) -> Result<(), Failure> {
        self.events.recv().map_err(failure)?;
        let start = Instant::now();
        while start.elapsed() < LONGEST_WAIT && self.events.recv_timeout(QUIET).is_ok() {}
        Ok(())
    }
}

fn failure(error: impl std::fmt::Display) -> Failure {
    Failure::new(format!("cannot watch for changes: {error}"))
}
