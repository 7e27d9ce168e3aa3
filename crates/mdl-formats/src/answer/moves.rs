//! Moves as people write them: `RRDD`, `r(3)d`, `E, E, S`, `3 right, then down` or `→→↓`.

use mdl_core::{Direction, Moves};
use mdl_syntax::text::{lines, quote};

use super::words::{self, Alphabet};

/// These only part one move from the next.
const PUNCTUATION: &str = ":-–>*`\"'“”‘’()[]{}|/×!\u{fe0f}";
/// These also part a move from the next one's count.
const PAUSES: [&str; 6] = [",", ";", ".", "\n", "then", "and"];

/// Fewer counts than this may rise one by one by chance.
const FEWEST_NUMBERED_MOVES: usize = 4;

/// So many steps in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub direction: Direction,
    pub steps: u32,
}

#[derive(Clone, Copy)]
enum Token {
    Move(Direction),
    Count(u32),
    /// A comma, a line's end or the like. No count reaches across it.
    Pause,
}

/// It fails with the cause, if any part of the text is something else.
pub fn read_moves(text: &str, moves: Moves) -> Result<Vec<Stride>, String> {
    let text = with_plain_arrows(&without_margins(text).to_lowercase())?;
    let pieces = pieces(&text, moves);
    let mut reader = Tokens {
        tokens: Vec::new(),
        alphabet: None,
        pairs_are_diagonal: moves == Moves::Eight && has_short_pieces(&pieces),
    };
    let is_mdl_path = text
        .chars()
        .all(|symbol| "elurd".contains(symbol) || !symbol.is_alphabetic())
        && text.contains(['l', 'u', 'r', 'd']);
    let first = pieces.iter().position(|&piece| piece != "\n");
    for (index, mut piece) in pieces.into_iter().enumerate() {
        // In `ed(3)r`, the `e` is the entrance.
        if Some(index) == first && is_mdl_path {
            piece = piece.strip_prefix('e').unwrap_or(piece);
        }
        reader.read(piece)?;
    }
    let mut strides = Vec::new();
    for clause in reader.tokens.split(|token| matches!(token, Token::Pause)) {
        strides.extend(strides_of(clause)?);
    }
    if strides.is_empty() {
        return Err("it has no moves".into());
    }
    // `1 down`, `2 down`, `3 right`, `4 down`
    let counts_up = strides
        .windows(2)
        .all(|pair| pair[1].steps.checked_sub(pair[0].steps) == Some(1));
    if counts_up
        && strides.len() >= FEWEST_NUMBERED_MOVES
        && text.trim_start().starts_with(['0', '1'])
    {
        return Err("its numbers count up, so they may number the moves or repeat them".into());
    }
    Ok(strides)
}

/// Without comment lines, the edges of a Markdown fence, and the numbers of a list.
fn without_margins(text: &str) -> String {
    let mut kept = String::new();
    for (line, _) in lines(text) {
        let line = line.trim();
        let is_fence = line.starts_with("```") && !line[3..].contains('`');
        if is_fence || line.starts_with('#') || line.starts_with("//") {
            continue;
        }
        let after_label = line
            .strip_prefix("Step ")
            .or(line.strip_prefix("step "))
            .unwrap_or(line);
        let after_number = after_label.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        match after_number.strip_prefix(['.', ')', ':']) {
            Some(item) if after_number.len() < after_label.len() => kept += item,
            _ => kept += line,
        }
        kept.push('\n');
    }
    kept
}

/// Makes arrows of `^ v < >`. Among words or letters, `>` and `→` are what stands between moves.
fn with_plain_arrows(text: &str) -> Result<String, String> {
    let has_letters = text.contains(|symbol: char| symbol.is_alphabetic() && symbol != 'v');
    if !has_letters {
        let arrow = |symbol| words::arrow_of_sign(symbol).unwrap_or(symbol);
        return Ok(text.chars().map(arrow).collect());
    }
    let is_other_arrow = |symbol| symbol != '→' && words::direction_of_arrow(symbol).is_some();
    let names_a_move = pieces(text, Moves::Four)
        .iter()
        .any(|piece| piece.starts_with(char::is_alphabetic) && !words::is_filler(piece));
    match (names_a_move, text.contains(is_other_arrow)) {
        (true, true) => Err("it mixes arrows with words or letters".into()),
        (true, false) => Ok(text.replace('→', " ")),
        (false, _) => Ok(text.into()),
    }
}

/// Each word, each number, and each other symbol that is not punctuation.
fn pieces(text: &str, moves: Moves) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let length = if first.is_alphabetic() {
            word_length(rest, moves)
        } else if first.is_ascii_digit() {
            rest.find(|symbol: char| !symbol.is_ascii_digit())
                .unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        if first == '\n' || !(first.is_whitespace() || PUNCTUATION.contains(first)) {
            pieces.push(&rest[..length]);
        }
        rest = &rest[length..];
    }
    pieces
}

/// With 8 moves `north-east` is one word, but `down-down-right` is three.
fn word_length(text: &str, moves: Moves) -> usize {
    let plain = text
        .find(|symbol: char| !symbol.is_alphabetic())
        .unwrap_or(text.len());
    let longest_diagonal = &text[..text.floor_char_boundary("north-east-".len())];
    let is_inside = |symbol: char| symbol.is_alphabetic() || symbol == '-';
    let joined = longest_diagonal
        .split(|symbol| !is_inside(symbol))
        .next()
        .unwrap_or_default();
    if moves == Moves::Eight && joined.len() > plain && words::direction_of_word(joined).is_some() {
        return joined.len();
    }
    plain
}

/// Whether letters stand in ones and twos, as in `NE, E, SE`.
fn has_short_pieces(pieces: &[&str]) -> bool {
    let is_long_run = |piece: &&str| {
        piece.len() > 2
            && piece
                .chars()
                .all(|letter| words::direction_of_letter(letter).is_some())
    };
    !pieces.iter().any(is_long_run)
}

struct Tokens {
    tokens: Vec<Token>,
    alphabet: Option<Alphabet>,
    pairs_are_diagonal: bool,
}

impl Tokens {
    fn read(&mut self, piece: &str) -> Result<(), String> {
        let arrow = piece.chars().next().and_then(words::direction_of_arrow);
        if PAUSES.contains(&piece) {
            self.tokens.push(Token::Pause);
        } else if let Some(direction) = words::direction_of_word(piece).or(arrow) {
            self.tokens.push(Token::Move(direction));
        } else if piece.starts_with(|symbol: char| symbol.is_ascii_digit()) {
            // Any count that is too large runs into a wall just the same.
            self.tokens
                .push(Token::Count(piece.parse().unwrap_or(u32::MAX)));
        } else if !words::is_filler(piece) {
            // `Dx3`
            self.read_letters(piece.strip_suffix('x').unwrap_or(piece))
                .ok_or_else(|| format!("{} is not a move", quote(piece)))?;
        }
        Ok(())
    }

    fn read_letters(&mut self, letters: &str) -> Option<()> {
        let mut directions = Vec::new();
        for letter in letters.chars() {
            let (direction, alphabet) = words::direction_of_letter(letter)?;
            if *self.alphabet.get_or_insert(alphabet) != alphabet {
                return None;
            }
            directions.push(direction);
        }
        if self.pairs_are_diagonal
            && let [one, other] = directions[..]
            && let Some(diagonal) = words::diagonal(one, other)
        {
            directions = vec![diagonal];
        }
        self.tokens.extend(directions.into_iter().map(Token::Move));
        Some(())
    }
}

/// Gives each count to its move. In one clause they all stand before their moves, or all after.
fn strides_of(tokens: &[Token]) -> Result<Vec<Stride>, String> {
    let counts_come_first = matches!(tokens.first(), Some(Token::Count(_)));
    let mut strides = Vec::new();
    let mut rest = tokens;
    while !rest.is_empty() {
        let (direction, steps, taken) = match *rest {
            [Token::Count(steps), Token::Move(direction), ..] if counts_come_first => {
                (direction, steps, 2)
            }
            [Token::Move(direction), Token::Count(steps), ..] if !counts_come_first => {
                (direction, steps, 2)
            }
            [Token::Move(direction), ..] => (direction, 1, 1),
            _ => return Err("it has a number that belongs to no move".into()),
        };
        strides.push(Stride { direction, steps });
        rest = &rest[taken..];
    }
    Ok(strides)
}
