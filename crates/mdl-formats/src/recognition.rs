//! The one place that decides what a file holds. Each format only says whether a file could be its
//! own, and on what evidence.

use crate::format::Format;
use crate::handlers::{Candidate, Evidence, Recogniser};
use crate::{amazeing, run, scenarios};

/// What a text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Maze(Format),
    AmazeingConfig,
    /// Cells under a header such as `row,col`.
    Run,
    /// The searches of a Moving AI benchmark.
    Scenarios,
    Unknown,
}

/// Something that a text may hold, and how to tell.
struct Possibility {
    content: Content,
    evidence: Evidence,
    recognises: fn(Candidate) -> bool,
}

/// Files that could otherwise be mistaken for mazes.
const LOOKALIKES: [Possibility; 3] = [
    Possibility {
        content: Content::AmazeingConfig,
        evidence: Evidence::Settings,
        recognises: |file| !file.is_named_mdl && amazeing::is_config(file.text),
    },
    Possibility {
        content: Content::Run,
        evidence: Evidence::NamedColumns,
        recognises: |file| run::recognises(file.text),
    },
    Possibility {
        content: Content::Scenarios,
        evidence: Evidence::NamedColumns,
        recognises: |file| scenarios::recognises(file.text),
    },
];

/// The format of a file that is not text, such as a picture.
pub(crate) fn recognise_bytes(bytes: &[u8]) -> Option<Format> {
    for &format in Format::ALL {
        if let Recogniser::Bytes(recognises) = format.spec().recogniser
            && recognises(bytes)
        {
            return Some(format);
        }
    }
    None
}

/// The strongest evidence wins, and among equals the earlier row of the table of formats.
pub fn recognise(text: &str, is_named_mdl: bool) -> Content {
    let file = Candidate { text, is_named_mdl };
    for possibility in ranked_possibilities() {
        if (possibility.recognises)(file) {
            return possibility.content;
        }
    }
    if is_named_mdl {
        Content::Maze(Format::Mdl)
    } else {
        Content::Unknown
    }
}

fn ranked_possibilities() -> Vec<Possibility> {
    let mut possibilities = Vec::new();
    for &format in Format::ALL {
        if let Recogniser::Text(evidence, recognises) = format.spec().recogniser {
            possibilities.push(Possibility {
                content: Content::Maze(format),
                evidence,
                recognises,
            });
        }
    }
    possibilities.extend(LOOKALIKES);
    possibilities.sort_by_key(|possibility| possibility.evidence);
    possibilities
}
