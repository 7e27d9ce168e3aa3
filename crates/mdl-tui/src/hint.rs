//! The reminders of keys that screens show.

#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub key: &'static str,
    pub action: &'static str,
}

impl Hint {
    pub const fn new(key: &'static str, action: &'static str) -> Self {
        Self { key, action }
    }
}
