//! Moves as people write them: `RRDD`, `r(3)d`, `E, E, S`, `3 right, then down` or `→→↓`.
//!
//! A number may repeat a move, number an item or state a total. Where its place does not settle
//! that, the answer is refused: a wrong grade is worse than none.

use mdl_core::{Direction, Moves};

use super::tokens::{Number, Token, tokens};
use super::words::{Spelling, diagonal};

/// Fewer counts than this may rise one by one by chance.
const FEWEST_NUMBERED_MOVES: usize = 4;
/// With fewer moves than this, a number at either end is no total, and `→` no joint.
const FEWEST_LISTED_MOVES: usize = 3;
const STRAY_NUMBER: &str = "it has a number that belongs to no single move";

/// So many steps in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub direction: Direction,
    pub steps: u32,
}

/// Tokens that touch, such as `r(3)d`.
type Group = Vec<Token>;
/// The groups between two pauses.
type Clause = Vec<Group>;

/// It fails with the cause.
pub fn read_moves(text: &str, moves: Moves) -> Result<Vec<Stride>, String> {
    let tokens = without_item_numbers(&tokens(text)?)?;
    check_one_spelling(&tokens)?;
    let mut clauses = clauses(&tokens);
    check_no_total(&clauses)?;
    check_no_joining_arrows(&clauses)?;
    if moves == Moves::Eight {
        join_diagonals(&mut clauses)?;
    }

    let mut strides = Vec::new();
    for clause in &clauses {
        read_clause(clause, &mut strides)?;
    }
    if strides.is_empty() {
        return Err("it has no moves".into());
    }
    // `1 down`, `2 down`, `3 right`, `4 down`
    let counts_up = strides
        .windows(2)
        .all(|pair| pair[1].steps.checked_sub(pair[0].steps) == Some(1));
    let starts_with_number = clauses[0][0].first().is_some_and(is_number);
    if counts_up && strides.len() >= FEWEST_NUMBERED_MOVES && starts_with_number {
        return Err("its numbers count up, so they may number the moves or repeat them".into());
    }
    Ok(strides)
}

fn is_number(token: &Token) -> bool {
    matches!(token, Token::Number(_))
}

fn is_move(token: &Token) -> bool {
    matches!(token, Token::Move(..))
}

/// Makes a pause of each number of a list. They must count up from 0 or 1.
fn without_item_numbers(tokens: &[Token]) -> Result<Vec<Token>, String> {
    let mut kept: Vec<Token> = Vec::new();
    let mut last_item: Option<u32> = None;
    let mut clause_has_move = false;
    for &token in tokens {
        let touches_move = kept.last().is_some_and(is_move);
        let mut token = token;
        if let Token::Number(Number {
            value,
            has_item_mark: true,
            ..
        }) = token
            && !touches_move
        {
            let is_next = last_item.is_some_and(|last| value.checked_sub(last) == Some(1));
            if is_next || (last_item.is_none() && !clause_has_move && value <= 1) {
                last_item = Some(value);
                token = Token::Pause;
            } else if !clause_has_move {
                return Err(STRAY_NUMBER.into());
            }
        }
        clause_has_move = is_move(&token) || (clause_has_move && token != Token::Pause);
        kept.push(token);
    }
    Ok(kept)
}

/// Else `S, down, right, E` would start with a step south, and `wasd` or any word pass for moves.
fn check_one_spelling(tokens: &[Token]) -> Result<(), String> {
    let mut spellings = tokens.iter().filter_map(|token| match token {
        Token::Move(_, spelling) => Some(*spelling),
        _ => None,
    });
    let Some(first) = spellings.next() else {
        return Ok(());
    };
    match spellings.find(|&other| other != first) {
        Some(other) => Err(format!("it mixes {} with {}", first.name(), other.name())),
        None => Ok(()),
    }
}

/// None is empty, and none has an empty group.
fn clauses(tokens: &[Token]) -> Vec<Clause> {
    let groups = |clause: &[Token]| -> Clause {
        let all = clause.split(|&token| token == Token::Gap);
        all.filter(|group| !group.is_empty())
            .map(Vec::from)
            .collect()
    };
    let all = tokens.split(|&token| token == Token::Pause).map(groups);
    all.filter(|clause| !clause.is_empty()).collect()
}

/// `D R D (3 steps)`
fn check_no_total(clauses: &[Clause]) -> Result<(), String> {
    let groups: Vec<&Group> = clauses.iter().flatten().collect();
    let all = || groups.iter().copied().flatten();
    let move_count = all().filter(|token| is_move(token)).count();
    let has_one_number = all().filter(|token| is_number(token)).count() == 1;
    let bracketed =
        |token: &&Token| matches!(token, Token::Number(number) if number.is_in_brackets);
    let has_one_in_brackets = all().filter(bracketed).count() == 1;
    for group in [groups.first(), groups.last()].into_iter().flatten() {
        if let [Token::Number(number)] = group[..]
            && move_count >= FEWEST_LISTED_MOVES
            && ((number.is_in_brackets && has_one_in_brackets)
                || (has_one_number && number.value as usize == move_count))
        {
            return Err(format!(
                "its {} may be a total, or may repeat one move",
                number.value
            ));
        }
    }
    Ok(())
}

/// `↓ → ↓ → → → ↓`
fn check_no_joining_arrows(clauses: &[Clause]) -> Result<(), String> {
    let arrow = [Token::Move(Direction::Right, Spelling::Arrows)];
    let is_joined = |clause: &Clause| {
        let has_enough = clause.len() % 2 == 1 && clause.len().div_ceil(2) >= FEWEST_LISTED_MOVES;
        has_enough
            && clause
                .iter()
                .skip(1)
                .step_by(2)
                .all(|group| *group == arrow)
    };
    if clauses.iter().any(is_joined) {
        return Err("every second arrow is `→`, which may be a move or only a joint".into());
    }
    Ok(())
}

/// Makes one move of `NE` and of `up-left`, unless some group has more than two moves.
fn join_diagonals(clauses: &mut [Clause]) -> Result<(), String> {
    let is_chain = |group: &Group| group.iter().filter(|token| is_move(token)).count() > 2;
    if clauses.iter().flatten().any(is_chain) {
        return Ok(());
    }
    let joined = |pair: &[Token]| match *pair {
        [Token::Move(one, spelling), Token::Move(other, _)] if spelling != Spelling::Arrows => {
            Some(Token::Move(diagonal(one, other)?, spelling))
        }
        _ => None,
    };
    let is_one_of_several = clauses.len() > 1;
    for clause in clauses {
        for group in clause.iter_mut() {
            let first = usize::from(is_number(&group[0]));
            if let Some(token) = group.get(first..first + 2).and_then(joined) {
                group.splice(first..first + 2, [token]);
            }
        }
        // `south east, north`
        let moves: Vec<Token> = clause.iter().flatten().copied().filter(is_move).collect();
        let numbers = clause
            .iter()
            .flatten()
            .filter(|token| is_number(token))
            .count();
        let is_of_words = matches!(moves.first(), Some(Token::Move(_, Spelling::Words)));
        if is_of_words
            && joined(&moves).is_some()
            && (numbers == 1 || (numbers == 0 && is_one_of_several))
        {
            return Err(
                "two of its words may be two moves or one diagonal; use a comma or a hyphen".into(),
            );
        }
    }
    Ok(())
}

/// A number that stands alone belongs to the single move beside it. In one clause, all such numbers
/// stand before their moves, or all after.
fn read_clause(clause: &[Group], strides: &mut Vec<Stride>) -> Result<(), String> {
    let counts_come_first = matches!(clause[0][..], [Token::Number(_)]);
    let mut rest = clause;
    while let [group, others @ ..] = rest {
        let next = others.first().map(Vec::as_slice).unwrap_or_default();
        let pair = match (&group[..], next) {
            (&[count @ Token::Number(_)], &[single @ Token::Move(..)]) if counts_come_first => {
                Some([single, count])
            }
            (&[single @ Token::Move(..)], &[count @ Token::Number(_)]) if !counts_come_first => {
                Some([single, count])
            }
            _ => None,
        };
        match pair {
            Some(pair) => {
                read_group(&pair, strides)?;
                rest = &others[1..];
            }
            None => {
                read_group(group, strides)?;
                rest = others;
            }
        }
    }
    Ok(())
}

/// `3R2D` or `R3D2`, as its first token says.
fn read_group(group: &[Token], strides: &mut Vec<Stride>) -> Result<(), String> {
    let counts_come_first = is_number(&group[0]);
    let mut rest = group;
    while !rest.is_empty() {
        let (direction, steps, taken) = match *rest {
            [Token::Number(count), Token::Move(direction, _), ..] if counts_come_first => {
                (direction, count.value, 2)
            }
            [Token::Move(direction, _), Token::Number(count), ..] if !counts_come_first => {
                (direction, count.value, 2)
            }
            [Token::Move(direction, _), ..] => (direction, 1, 1),
            _ => return Err(STRAY_NUMBER.into()),
        };
        strides.push(Stride { direction, steps });
        rest = &rest[taken..];
    }
    Ok(())
}
