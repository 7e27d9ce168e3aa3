//! Finds and loads the pictures that a maze names.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use mdl_render::{Sprite, SpriteError};

use crate::identity::{entry_identity, folder_of};
use crate::stamp::Stamp;

/// Loads sprites from disk, and keeps each until its file changes: an editor asks at every
/// keystroke.
#[derive(Debug, Default)]
pub struct Sprites {
    loaded: Mutex<HashMap<PathBuf, Loaded>>,
}

#[derive(Debug)]
struct Loaded {
    stamp: Stamp,
    sprite: Result<Sprite, SpriteError>,
}

/// A maze has at most two sprites, so this many serve several open files.
const KEPT: usize = 8;

impl Sprites {
    /// Where the sprite is: beside the maze, else in the working directory.
    pub fn find(maze_file: Option<&Path>, name: &str) -> Option<PathBuf> {
        Self::places(maze_file, name)
            .into_iter()
            .find(|path| path.exists())
    }

    /// Where the sprite is looked for, in order.
    pub fn places(maze_file: Option<&Path>, name: &str) -> Vec<PathBuf> {
        // A file written on Windows may use its separator.
        let spellings = [name.to_owned(), name.replace('\\', "/")];
        let mut places = Vec::new();
        if let Some(folder) = maze_file.and_then(Path::parent) {
            places.extend(spellings.iter().map(|name| folder.join(name)));
        }
        places.extend(spellings.map(PathBuf::from));
        places
    }

    /// What the maze must call the sprite once these files and folders have their new paths. `None`
    /// if the name can stay.
    pub fn name_after_renames(
        maze: &Path,
        name: &str,
        renames: &[(PathBuf, PathBuf)],
    ) -> Option<String> {
        let renamed = |path: &Path| {
            for (old, new) in renames {
                if let Ok(rest) = path.strip_prefix(entry_identity(old)) {
                    return entry_identity(new)
                        .components()
                        .chain(rest.components())
                        .collect();
                }
            }
            path.to_path_buf()
        };
        let spelled = |maze: &Path, sprite: PathBuf| {
            if Path::new(name).is_absolute() {
                return Some(sprite);
            }
            pathdiff::diff_paths(sprite, folder_of(maze))
        };
        let sprite = entry_identity(&Self::find(Some(maze), name)?);
        let maze = entry_identity(maze);
        let new = spelled(&renamed(&maze), renamed(&sprite))?;
        if Some(&new) == spelled(&maze, sprite).as_ref() {
            return None;
        }
        Some(new.to_str()?.replace(std::path::MAIN_SEPARATOR, "/"))
    }

    pub fn load(&self, maze_file: Option<&Path>, name: &str) -> Result<Sprite, SpriteError> {
        if cfg!(target_family = "wasm") {
            return Err(SpriteError::Unreadable(
                "in WebAssembly, mdl reads no files".into(),
            ));
        }
        let unreadable = |error| SpriteError::Unreadable(crate::describe(&error));
        let Some(path) = Self::find(maze_file, name) else {
            return Err(SpriteError::Unreadable(
                "it is neither beside this file nor in the working directory".into(),
            ));
        };
        let metadata = fs::metadata(&path).map_err(unreadable)?;
        // Opening a pipe would wait for a writer.
        if !metadata.is_file() {
            return Err(SpriteError::Unreadable("it is not a regular file".into()));
        }
        let stamp = Stamp::from(&metadata);
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = loaded.get(&path)
            && known.stamp == stamp
        {
            return known.sprite.clone();
        }
        let sprite = Sprite::decode(BufReader::new(File::open(&path).map_err(unreadable)?));
        if loaded.len() >= KEPT {
            loaded.clear();
        }
        loaded.insert(
            path,
            Loaded {
                stamp,
                sprite: sprite.clone(),
            },
        );
        sprite
    }
}
