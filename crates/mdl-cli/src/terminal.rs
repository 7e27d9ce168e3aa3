//! The standard streams: colour, escaping and closed pipes.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;

use anstream::AutoStream;
use anstream::stream::{AsLockedWrite, RawStream};
use clap::builder::styling::{AnsiColor, Style};
use mdl_syntax::{Severity, text};

use crate::failure::Failure;
use crate::progress;

pub const BOLD: Style = Style::new().bold();
pub const ERROR: Style = AnsiColor::Red.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub const NOTE: Style = AnsiColor::Cyan.on_default();
pub const ADDED: Style = AnsiColor::Green.on_default();
pub const REMOVED: Style = AnsiColor::Red.on_default();

pub fn style_of(severity: Severity) -> Style {
    match severity {
        Severity::Error => ERROR,
        Severity::Warning => WARNING,
        _ => NOTE.bold(),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Stdout,
    Stderr,
}

impl Stream {
    pub fn is_terminal(self) -> bool {
        static STDOUT: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
        static STDERR: LazyLock<bool> = LazyLock::new(|| io::stderr().is_terminal());
        match self {
            Self::Stdout => *STDOUT,
            Self::Stderr => *STDERR,
        }
    }

    pub fn has_color(self) -> bool {
        static IS_WANTED: LazyLock<bool> =
            LazyLock::new(|| !anstyle_query::no_color() && anstyle_query::term_supports_color());
        self.is_terminal() && *IS_WANTED
    }

    /// The text in this style, if the stream shows colour.
    pub fn paint(self, style: Style, text: impl Display) -> String {
        if self.has_color() {
            format!("{style}{text}{style:#}")
        } else {
            text.to_string()
        }
    }

    pub fn write(self, bytes: &[u8]) -> io::Result<()> {
        // Flushing would try again what a closed pipe left in the buffer, and fail a write of
        // nothing.
        if bytes.is_empty() {
            return Ok(());
        }
        match self {
            Self::Stdout => self.write_to(io::stdout(), bytes),
            // With stderr gone there is nowhere to complain, and the work can still be done.
            Self::Stderr => self.write_to(io::stderr(), bytes).or(Ok(())),
        }
    }

    fn write_to(self, raw: impl RawStream + AsLockedWrite, bytes: &[u8]) -> io::Result<()> {
        // A Windows console must be told to read ANSI codes, or have them translated. A file's
        // bytes pass as they are.
        let mut out = if self.is_terminal() {
            AutoStream::always(raw)
        } else {
            AutoStream::always_ansi(raw)
        };
        progress::suspend(|| out.write_all(bytes).and_then(|()| out.flush()))
    }
}

pub fn print(bytes: &[u8]) -> Result<(), Failure> {
    Stream::Stdout.write(bytes).or_else(forgive_closed_pipe)
}

pub fn print_error(text: &str) {
    Stream::Stderr.write(text.as_bytes()).ok();
}

pub fn error_line(failure: &Failure) -> String {
    let heading = match failure.code {
        Some(code) => format!("error[{}]", code.name()),
        None => "error".into(),
    };
    format!(
        "{}: {}\n",
        Stream::Stderr.paint(ERROR, heading),
        escape(&failure.message)
    )
}

/// A reader such as `head` may stop listening; any other failure of stdout loses a result.
pub fn forgive_closed_pipe(error: io::Error) -> Result<(), Failure> {
    if error.kind() == io::ErrorKind::BrokenPipe {
        Ok(())
    } else {
        Err(Failure::io("write", "to stdout", &error))
    }
}

/// One line of the user's text, with whatever would act on a terminal spelled out.
pub fn escape(line: &str) -> String {
    let mut escaped = String::with_capacity(line.len());
    for character in line.chars() {
        if character != '\t' && text::is_invisible(character) {
            escaped.extend(character.escape_unicode());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// The same for a whole text.
pub fn escape_lines(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (line, ending) in text::lines(text) {
        escaped += &escape(line);
        if !ending.is_empty() {
            escaped.push('\n');
        }
    }
    escaped
}
