//! One look at the disk after another.

use std::collections::{BTreeSet, HashMap};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use mdl_workspace::project::ProjectError;
use mdl_workspace::{Basis, FolderWatch, Search, Wanted, Wishes, Workspace, folder_of};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use tower_lsp::lsp_types as lsp;

use super::checking::{FileReport, check_file};
use super::known::Known;
use super::outlet::Outlet;
use super::progress::Progress;
use crate::server::Server;
use crate::state::OpenFile;
use crate::tasks;

const FILES_A_BATCH: usize = 256;
/// After the first look, fewer files are done before anyone could read of it.
const FEWEST_WITH_PROGRESS: usize = 100;
const LONGEST_REST: Duration = Duration::from_secs(5);

pub struct Surveyor {
    server: Server,
    watch: FolderWatch,
    outlet: Outlet,
    known: HashMap<PathBuf, Known>,
    /// Those that the known files were checked with.
    wishes: Wishes,
    project_errors: Vec<ProjectError>,
    checks: u64,
}

impl Surveyor {
    pub fn new(server: Server, watch: FolderWatch) -> Self {
        Self {
            outlet: Outlet::new(server.clone()),
            server,
            watch,
            known: HashMap::new(),
            wishes: Wishes::default(),
            project_errors: Vec::new(),
            checks: 0,
        }
    }

    pub fn run(mut self) {
        mdl_workspace::yield_to_other_threads();
        while !self.server.state().folders.has_ended {
            let workspace = self.server.state().workspace();
            let open_files = self.server.state().open_files();
            self.follow_open_files(&open_files, &workspace);

            let start = Instant::now();
            let search = self.search(&workspace, &open_files);
            let search_time = start.elapsed();
            self.report_projects(&search.project_errors);
            self.check(&search, &workspace);

            // What happened in a folder before it was watched went unheard.
            if !self.watch_folders(&search, &open_files) {
                // A huge folder in which something keeps changing gets half a core at most.
                thread::sleep(search_time.min(LONGEST_REST));
                self.watch.wait();
            }
        }
    }

    fn follow_open_files(&self, open_files: &[OpenFile], workspace: &Workspace) {
        for file in open_files {
            if Basis::of(workspace, file.path.as_deref(), &file.sprite_names) != file.basis {
                self.server.recheck(&file.uri);
            }
        }
    }

    fn search(&self, workspace: &Workspace, open_files: &[OpenFile]) -> Search {
        let folders = self.server.state().folders.paths.clone();
        let mut all = Search::default();
        for folder in folders {
            let search = workspace.search(&folder, Wanted::MazesAndConfigs);
            all.files.extend(search.files);
            all.folders.extend(search.folders);
            all.project_errors.extend(search.project_errors);
        }
        for file in open_files {
            all.project_errors
                .extend(workspace.project_of(file.path.as_deref()).err());
        }
        all.project_errors
            .sort_by(|one, other| one.file.cmp(&other.file));
        all.project_errors.dedup();
        all
    }

    fn report_projects(&mut self, errors: &[ProjectError]) {
        if errors == self.project_errors {
            return;
        }
        let cleared = self
            .project_errors
            .iter()
            .filter_map(|old| FileReport::empty(&old.file));
        let reports = cleared.chain(errors.iter().filter_map(FileReport::of_project));
        self.outlet.send(reports.collect());
        self.project_errors = errors.to_vec();
    }

    fn check(&mut self, search: &Search, workspace: &Workspace) {
        // Folders may lie in each other.
        let found = search.files.iter().flatten();
        let files: BTreeSet<&Path> = found.map(|file| file.path.as_path()).collect();
        self.forget_all_but(&files);

        let closed = std::mem::take(&mut self.server.state().folders.closed);
        let has_same_wishes = self.wishes == workspace.wishes;
        self.wishes = workspace.wishes.clone();
        let is_current = |path: &Path| {
            let known = self.known.get(path);
            has_same_wishes
                && !closed.contains(path)
                && known.is_some_and(|known| known.is_current(path, workspace))
        };
        let stale: Vec<&Path> = files.into_iter().filter(|path| !is_current(path)).collect();
        if !stale.is_empty()
            && let Ok(threads) = background_threads(stale.len())
        {
            self.check_in_batches(&stale, workspace, &threads);
        }

        let known = self.known.iter();
        let with_sprites = known.filter(|(_, known)| !known.sprite_names.is_empty());
        self.server.state().folders.with_sprites =
            with_sprites.map(|(path, _)| path.clone()).collect();
    }

    fn forget_all_but(&mut self, files: &BTreeSet<&Path>) {
        let gone = self
            .known
            .extract_if(|path, _| !files.contains(path.as_path()));
        let shown = gone.filter(|(_, known)| known.has_diagnostics);
        let cleared = shown
            .filter_map(|(path, _)| FileReport::empty(&path))
            .collect();
        self.outlet.send(cleared);
    }

    fn check_in_batches(&mut self, stale: &[&Path], workspace: &Workspace, threads: &ThreadPool) {
        let supports = Arc::clone(&self.server.state().supports);
        let is_long = self.checks == 0 || stale.len() >= FEWEST_WITH_PROGRESS;
        self.checks += 1;
        let client = self.server.client.clone();
        let progress = (supports.progress && is_long)
            .then(|| Progress::begin(client, self.checks, stale.len()));

        // After a panic the file keeps its earlier diagnostics.
        let check_one = |&path: &&Path| {
            let checked = catch_unwind(AssertUnwindSafe(|| check_file(path, workspace, &supports)));
            Some((path.to_path_buf(), checked.ok()??))
        };
        for batch in stale.chunks(FILES_A_BATCH) {
            let checked: Vec<_> =
                threads.install(|| batch.par_iter().filter_map(check_one).collect());
            let mut reports = Vec::new();
            for (path, (known, report)) in checked {
                let has_diagnostics = known.has_diagnostics;
                let before = self.known.insert(path, known);
                if has_diagnostics || before.is_none_or(|before| before.has_diagnostics) {
                    reports.push(report);
                }
            }
            self.outlet.send(reports);
            if let Some(progress) = &progress {
                progress.advance(batch.len());
            }
        }
        self.outlet.flush();
    }

    /// Watches what the client does not, and says whether any of it is new.
    fn watch_folders(&mut self, search: &Search, open_files: &[OpenFile]) -> bool {
        let bases = self.known.values().map(|known| &known.basis);
        let bases = bases.chain(open_files.iter().map(|file| &file.basis));
        let mut files: BTreeSet<&Path> = bases.flat_map(Basis::files).collect();
        files.extend(open_files.iter().filter_map(|file| file.path.as_deref()));
        files.extend(
            search
                .project_errors
                .iter()
                .map(|error| error.file.as_path()),
        );

        let mut folders: BTreeSet<PathBuf> = search.folders.iter().cloned().collect();
        let absolute = files.into_iter().filter(|file| file.is_absolute());
        folders.extend(absolute.map(|file| folder_of(file).to_path_buf()));
        let by_client = self.server.state().folders.watched_by_client();
        folders.retain(|folder| !by_client.iter().any(|root| folder.starts_with(root)));

        let update = self.watch.watch_only(&folders);
        if let Some(error) = update.errors.first() {
            let client = self.server.client.clone();
            let message = format!("Some folders are looked at only after a save: {error}");
            let kind = lsp::MessageType::WARNING;
            tasks::spawn(async move { client.log_message(kind, message).await });
        }
        update.has_new
    }
}

/// They end with the check, so an idle server keeps none.
fn background_threads(files: usize) -> Result<ThreadPool, rayon::ThreadPoolBuildError> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    ThreadPoolBuilder::new()
        .num_threads(cores.min(files))
        .start_handler(|_| mdl_workspace::yield_to_other_threads())
        .build()
}
