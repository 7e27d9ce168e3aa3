//! Waits for something to happen in a set of folders, which may come and go.

use std::collections::{BTreeSet, HashSet};
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{ErrorKind, Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

/// A save is several events. It is taken to be over after this much quiet, or at the latest after
/// `LONGEST_WAIT`.
const QUIET: Duration = Duration::from_millis(40);
const LONGEST_WAIT: Duration = Duration::from_millis(500);

#[derive(Debug, thiserror::Error)]
#[error("cannot watch for changes: {0}")]
pub struct WatchError(String);

/// What came of changing the set of folders.
#[derive(Debug, Default)]
pub struct WatchUpdate {
    /// Whether a folder is newly watched. What happened in it until now went unheard.
    pub has_new: bool,
    /// Each folder's error is given only once.
    pub errors: Vec<WatchError>,
}

pub struct FolderWatch {
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    watched: BTreeSet<PathBuf>,
    /// The folders that could not be watched, so that each is reported once.
    failed: HashSet<PathBuf>,
}

impl FolderWatch {
    pub fn new() -> Result<Self, WatchError> {
        let (sender, events) = mpsc::channel();
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            // Building reads files, which must not count.
            if !event.as_ref().is_ok_and(|event| event.kind.is_access()) {
                sender.send(event).ok();
            }
        });
        let watcher = watcher.map_err(failure)?;
        Ok(Self {
            watcher,
            events,
            watched: BTreeSet::new(),
            failed: HashSet::new(),
        })
    }

    /// Watches these folders and no others.
    ///
    /// Each is watched without its sub-folders, so that ignored ones are never entered.
    pub fn watch_only(&mut self, folders: &BTreeSet<PathBuf>) -> WatchUpdate {
        self.unwatch(|folder| !folders.contains(folder));
        let mut update = WatchUpdate::default();
        for folder in folders {
            if self.watched.contains(folder) {
                continue;
            }
            match self.watcher.watch(folder, RecursiveMode::NonRecursive) {
                Ok(()) => {
                    self.watched.insert(folder.clone());
                    update.has_new = true;
                }
                // It went away just now, which the folder above it reports.
                Err(error) if is_not_found(&error) => {}
                Err(error) => {
                    if self.failed.insert(folder.clone()) {
                        update.errors.push(failure(error));
                    }
                }
            }
        }
        update
    }

    pub fn wait(&mut self) -> Result<(), WatchError> {
        let first = self.events.recv().map_err(failure)?;
        self.forget_removed(first);
        let start = Instant::now();
        while start.elapsed() < LONGEST_WAIT
            && let Ok(event) = self.events.recv_timeout(QUIET)
        {
            self.forget_removed(event);
        }
        Ok(())
    }

    /// A watch ends with its folder. A new folder of the same name needs a new one.
    fn forget_removed(&mut self, event: notify::Result<Event>) {
        match event {
            Ok(event) if !event.need_rescan() => {
                if !matches!(
                    event.kind,
                    EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))
                ) {
                    return;
                }
                for path in &event.paths {
                    if self.watched.contains(path) {
                        self.unwatch(|folder| folder.starts_with(path));
                    }
                }
            }
            // Events were lost, so any folder may have gone.
            _ => self.unwatch(|_| true),
        }
    }

    fn unwatch(&mut self, is_unwanted: impl Fn(&PathBuf) -> bool) {
        for folder in self.watched.extract_if(.., is_unwanted) {
            // This fails where the system has dropped the watch already.
            self.watcher.unwatch(&folder).ok();
        }
    }
}

fn is_not_found(error: &notify::Error) -> bool {
    match &error.kind {
        ErrorKind::Io(error) => error.kind() == io::ErrorKind::NotFound,
        kind => matches!(kind, ErrorKind::PathNotFound),
    }
}

fn failure(error: impl std::fmt::Display) -> WatchError {
    WatchError(error.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_watched_once_and_only_while_it_is_wanted() {
        let folder = tempfile::tempdir().unwrap();
        let wanted = BTreeSet::from([folder.path().to_path_buf()]);
        let mut changes = FolderWatch::new().unwrap();
        assert!(changes.watch_only(&wanted).has_new);
        assert!(!changes.watch_only(&wanted).has_new);
        assert!(!changes.watch_only(&BTreeSet::new()).has_new);
        assert!(changes.watched.is_empty());
    }
}
