//! Parses the data in JSON, and in a literal of Python, JavaScript, Java, C and their like.
//!
//! One lenient grammar serves all: any bracket opens a list, commas are optional, and a word before
//! a bracket is a type.

use super::symbols;

const DEEPEST: usize = 12;
/// A longer list of numbers or pairs is no part of a maze, and is not kept.
const MOST_LOOSE_ITEMS: usize = 64;

pub struct Item {
    /// The name before `:` or `=`, or nothing.
    pub name: String,
    pub line: usize,
    pub value: Value,
}

pub enum Value {
    /// What could be one cell.
    Symbol(char),
    Number(usize),
    Text(String),
    /// A list of nothing but symbols.
    Row(String),
    List(Vec<Item>),
    Other,
}

impl Value {
    pub fn number(&self) -> Option<usize> {
        match *self {
            Self::Number(number) => Some(number),
            Self::Symbol(digit) => digit.to_digit(10).map(|digit| digit as usize),
            _ => None,
        }
    }

    pub fn items(&self) -> &[Item] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    /// The first field that has one of these names.
    pub fn field(&self, names: &[&str]) -> Option<&Value> {
        let is_named = |item: &&Item| {
            names
                .iter()
                .any(|name| item.name.eq_ignore_ascii_case(name))
        };
        self.items().iter().find(is_named).map(|item| &item.value)
    }
}

/// The file's assignments and bare values, unless it is mostly comments or holds other code.
pub fn parse(text: &str) -> Option<Value> {
    const FREE_COMMENT_BYTES: usize = 600;
    let mut parser = Parser {
        rest: text,
        line: 0,
        comment_bytes: 0,
        loose_words: 0,
    };
    let value = parser.list(None, 0)?;
    if parser.comment_bytes > FREE_COMMENT_BYTES.max(text.len() / 2) {
        return None;
    }
    Some(value)
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
    comment_bytes: usize,
    /// Types, keywords and signs outside all brackets.
    loose_words: usize,
}

/// The items of a list so far. A row of symbols takes a byte or so a cell.
#[derive(Default)]
struct Items {
    row: String,
    items: Vec<Item>,
    is_dropped: bool,
}

impl Items {
    fn push(&mut self, item: Item) {
        if let Value::Symbol(symbol) = item.value
            && item.name.is_empty()
            && self.items.is_empty()
        {
            self.row.push(symbol);
            return;
        }
        let is_loose = match &item.value {
            Value::Row(row) => row.len() < 3,
            Value::List(items) => items
                .iter()
                .all(|inner| inner.name.is_empty() && inner.value.number().is_some()),
            Value::Text(_) => false,
            _ => true,
        };
        self.is_dropped |= is_loose && self.items.len() + self.row.len() > MOST_LOOSE_ITEMS;
        if self.is_dropped {
            return;
        }
        let earlier = self.row.drain(..).map(|symbol| Item {
            name: String::new(),
            line: item.line,
            value: Value::Symbol(symbol),
        });
        self.items.extend(earlier);
        self.items.push(item);
    }

    fn finish(mut self) -> Value {
        if self.is_dropped {
            Value::Other
        } else if self.items.is_empty() {
            Value::Row(self.row)
        } else {
            self.items.shrink_to_fit();
            Value::List(self.items)
        }
    }
}

impl<'a> Parser<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(
            self.rest
                .find(|symbol| !is_wanted(symbol))
                .unwrap_or(self.rest.len()),
        )
    }

    fn skip_blanks(&mut self) {
        loop {
            self.take_while(char::is_whitespace);
            let end = match self.rest.as_bytes() {
                [b'/', b'*', ..] => "*/",
                [b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => "\n",
                _ => return,
            };
            let length = self
                .rest
                .find(end)
                .map_or(self.rest.len(), |start| start + end.len());
            self.comment_bytes += self.take(length).len();
        }
    }

    /// The items up to `close`, or to the end of the text.
    fn list(&mut self, close: Option<char>, depth: usize) -> Option<Value> {
        const MOST_LOOSE_WORDS: usize = 40;
        let mut items = Items::default();
        let mut name = String::new();
        loop {
            self.skip_blanks();
            let next = self.rest.chars().next();
            if next == close {
                self.take(next.map_or(0, char::len_utf8));
                return Some(items.finish());
            }
            if matches!(next?, ',' | ';' | '+' | '\\') {
                self.take(1);
                continue;
            }
            let line = self.line;
            let before = self.rest;
            let value = self.value(depth)?;
            let written = &before[..before.len() - self.rest.len()];
            self.skip_blanks();
            if self.rest.starts_with([':', '=']) {
                self.take_while(|sign| matches!(sign, ':' | '=' | '>'));
                name = written.trim_matches(['"', '\'']).chars().take(64).collect();
                continue;
            }
            let is_word = written
                .starts_with(|first: char| first.is_alphabetic() || "_$<>&*".contains(first));
            let is_type = is_word
                && (written == "new"
                    || self.rest.starts_with(['(', '{'])
                    || self.rest.starts_with("[]")
                    || written.ends_with('!'));
            let is_size = depth == 0 && matches!(&value, Value::Row(row) if row.len() < 2);
            if depth == 0 && (is_word || is_size) {
                self.loose_words += 1;
                let is_logic =
                    ["def", "for", "while", "if", "function", "return", "fn"].contains(&written);
                if is_logic || self.loose_words > MOST_LOOSE_WORDS {
                    return None;
                }
            } else if !is_type && written != "[]" {
                items.push(Item {
                    name: std::mem::take(&mut name),
                    line,
                    value,
                });
            }
            if depth == 0 && (items.is_dropped || items.row.len() > MOST_LOOSE_ITEMS) {
                return None;
            }
        }
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        let close = match self.rest.chars().next()? {
            '[' => ']',
            '{' => '}',
            '(' => ')',
            '"' | '\'' | '`' => return self.string(),
            _ => return self.word(),
        };
        if depth == DEEPEST {
            return None;
        }
        self.take(1);
        match self.list(Some(close), depth + 1)? {
            // A call such as `array([...], dtype=int)` or `list("# #")` stands for its argument.
            Value::List(mut items)
                if close == ')'
                    && items[1..].iter().all(|item| !item.name.is_empty())
                    && items[0].name.is_empty() =>
            {
                Some(items.swap_remove(0).value)
            }
            value => Some(value),
        }
    }

    fn word(&mut self) -> Option<Value> {
        let word =
            self.take_while(|symbol| symbol.is_alphanumeric() || "_.-!$<>&*".contains(symbol));
        if word.is_empty() {
            return None;
        }
        if let Some(symbol) = symbols::from_value(word) {
            return Some(Value::Symbol(symbol));
        }
        Some(word.parse().map_or(Value::Other, Value::Number))
    }

    fn string(&mut self) -> Option<Value> {
        let is_triple = self.rest.starts_with("\"\"\"") || self.rest.starts_with("'''");
        let quote = self.take(if is_triple { 3 } else { 1 });
        let mut text = String::new();
        loop {
            text += self.take_while(|symbol| symbol != '\\' && !quote.starts_with(symbol));
            if self.rest.starts_with(quote) {
                self.take(quote.len());
                break;
            }
            match self.take(self.rest.chars().next()?.len_utf8()) {
                "\\" => text.extend(self.escape()?),
                lone_quote => text += lone_quote,
            }
        }
        match symbols::from_value(&text) {
            Some(symbol) if text != "255" => Some(Value::Symbol(symbol)),
            _ => Some(Value::Text(text)),
        }
    }

    /// What follows a backslash. Before a line's end it stands for nothing.
    fn escape(&mut self) -> Option<Option<char>> {
        let first = self.rest.chars().next()?;
        let (radix, digits) = match first {
            'u' => (16, 1..5),
            'U' => (16, 1..9),
            'x' => (16, 1..3),
            '0'..='7' => (8, 0..3),
            _ => {
                self.take(first.len_utf8());
                return Some(match first {
                    '\n' | '\r' | 'r' => None,
                    'n' => Some('\n'),
                    't' => Some('\t'),
                    other => Some(other),
                });
            }
        };
        let code = u32::from_str_radix(self.rest.get(digits.clone())?, radix).ok()?;
        self.take(digits.end);
        Some(Some(char::from_u32(code)?))
    }
}
