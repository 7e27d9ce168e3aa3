//! Tells prose from the letters of a drawing.

/// A word has this many different letters. The marks in art, such as `Sxxx`, have fewer.
const LETTERS_IN_A_WORD: usize = 3;

pub fn has_word(text: &str) -> bool {
    has_word_without(text, &[])
}

/// The same, without counting these letters.
pub fn has_word_without(text: &str, drawn_letters: &[char]) -> bool {
    let mut letters = Vec::new();
    for symbol in text.chars() {
        if !symbol.is_alphabetic() {
            letters.clear();
        } else if !letters.contains(&symbol) && !drawn_letters.contains(&symbol) {
            letters.push(symbol);
        }
        if letters.len() == LETTERS_IN_A_WORD {
            return true;
        }
    }
    false
}
