//! The first pass over a text, which finds out which lines are what.

use mdl_syntax::allows::has_directive;
use mdl_syntax::code::Code;
use mdl_syntax::report::Report;
use mdl_syntax::tree::Item;
use mdl_syntax::{Draft, FileKind, Location, Source, Span};

use super::broken::BrokenLines;

/// The numbers of the lines of each kind.
#[derive(Default)]
pub(super) struct Outline<'a> {
    pub settings: Vec<u32>,
    pub rows: Vec<u32>,
    /// `v`, `vc` and `vs`.
    pub trails: Vec<u32>,
    pub path_count: usize,
    pub first_path: Option<u32>,
    pub first_statement: Option<u32>,
    /// Whether any comment may silence a diagnostic. Most texts are spared a second pass so.
    pub has_allows: bool,
    pub broken: BrokenLines<'a>,
}

impl<'a> Outline<'a> {
    /// It also reports the syntax errors.
    pub fn of(source: &'a Source, kind: FileKind, report: &mut Report) -> Self {
        let mut outline = Self::default();
        for (number, line) in source.numbered() {
            outline.has_allows |= has_directive(line);
            if line.item.is_statement() {
                if kind == FileKind::Config {
                    report.add(Code::StatementInConfig, line.code.on(number), || {
                        Draft::new("a config holds settings only")
                            .help("move statements to a `.maze` file".to_owned())
                    });
                    continue;
                }
                outline.first_statement.get_or_insert(number);
            }
            report.syntax(number, line);
            outline.broken.note(line);
            match line.item {
                Item::Blank | Item::Unknown => {}
                Item::Setting(_) => outline.settings.push(number),
                Item::Row(_) => outline.rows.push(number),
                Item::Trail(_) | Item::Chain(_) => outline.trails.push(number),
                Item::Path(_) => {
                    outline.first_path.get_or_insert(number);
                    outline.path_count += 1;
                }
            }
        }
        outline
    }
}

/// Where a diagnostic about the file as a whole goes.
pub(super) fn first_line(source: &Source) -> Location {
    Span::new(0, source.lines()[0].text.len()).on(0)
}
