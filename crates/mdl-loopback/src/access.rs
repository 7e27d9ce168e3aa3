//! Decides which requests the server answers.
//!
//! Any site that the browser has open can send requests to this machine. So each request needs the
//! token, and one with a foreign `Host` (DNS rebinding) or `Origin` is refused.

use std::fmt;
use std::io;

use axum::http::{HeaderMap, header};

const LOOPBACK_NAMES: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

// The words of a refusal are fixed, so they tell a stranger nothing.
const FOREIGN_HOST: &str =
    "The preview answers only to the host names localhost, 127.0.0.1 and [::1], on any port.";
const FOREIGN_ORIGIN: &str =
    "The request comes from another site: its Origin differs from its Host.";
const WRONG_TOKEN: &str = "The URL lacks this preview's token. \
                           Open the whole URL that mdl printed when it last started.";

/// The secret that begins the path of every URL.
pub struct Token {
    hex: String,
}

impl Token {
    pub fn random() -> io::Result<Self> {
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|error| io::Error::other(error.to_string()))?;
        let hex = format!("{:032x}", u128::from_le_bytes(secret));
        Ok(Self { hex })
    }

    /// Every byte is compared, so the time taken does not tell how much of a guess was right.
    fn matches(&self, guess: &str) -> bool {
        let mut differing_bits = 0;
        for (guessed, actual) in guess.bytes().zip(self.hex.bytes()) {
            differing_bits |= guessed ^ actual;
        }
        guess.len() == self.hex.len() && differing_bits == 0
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.hex)
    }
}

/// The error says why the request is refused.
pub fn check(headers: &HeaderMap, token_in_url: &str, token: &Token) -> Result<(), &'static str> {
    let host = header_text(headers, header::HOST).unwrap_or_default();
    if !is_loopback(host) {
        return Err(FOREIGN_HOST);
    }
    if let Some(origin) = header_text(headers, header::ORIGIN)
        && origin.strip_prefix("http://") != Some(host)
    {
        return Err(FOREIGN_ORIGIN);
    }
    if !token.matches(token_in_url) {
        return Err(WRONG_TOKEN);
    }
    Ok(())
}

/// A header that is not text counts as empty, not as missing.
fn header_text(headers: &HeaderMap, name: header::HeaderName) -> Option<&str> {
    Some(headers.get(name)?.to_str().unwrap_or_default())
}

/// The port may be any, since a forwarded one differs from ours.
fn is_loopback(host: &str) -> bool {
    let name = match host.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => name,
        _ => host,
    };
    LOOPBACK_NAMES
        .iter()
        .any(|known| name.eq_ignore_ascii_case(known))
}
