//! Applies the settings that say how the maze is drawn.

use mdl_render::{Look, Sprite, SpriteError};
use mdl_syntax::Draft;
use mdl_syntax::code::Code;
use mdl_syntax::settings::Key;
use mdl_syntax::text::quote;
use mdl_syntax::value::Value;

use super::checker::Checker;
use super::options::SpriteLoader;

impl Checker<'_> {
    pub(super) fn look(&mut self, load: &mut SpriteLoader<'_>) -> Look {
        let mut look = Look {
            visited_sprite: self.sprite(Key::VisitedSprite, load),
            position_sprite: self.sprite(Key::PositionSprite, load),
            ..Look::default()
        };
        for &key in Key::ALL {
            if let Some(value) = self.settings.value(key) {
                apply(&mut look, key, value);
            }
        }
        look
    }

    fn sprite(&mut self, key: Key, load: &mut SpriteLoader<'_>) -> Option<Sprite> {
        let given = self.settings.last(key)?;
        let Value::Text(path) = given.value()? else {
            return None;
        };
        let error = match load(path) {
            Ok(sprite) => return Some(sprite),
            Err(error) => error,
        };
        let code = match error {
            SpriteError::TooLarge(..) => Code::TooLarge,
            _ => Code::MissingSprite,
        };
        self.report.add(code, given.value_location(), || {
            let what = given.name_of("the sprite");
            Draft::new(format!("cannot use {what} {}", quote(path))).label(error.to_string())
        });
        None
    }
}

fn apply(look: &mut Look, key: Key, value: &Value) {
    match (key, value) {
        (Key::Unit, &Value::Integer(unit)) => look.unit = unit,
        (Key::PathColor, &Value::Color(color)) => look.path_color = color,
        (Key::WallColor, &Value::Color(color)) => look.wall_color = color,
        (Key::PositionColor, &Value::Color(color)) => look.position_color = color,
        (Key::GridColor, &Value::Color(color)) => look.grid_color = color,
        (Key::ShowGrid, &Value::Choice(word)) => look.show_grid = word == "true",
        (Key::ShowIndices, &Value::Choice(word)) => look.show_indices = word == "true",
        (Key::Margin, &Value::Choice(word)) => look.margin = word == "true",
        (Key::ShowEndpoints, &Value::Choice(word)) => look.show_endpoints = word == "true",
        (Key::Style, &Value::Choice(word)) => look.thin = word == "thin",
        (Key::PlaceholderChar, &Value::Characters(characters)) => {
            look.placeholder_chars = characters
        }
        (Key::PlaceholderInt, &Value::Integers(integers)) => look.placeholder_ints = integers,
        _ => {}
    }
}
