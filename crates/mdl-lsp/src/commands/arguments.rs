//! Reads a command's arguments.

use base64::prelude::{BASE64_STANDARD, Engine};
use mdl_syntax::text::quote;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

use crate::failure::Failure;

/// The arguments that have not been read yet.
pub struct Arguments(std::vec::IntoIter<Value>);

impl Arguments {
    pub fn new(arguments: Vec<Value>) -> Self {
        Self(arguments.into_iter())
    }

    pub fn uri(&mut self) -> Result<Url, Failure> {
        if let Some(Value::String(text)) = self.0.next()
            && let Ok(uri) = Url::parse(&text)
        {
            return Ok(uri);
        }
        Err(Failure::invalid_arguments(
            "The first argument must be a document's URI.",
        ))
    }

    /// A missing argument counts as an object without keys.
    pub fn options<T: DeserializeOwned>(&mut self) -> Result<T, Failure> {
        let options = match self.0.next() {
            None | Some(Value::Null) => json!({}),
            // Lua writes an empty table as an empty list.
            Some(Value::Array(items)) if items.is_empty() => json!({}),
            Some(object @ Value::Object(_)) => object,
            Some(_) => return Err(Failure::invalid_arguments("The options must be an object.")),
        };
        T::deserialize(&options).map_err(|error| {
            Failure::invalid_arguments(match invalid_key::<T>(&options) {
                Some(key) => format!("The option {} is invalid: {error}", quote(key)),
                None => format!("The options are invalid: {error}"),
            })
        })
    }
}

/// The first key that is refused on its own. serde's errors do not name it.
fn invalid_key<T: DeserializeOwned>(options: &Value) -> Option<&str> {
    for (key, value) in options.as_object()? {
        if let Err(error) = T::deserialize(json!({ key: value }))
            && !error.to_string().starts_with("missing field")
        {
            return Some(key);
        }
    }
    None
}

/// The choice that an option names, if the option was given. `find` fails with a hint.
pub fn choice<T>(
    kind: &str,
    name: Option<String>,
    find: fn(&str) -> Result<T, String>,
) -> Result<Option<T>, Failure> {
    let Some(name) = name else {
        return Ok(None);
    };
    match find(&name) {
        Ok(choice) => Ok(Some(choice)),
        Err(hint) => Err(Failure::invalid_arguments(format!(
            "There is no {kind} {}; {hint}",
            quote(&name)
        ))),
    }
}

/// The bytes of the option `data`.
pub fn data(base64: &str) -> Result<Vec<u8>, Failure> {
    BASE64_STANDARD.decode(base64).map_err(|error| {
        Failure::invalid_arguments(format!("The option `data` is not base64: {error}"))
    })
}
