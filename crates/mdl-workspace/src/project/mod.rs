//! A project: a folder with an `mdl.toml`.

mod error;
mod file;
mod lookup;
mod read;
mod settings;
mod values;

pub use self::error::ProjectError;
pub use self::file::schema;
pub use self::lookup::{ProjectChoice, Projects};
pub use self::read::{FILE_NAME, Project};
pub use self::settings::FileSettings;
