//! Where each maze goes, in which format and with which seed.

use std::hash::{BuildHasher, RandomState};
use std::path::{Component, Path, PathBuf};

use mdl_files::identity;
use mdl_formats::Format;

use super::Args;
use super::recipe::Recipe;
use crate::conversion::Choice;
use crate::destination::Destination;
use crate::input::is_dash;
use crate::outcome::Failure;
use crate::output::{Kind, Target};

pub struct Job {
    pub destination: Destination,
    pub kind: Kind,
    pub seed: u64,
    /// What a format drops is said once, not for each maze of a batch.
    pub is_first_of_kind: bool,
}

impl Args {
    fn named_outputs(&self) -> impl Iterator<Item = &PathBuf> {
        self.outputs.iter().chain(&self.output)
    }

    /// Whether all that is written is in a format that counts rooms.
    pub(super) fn counts_rooms(&self) -> bool {
        let counts_rooms = |kind| matches!(kind, Some(Kind::Format(format)) if format.counts_rooms());
        let mut kinds = self.named_outputs().map(|path| Kind::of(path)).peekable();
        counts_rooms(self.to) || (self.to.is_none() && kinds.peek().is_some() && kinds.all(counts_rooms))
    }
}

/// Fails before anything is written, so that a batch is not left half done for a reason known at its start.
pub fn jobs(args: &Args, recipe: &Recipe) -> Result<Vec<Job>, Failure> {
    let usual = args.to.unwrap_or(Kind::Format(if recipe.output_file().is_some() { Format::Hex } else { Format::Mdl }));
    let mut outputs =
        args.named_outputs().map(|path| named(path, args.to, usual, recipe)).collect::<Result<Vec<_>, _>>()?;
    if args.count.is_some() || args.out_dir.is_some() {
        let (count, folder) = (args.count.unwrap_or(1), args.out_dir.clone().unwrap_or_default());
        let digits = count.to_string().len().max(2);
        let file = |number| Target::File(folder.join(format!("maze{number:0digits$}.{}", extension(usual))));
        outputs.extend((1..=count).map(|number| (file(number), usual)));
    } else if outputs.is_empty() {
        let file = recipe.output_file().filter(|_| usual == Kind::Format(Format::Hex));
        outputs.push((file.map_or(Ok(Target::Stdout), from_config)?, usual));
    }

    let mut guard = recipe.guard();
    for (index, (target, _)) in outputs.iter().enumerate() {
        if let Some(path) = target.path() {
            guard.announce(path, format!("maze {}", index + 1));
        }
    }

    let mut seed = args.seed.or(recipe.seed()).unwrap_or_else(fresh_seed);
    let mut jobs: Vec<Job> = Vec::new();
    for (target, kind) in outputs {
        if let Kind::Mode(mode) = kind {
            target.accepts(mode)?;
        }
        let is_first_of_kind = jobs.last().is_none_or(|previous| previous.kind != kind);
        jobs.push(Job { destination: Destination::new(&target, &guard)?, kind, seed, is_first_of_kind });
        seed = seed.wrapping_add(1);
    }
    Ok(jobs)
}

/// A short seed is easier to note down.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}

fn named(path: &Path, to: Option<Kind>, usual: Kind, recipe: &Recipe) -> Result<(Target, Kind), Failure> {
    let target = Target::named(path)?;
    let is_device = path.exists() && !path.is_file();
    if path.extension().is_none() && !is_dash(path) && !is_device {
        return Ok((
            Target::File(path.with_extension(to.map_or("maze", extension))),
            to.unwrap_or(Kind::Format(Format::Mdl)),
        ));
    }
    let kind = match Choice::new(to, &target)? {
        Choice::Mode(modes) => Kind::Mode(modes.resolve(recipe.output_mode())),
        Choice::Format(format) if Kind::of(path).is_some() => Kind::Format(format),
        Choice::Format(_) => usual,
    };
    Ok((target, kind))
}

fn extension(kind: Kind) -> &'static str {
    match kind {
        Kind::Mode(mode) => mode.extension(),
        Kind::Format(format) => mdl_formats::internal::extension(format),
    }
}

/// A config may be a stranger's, so it can only write below the working directory, and only replace a maze.
pub fn from_config(name: &str) -> Result<Target, Failure> {
    let path = Path::new(name);
    let is_plain = |part: Component| match part {
        Component::Normal(name) => !name.as_encoded_bytes().starts_with(b"."),
        _ => part != Component::ParentDir,
    };
    let is_below = || {
        let Some(existing) = path.ancestors().find(|above| above.symlink_metadata().is_ok()) else { return true };
        existing.canonicalize().is_ok_and(|real| real.starts_with(identity(Path::new("."))))
    };
    let is_maze = || {
        let bytes = path.is_file().then(|| mdl_files::read_bytes(path).ok()).flatten();
        bytes.is_some_and(|bytes| bytes.iter().all(|byte| byte.is_ascii_hexdigit() || b"NSW, \r\n".contains(byte)))
    };
    let reason = if !path.components().all(is_plain) || !is_below() {
        "is hidden or outside the working directory"
    } else if path.exists() && !is_maze() {
        "exists and is no hex maze"
    } else {
        return Ok(Target::File(path.into()));
    };
    Err(Failure::new(format!(
        "not writing {name}: this `OUTPUT_FILE` {reason}; to write it all the same, name it with `-o`"
    )))
}
