//! A figure as text, as a Java field or as a Python statement.

use std::io::{self, Write};

use mdl_core::Cell;

use crate::Figure;
use crate::RenderError;

/// The type of a cell in code.
#[derive(Clone, Copy)]
pub enum Element {
    Int,
    Char,
    Boolean,
}

/// Places in the lists of placeholders.
const PATH: u8 = 0;
const WALL: u8 = 1;
const VISITED: u8 = 2;
const POSITION: u8 = 3;

/// An element takes up to 8 bytes of the 64 KB that a Java method may have. This leaves half for other fields.
const JAVA_LITERAL_ELEMENTS: u64 = 4096;
/// A Java string constant may have 65,535 bytes.
const JAVA_STRING_CELLS: usize = 60_000;
/// Python takes about a kilobyte of memory to compile each element of a literal.
const PYTHON_LITERAL_CELLS: u64 = 1 << 18;

pub fn write_text(figure: &Figure, out: &mut impl Write) -> io::Result<()> {
    let values = figure.look.placeholder_chars.map(String::from);
    for_each_row(figure, |row| write_row(row, &values, ["", "", "\n"], out))
}

pub fn write_java(
    figure: &Figure,
    element: Element,
    out: &mut impl Write,
) -> Result<(), RenderError> {
    let look = &figure.look;
    let (name, values) = match element {
        Element::Int => ("int", look.placeholder_ints.map(|value| value.to_string())),
        Element::Boolean => (
            "boolean",
            ["true", "false", "true", "true"].map(String::from),
        ),
        Element::Char => match look
            .placeholder_chars
            .iter()
            .find(|character| character.len_utf16() > 1)
        {
            Some(&character) => return Err(RenderError::NotAJavaChar(character)),
            None => ("char", look.placeholder_chars.map(char_literal)),
        },
    };
    let (rows, cols) = (figure.maze.rows(), figure.maze.cols());
    if u64::from(rows) * (u64::from(cols) + 2) <= JAVA_LITERAL_ELEMENTS {
        writeln!(out, "{name}[][] maze = {{")?;
        for_each_row(figure, |row| {
            write_row(row, &values, ["    {", ", ", "},\n"], out)
        })?;
        return Ok(writeln!(out, "}};")?);
    }
    let values = values.join(", ");
    write!(
        out,
        "{name}[][] maze = new Object() {{
    {name}[][] decode(String... parts) {{
        {name}[] values = {{{values}}};
        {name}[][] cells = new {name}[{rows}][{cols}];
        int count = 0;
        for (String part : parts) {{
            for (int i = 0; i < part.length(); i++, count++) {{
                cells[count / {cols}][count % {cols}] = values[part.charAt(i) - '0'];
            }}
        }}
        return cells;
    }}
}}.decode("
    )?;
    let (digits, mut in_string) = (digits(), 0);
    for_each_row(figure, |row| {
        row.chunks(JAVA_STRING_CELLS).try_for_each(|piece| {
            if in_string + piece.len() > JAVA_STRING_CELLS {
                in_string = 0;
                write!(out, ",")?;
            } else if in_string > 0 {
                write!(out, " +")?;
            }
            in_string += piece.len();
            write_row(piece, &digits, ["\n    \"", "", "\""], out)
        })
    })?;
    Ok(writeln!(out, ");")?)
}

pub fn write_python(figure: &Figure, element: Element, out: &mut impl Write) -> io::Result<()> {
    let values = match element {
        Element::Int => figure.look.placeholder_ints.map(|value| value.to_string()),
        Element::Boolean => ["True", "False", "True", "True"].map(String::from),
        Element::Char => figure.look.placeholder_chars.map(char_literal),
    };
    if u64::from(figure.maze.rows()) * u64::from(figure.maze.cols()) <= PYTHON_LITERAL_CELLS {
        writeln!(out, "maze = [")?;
        for_each_row(figure, |row| {
            write_row(row, &values, ["    [", ", ", "],\n"], out)
        })?;
        return writeln!(out, "]");
    }
    let digits = digits();
    writeln!(
        out,
        "maze = [[({})[int(digit)] for digit in row] for row in [",
        values.join(", ")
    )?;
    for_each_row(figure, |row| {
        write_row(row, &digits, ["    \"", "", "\",\n"], out)
    })?;
    writeln!(out, "]]")
}

fn digits() -> [String; 4] {
    [PATH, WALL, VISITED, POSITION].map(|kind| kind.to_string())
}

/// In ASCII, so the file's encoding cannot matter. Both languages read it alike, up to U+FFFF.
fn char_literal(character: char) -> String {
    match (character, u32::from(character)) {
        ('\'' | '\\', _) => format!("'\\{character}'"),
        (' '..='~', _) => format!("'{character}'"),
        // Java would take `\u000a` for the end of the line.
        (_, code @ ..0x80) => format!("'\\{code:03o}'"),
        (_, code @ ..=0xffff) => format!("'\\u{code:04x}'"),
        (_, code) => format!("'\\U{code:08x}'"),
    }
}

fn write_row(
    row: &[u8],
    values: &[String; 4],
    [open, between, close]: [&str; 3],
    out: &mut impl Write,
) -> io::Result<()> {
    out.write_all(open.as_bytes())?;
    for (col, &kind) in row.iter().enumerate() {
        if col > 0 && !between.is_empty() {
            out.write_all(between.as_bytes())?;
        }
        out.write_all(values[usize::from(kind)].as_bytes())?;
    }
    out.write_all(close.as_bytes())
}

/// Hands over each row as places in the lists of placeholders.
fn for_each_row(figure: &Figure, write: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
    let maze = &figure.maze;
    let plain = |&id| {
        if maze.terrain(id).cost().is_some() {
            PATH
        } else {
            WALL
        }
    };
    let mut kinds = Vec::with_capacity(maze.rows() as usize * maze.cols() as usize);
    (0..maze.rows()).for_each(|row| kinds.extend(maze.row(row).iter().map(plain)));
    let mut mark = |cell: Cell, kind| {
        if maze.is_open(cell) {
            kinds[cell.row as usize * maze.cols() as usize + cell.col as usize] = kind;
        }
    };
    figure
        .trails
        .iter()
        .flat_map(|trail| trail.cells(maze))
        .for_each(|cell| mark(cell, VISITED));
    figure
        .position
        .into_iter()
        .for_each(|cell| mark(cell, POSITION));
    kinds.chunks(maze.cols() as usize).try_for_each(write)
}
