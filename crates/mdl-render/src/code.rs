//! A figure as text, as a Java field or as a Python statement.

use std::io::{self, Write};

use mdl_core::Cell;

use crate::{Figure, RenderError};

/// The type of a cell in code.
#[derive(Clone, Copy)]
pub enum Element {
    Int,
    Char,
    Boolean,
}

// The kinds of cell, which are indices into the lists of placeholders.
const PATH: u8 = 0;
const WALL: u8 = 1;
const VISITED: u8 = 2;
const POSITION: u8 = 3;

/// An element takes up to 8 bytes of the 64 KB that a Java method may have. This leaves half for
/// other fields.
const JAVA_LITERAL_ELEMENTS: u64 = 4096;
/// A Java string constant may have 65,535 bytes.
const JAVA_STRING_CELLS: usize = 60_000;
/// Python takes about a kilobyte of memory to compile each element of a literal.
const PYTHON_LITERAL_CELLS: u64 = 1 << 18;

/// What is written for each kind of cell.
type Values = [String; 4];

/// What is written before, between and after the cells of a row.
struct Punctuation {
    open: &'static str,
    between: &'static str,
    close: &'static str,
}

const TEXT_ROW: Punctuation = Punctuation {
    open: "",
    between: "",
    close: "\n",
};
const JAVA_ARRAY: Punctuation = Punctuation {
    open: "    {",
    between: ", ",
    close: "},\n",
};
const JAVA_STRING: Punctuation = Punctuation {
    open: "\n    \"",
    between: "",
    close: "\"",
};
const PYTHON_LIST: Punctuation = Punctuation {
    open: "    [",
    between: ", ",
    close: "],\n",
};
const PYTHON_STRING: Punctuation = Punctuation {
    open: "    \"",
    between: "",
    close: "\",\n",
};

pub fn write_text(figure: &Figure, out: &mut impl Write) -> io::Result<()> {
    let values = figure.look.placeholder_chars.map(String::from);
    write_rows(figure, &values, &TEXT_ROW, out)
}

pub fn write_java(
    figure: &Figure,
    element: Element,
    out: &mut impl Write,
) -> Result<(), RenderError> {
    let values = java_values(figure, element)?;
    let name = match element {
        Element::Int => "int",
        Element::Char => "char",
        Element::Boolean => "boolean",
    };
    // A row's own array takes about as much code as two elements.
    let elements = u64::from(figure.maze.rows()) * (u64::from(figure.maze.cols()) + 2);
    if elements <= JAVA_LITERAL_ELEMENTS {
        writeln!(out, "{name}[][] maze = {{")?;
        write_rows(figure, &values, &JAVA_ARRAY, out)?;
        writeln!(out, "}};")?;
    } else {
        write_java_decoder(figure, name, &values, out)?;
    }
    Ok(())
}

fn java_values(figure: &Figure, element: Element) -> Result<Values, RenderError> {
    let look = &figure.look;
    match element {
        Element::Int => Ok(look.placeholder_ints.map(|value| value.to_string())),
        Element::Boolean => Ok(["true", "false", "true", "true"].map(String::from)),
        Element::Char => {
            for character in look.placeholder_chars {
                if character.len_utf16() > 1 {
                    return Err(RenderError::NotAJavaChar(character));
                }
            }
            Ok(look.placeholder_chars.map(char_literal))
        }
    }
}

/// Writes a maze that is too large for a literal as strings of digits, and code to decode them.
fn write_java_decoder(
    figure: &Figure,
    name: &str,
    values: &Values,
    out: &mut impl Write,
) -> io::Result<()> {
    let rows = figure.maze.rows();
    let cols = figure.maze.cols();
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

    // Rows are joined with `+` while they fit in one constant. A comma starts the next constant.
    let digits = digits();
    let mut cells_in_string = 0;
    for row in cell_kinds(figure).chunks(cols as usize) {
        for piece in row.chunks(JAVA_STRING_CELLS) {
            if cells_in_string + piece.len() > JAVA_STRING_CELLS {
                cells_in_string = 0;
                write!(out, ",")?;
            } else if cells_in_string > 0 {
                write!(out, " +")?;
            }
            cells_in_string += piece.len();
            write_row(piece, &digits, &JAVA_STRING, out)?;
        }
    }
    writeln!(out, ");")
}

pub fn write_python(figure: &Figure, element: Element, out: &mut impl Write) -> io::Result<()> {
    let values = match element {
        Element::Int => figure.look.placeholder_ints.map(|value| value.to_string()),
        Element::Boolean => ["True", "False", "True", "True"].map(String::from),
        Element::Char => figure.look.placeholder_chars.map(char_literal),
    };
    if u64::from(figure.maze.rows()) * u64::from(figure.maze.cols()) <= PYTHON_LITERAL_CELLS {
        writeln!(out, "maze = [")?;
        write_rows(figure, &values, &PYTHON_LIST, out)?;
        return writeln!(out, "]");
    }
    let values = values.join(", ");
    writeln!(
        out,
        "maze = [[({values})[int(digit)] for digit in row] for row in ["
    )?;
    write_rows(figure, &digits(), &PYTHON_STRING, out)?;
    writeln!(out, "]]")
}

fn digits() -> Values {
    [PATH, WALL, VISITED, POSITION].map(|kind| kind.to_string())
}

/// In ASCII, so the file's encoding cannot matter. Both languages read it alike, up to U+FFFF.
fn char_literal(character: char) -> String {
    let code = u32::from(character);
    match character {
        '\'' | '\\' => format!("'\\{character}'"),
        ' '..='~' => format!("'{character}'"),
        // In octal, as Java would take `\u000a` for the end of the line.
        ..='\u{7f}' => format!("'\\{code:03o}'"),
        '\u{80}'..='\u{ffff}' => format!("'\\u{code:04x}'"),
        _ => format!("'\\U{code:08x}'"),
    }
}

fn write_rows(
    figure: &Figure,
    values: &Values,
    punctuation: &Punctuation,
    out: &mut impl Write,
) -> io::Result<()> {
    for row in cell_kinds(figure).chunks(figure.maze.cols() as usize) {
        write_row(row, values, punctuation, out)?;
    }
    Ok(())
}

fn write_row(
    row: &[u8],
    values: &Values,
    punctuation: &Punctuation,
    out: &mut impl Write,
) -> io::Result<()> {
    out.write_all(punctuation.open.as_bytes())?;
    for (col, &kind) in row.iter().enumerate() {
        if col > 0 && !punctuation.between.is_empty() {
            out.write_all(punctuation.between.as_bytes())?;
        }
        out.write_all(values[usize::from(kind)].as_bytes())?;
    }
    out.write_all(punctuation.close.as_bytes())
}

/// The kind of each cell, row after row.
fn cell_kinds(figure: &Figure) -> Vec<u8> {
    let maze = &figure.maze;
    let cols = maze.cols() as usize;
    let mut kinds = Vec::with_capacity(maze.rows() as usize * cols);
    for row in 0..maze.rows() {
        kinds.extend(maze.row(row).iter().map(|&id| {
            let is_open = maze.terrain(id).cost().is_some();
            if is_open { PATH } else { WALL }
        }));
    }

    let mut mark = |cell: Cell, kind| {
        if maze.is_open(cell) {
            kinds[cell.row as usize * cols + cell.col as usize] = kind;
        }
    };
    for trail in &figure.trails {
        for cell in trail.cells(maze) {
            mark(cell, VISITED);
        }
    }
    if let Some(cell) = figure.position {
        mark(cell, POSITION);
    }
    kinds
}
