//! Waits for something to happen in a set of folders, which may come and go.

use std::collections::{BTreeSet, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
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

/// Ends a [`FolderWatch::wait`] from another thread.
#[derive(Clone)]
pub struct Waker(Sender<notify::Result<Event>>);

impl Waker {
    pub fn wake(&self) {
        _ = self.0.send(Ok(Event::default()));
    }
}

pub struct FolderWatch {
    /// It is made for the first folder, as a system has only so many.
    watcher: Option<RecommendedWatcher>,
    waker: Waker,
    events: Receiver<notify::Result<Event>>,
    watched: BTreeSet<PathBuf>,
    /// The folders that could not be watched, so that each is reported once.
    failed: HashSet<PathBuf>,
}

impl Default for FolderWatch {
    fn default() -> Self {
        let (sender, events) = mpsc::channel();
        Self {
            watcher: None,
            waker: Waker(sender),
            events,
            watched: BTreeSet::new(),
            failed: HashSet::new(),
        }
    }
}

impl FolderWatch {
    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    fn watch(&mut self, folder: &Path) -> notify::Result<()> {
        let watcher = match &mut self.watcher {
            Some(watcher) => watcher,
            None => {
                let Waker(sender) = self.waker();
                let pass_on = move |event: notify::Result<Event>| {
                    // Building and checking read files, which must not count.
                    if !event.as_ref().is_ok_and(|event| event.kind.is_access()) {
                        sender.send(event).ok();
                    }
                };
                self.watcher.insert(notify::recommended_watcher(pass_on)?)
            }
        };
        watcher.watch(folder, RecursiveMode::NonRecursive)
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
            match self.watch(folder) {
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

    pub fn wait(&mut self) {
        // This cannot fail, as we hold a sender ourselves.
        let Ok(first) = self.events.recv() else {
            return;
        };
        // A waker knows that its change is complete.
        let is_woken = first.as_ref().is_ok_and(|event| *event == Event::default());
        let quiet = if is_woken { Duration::ZERO } else { QUIET };
        self.forget_removed(first);
        let start = Instant::now();
        while start.elapsed() < LONGEST_WAIT
            && let Ok(event) = self.events.recv_timeout(quiet)
        {
            self.forget_removed(event);
        }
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
            if let Some(watcher) = &mut self.watcher {
                watcher.unwatch(&folder).ok();
            }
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
        let mut changes = FolderWatch::default();
        assert!(changes.watch_only(&wanted).has_new);
        assert!(!changes.watch_only(&wanted).has_new);
        assert!(!changes.watch_only(&BTreeSet::new()).has_new);
        assert!(changes.watched.is_empty());
    }
}
