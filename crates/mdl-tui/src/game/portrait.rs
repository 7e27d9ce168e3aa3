//! How the game's characters and scenery look.

use mdl_core::{ActorKind, Color};

use crate::tile::Tile;

pub const CURSOR_COLOR: Color = Color::rgb(0x00, 0x5f, 0xd7);
pub const CASTLE: Tile = Tile::labelled(Color::rgb(0xff, 0xd7, 0x00), ['/', '\\']);
pub const STRONG_WALL: Tile = Tile::filled(Color::rgb(0x87, 0x5f, 0x5f), ['▓'; 2]);

pub struct Portrait {
    pub tile: Tile,
    /// How the character moves, in a few words.
    pub rule: &'static str,
}

impl Portrait {
    pub fn of(kind: ActorKind) -> Self {
        match kind {
            ActorKind::Speedy => Self {
                tile: Tile::labelled(Color::rgb(0xff, 0x5f, 0x5f), ['S', 'p']),
                rule: "always fast",
            },
            ActorKind::Accelerator => Self {
                tile: Tile::labelled(Color::rgb(0xff, 0xaf, 0x5f), ['A', 'c']),
                rule: "gains speed",
            },
            ActorKind::Parkour => Self {
                tile: Tile::labelled(Color::rgb(0x5f, 0xd7, 0x87), ['P', 'a']),
                rule: "jumps walls",
            },
            ActorKind::Teleporter => Self {
                tile: Tile::labelled(Color::rgb(0xd7, 0x87, 0xff), ['T', 'e']),
                rule: "teleports",
            },
            // The scatterbrain. `ActorKind` is not exhaustive.
            _ => Self {
                tile: Tile::labelled(Color::rgb(0x5f, 0xd7, 0xff), ['S', 'c']),
                rule: "takes wrong turns",
            },
        }
    }
}
