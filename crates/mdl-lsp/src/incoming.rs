//! Makes sense of a message from the client, as far as that is possible.

use std::ops::Range;

use serde::Deserialize;
use serde_json::Value;
use tower_lsp::jsonrpc::{Error, Id, Request, Response};

const HIGH_SURROGATES: Range<u16> = 0xd800..0xdc00;
const LOW_SURROGATES: Range<u16> = 0xdc00..0xe000;
/// The length of an escape such as `\u00e9`.
const ESCAPE_LENGTH: usize = 6;

pub enum Incoming {
    /// A request or a notification.
    Call(Request),
    /// The answer to a request of ours.
    Answer(Response),
    /// The error to answer it with.
    Malformed(Response),
}

pub fn decode(body: &[u8]) -> Incoming {
    let mut fields = match parse_json(body) {
        Ok(Value::Object(fields)) => fields,
        Ok(_) => return Incoming::Malformed(invalid_request(Id::Null)),
        Err(_) => return Incoming::Malformed(Response::from_error(Id::Null, Error::parse_error())),
    };
    let id = match fields.get("id") {
        Some(id) => Id::deserialize(id).unwrap_or(Id::Null),
        None => Id::Null,
    };

    let has_outcome = fields.contains_key("result") || fields.contains_key("error");
    if has_outcome && !fields.contains_key("method") {
        // Whoever waits for a malformed answer gets an error in its place.
        let answer = serde_json::from_value(Value::Object(fields));
        return Incoming::Answer(answer.unwrap_or_else(|_| invalid_request(id)));
    }

    let Some(Value::String(method)) = fields.get("method") else {
        return Incoming::Malformed(invalid_request(id));
    };
    // tower-lsp refuses any `params` for a method that takes none, and some clients send them.
    if method == "shutdown" || fields.get("params") == Some(&Value::Null) {
        fields.remove("params");
    }
    match serde_json::from_value(Value::Object(fields)) {
        Ok(request) => Incoming::Call(request),
        Err(_) => Incoming::Malformed(invalid_request(id)),
    }
}

fn invalid_request(id: Id) -> Response {
    Response::from_error(id, Error::invalid_request())
}

/// An editor's buffer can hold invalid UTF-8, or half a surrogate pair. Dropping that change would
/// put the document out of step for good, so each becomes U+FFFD.
fn parse_json(body: &[u8]) -> serde_json::Result<Value> {
    if let Ok(message) = serde_json::from_slice(body) {
        return Ok(message);
    }
    let text = String::from_utf8_lossy(body);
    serde_json::from_str(&replace_lone_surrogates(&text))
}

fn replace_lone_surrogates(json: &str) -> String {
    let mut mended = String::new();
    let mut rest = json;
    while let Some(backslash) = rest.find('\\') {
        mended.push_str(&rest[..backslash]);
        rest = &rest[backslash..];

        let is_high = starts_with_escape_in(rest, HIGH_SURROGATES);
        let is_low = starts_with_escape_in(rest, LOW_SURROGATES);
        let is_pair = is_high && starts_with_escape_in(&rest[ESCAPE_LENGTH..], LOW_SURROGATES);
        if (is_high || is_low) && !is_pair {
            mended.push(char::REPLACEMENT_CHARACTER);
            rest = &rest[ESCAPE_LENGTH..];
            continue;
        }

        // Any other backslash takes the next character along, which may be a backslash too.
        let length = if is_pair {
            2 * ESCAPE_LENGTH
        } else {
            rest.ceil_char_boundary(2)
        };
        mended.push_str(&rest[..length]);
        rest = &rest[length..];
    }
    mended + rest
}

/// Whether the text starts with the `\u` escape of one of these UTF-16 units.
fn starts_with_escape_in(text: &str, units: Range<u16>) -> bool {
    let Some(escape) = text.get(..ESCAPE_LENGTH) else {
        return false;
    };
    let Some(digits) = escape.strip_prefix("\\u") else {
        return false;
    };
    u16::from_str_radix(digits, 16).is_ok_and(|unit| units.contains(&unit))
}

#[cfg(test)]
mod tests {
    use super::replace_lone_surrogates;

    #[test]
    fn only_lone_surrogates_are_replaced() {
        for whole in [r"\ud83d\udc2d", r"\\ud83d", r"\u00e9\n\é", r"\ud8", "\\"] {
            assert_eq!(replace_lone_surrogates(whole), whole);
        }
        assert_eq!(
            replace_lone_surrogates(r"\udc2d \ud83d\ud83d\udc2d \ud83d"),
            "\u{fffd} \u{fffd}\\ud83d\\udc2d \u{fffd}"
        );
    }
}
