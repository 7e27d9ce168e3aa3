//! Cuts a text of moves into words, numbers and pauses, and notes which of them touch.

use mdl_core::Direction;
use mdl_syntax::text::{lines, quote};

use super::words::{self, Spelling};

/// These only part one move from the next.
const GAPS: &str = "*`\"'“”‘’[]{}/>–!\u{fe0f}";
/// No count reaches across these.
const PAUSES: &str = ",;.:|\n";
/// After a number, these make it that of an item in a list.
const ITEM_MARKS: [char; 4] = ['.', ')', ':', '|'];
/// Moves are written in one case. `Ed` and `Wes` are names.
const LONGEST_NAME: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Move(Direction, Spelling),
    Number(Number),
    /// Between two groups, such as `R3` and `D2`.
    Gap,
    Pause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: u32,
    pub is_in_brackets: bool,
    /// Whether it is written as in `2.` or `2:`, with more on its line.
    pub has_item_mark: bool,
}

/// It fails with the cause, if any part of the text is something else.
pub fn tokens(text: &str) -> Result<Vec<Token>, String> {
    let text = with_plain_arrows(&without_comments(text));
    let mut tokens = Vec::new();
    let mut is_in_brackets = false;
    let mut rest = without_entrance(text.trim());
    while let Some(first) = rest.chars().next() {
        let length_of =
            |is_part: fn(char) -> bool| rest.find(|symbol| !is_part(symbol)).unwrap_or(rest.len());
        let mut length = first.len_utf8();
        if first.is_alphabetic() {
            length = length_of(char::is_alphabetic);
            read_word(&rest[..length], &mut tokens)?;
        } else if first.is_ascii_digit() {
            length = length_of(|symbol| symbol.is_ascii_digit());
            tokens.push(Token::Number(Number {
                // Any count that is too large runs into a wall just the same.
                value: rest[..length].parse().unwrap_or(u32::MAX),
                is_in_brackets,
                has_item_mark: starts_with_item_mark(&rest[length..]),
            }));
        } else if let Some(direction) = words::direction_of_arrow(first) {
            tokens.push(Token::Move(direction, Spelling::Arrows));
        } else if PAUSES.contains(first) {
            tokens.push(Token::Pause);
        } else if first.is_whitespace() || GAPS.contains(first) {
            tokens.push(Token::Gap);
        } else if first == '(' || first == ')' {
            is_in_brackets = first == '(';
        } else if first != '-' && first != '×' {
            return Err(format!("{} is not a move", quote(&rest[..length])));
        }
        rest = &rest[length..];
    }
    Ok(tokens)
}

fn without_comments(text: &str) -> String {
    let is_comment = |line: &str| line.starts_with('#') || line.starts_with("//");
    let kept: Vec<&str> = lines(text)
        .map(|(line, _)| line.trim())
        .filter(|line| !is_comment(line))
        .collect();
    kept.join("\n")
}

/// Makes arrows of `^ v < >`. Among words or letters, `>` and `→` are what stands between moves.
fn with_plain_arrows(text: &str) -> String {
    let text = text.replace("->", " ").replace("=>", " ");
    let names_a_move = |word: &str| {
        let word = word.to_lowercase();
        !word.trim_matches('v').is_empty() && !words::is_filler(&word)
    };
    if text
        .split(|symbol: char| !symbol.is_alphabetic())
        .any(names_a_move)
    {
        return text.replace('→', " ");
    }
    let arrows = |word: &str| -> String {
        if words::is_filler(
            word.to_lowercase()
                .trim_matches(|symbol: char| !symbol.is_alphabetic()),
        ) {
            return word.into();
        }
        word.chars()
            .map(|symbol| words::arrow_of_sign(symbol).unwrap_or(symbol))
            .collect()
    };
    text.split_inclusive(char::is_whitespace)
        .map(arrows)
        .collect()
}

/// In `ed(3)r`, a path of MDL, the `e` is the entrance.
fn without_entrance(text: &str) -> &str {
    let is_of_path = |symbol: char| "lurd(); ".contains(symbol) || symbol.is_ascii_digit();
    match text.strip_prefix('e') {
        Some(path) if path.starts_with(['l', 'u', 'r', 'd']) && path.chars().all(is_of_path) => {
            path
        }
        _ => text,
    }
}

fn starts_with_item_mark(text: &str) -> bool {
    let is_blank =
        |symbol: char| symbol != '\n' && (symbol.is_whitespace() || GAPS.contains(symbol));
    match text.trim_start_matches(is_blank).strip_prefix(ITEM_MARKS) {
        Some(rest) => !matches!(
            rest.trim_start_matches(is_blank).chars().next(),
            None | Some('\n')
        ),
        None => false,
    }
}

fn read_word(written: &str, tokens: &mut Vec<Token>) -> Result<(), String> {
    let word = written.to_lowercase();
    if let Some(direction) = words::direction_of_word(&word) {
        tokens.push(Token::Move(direction, Spelling::Words));
        return Ok(());
    }
    if words::is_conjunction(&word) {
        tokens.push(Token::Pause);
    }
    if words::is_filler(&word) {
        return Ok(());
    }

    // `Dx3`
    let letters = written.strip_suffix(['x', 'X']).unwrap_or(written);
    let has_both_cases =
        letters.contains(char::is_uppercase) && letters.contains(char::is_lowercase);
    let not_a_move = || format!("{} is not a move", quote(written));
    if has_both_cases && letters.len() <= LONGEST_NAME {
        return Err(not_a_move());
    }
    let mut first_spelling = None;
    for letter in letters.chars() {
        let (direction, spelling) =
            words::direction_of_letter(letter.to_ascii_lowercase()).ok_or_else(not_a_move)?;
        if *first_spelling.get_or_insert(spelling) != spelling {
            return Err(not_a_move());
        }
        tokens.push(Token::Move(direction, spelling));
    }
    Ok(())
}
