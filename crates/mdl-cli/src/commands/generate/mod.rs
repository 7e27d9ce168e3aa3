mod header;
mod plan;
mod recipe;

use std::path::PathBuf;

use mdl_core::{Carving, seed_from_text};
use mdl_files::Oversized;
use mdl_formats::internal::count;
use mdl_syntax::encoding::MAX_SOURCE_BYTES;
use mdl_syntax::text::{list, nearest, plural};

use self::plan::Job;
pub use self::plan::fresh_seed;
use self::recipe::Product;
pub use self::recipe::Recipe;
use crate::outcome::{Failure, Outcome, Status, Tally};
use crate::output::{self, Kind};
use crate::progress;
use crate::report::{Format, Reporter};
use crate::{batch, terminal};

#[derive(Debug, Default, clap::Args)]
#[command(after_help = "\
Examples:
  mdl generate -o maze.png                         A maze of 21 by 21 cells
  mdl generate --size 20,30 --algorithm wilson --seed 42
  mdl generate maze.config one.maze two.maze       Two mazes with the config's settings
  mdl generate config.txt                          An A-Maze-ing maze, in its OUTPUT_FILE
  mdl generate --count 30 --out-dir class          class/maze01.maze to class/maze30.maze")]
pub struct Args {
    /// An MDL or A-Maze-ing config, or - for stdin
    config: Option<PathBuf>,
    /// Write a maze to each, in the format of its extension (.maze if it has none); - is stdout
    #[arg(value_name = "OUT", conflicts_with_all = ["count", "out_dir"])]
    outputs: Vec<PathBuf>,
    /// An OUT that needs no config before it; may be repeated
    #[arg(short, long, value_name = "OUT", conflicts_with_all = ["count", "out_dir"])]
    output: Vec<PathBuf>,
    /// What to write: a maze format such as mdl, mdl-paths or hex, or an output mode such as png or text
    #[arg(long, value_name = "FORMAT", value_parser = crate::conversion::parse_kind)]
    to: Option<Kind>,
    /// Rows and columns: cells from 3,3, or rooms for A-Maze-ing, hex and micromouse [default: 21,21 cells]
    #[arg(long, value_name = "R,C", value_parser = parse_size)]
    size: Option<(u32, u32)>,
    #[arg(long, value_name = "NAME", value_parser = parse_algorithm)]
    #[arg(help = format!("{} [default: {}]", algorithm_names(), Carving::default().name()))]
    algorithm: Option<Carving>,
    /// A number or a word; the same seed gives the same maze, and a batch counts up from it
    #[arg(long, allow_negative_numbers = true, value_parser = |text: &str| Ok::<_, String>(seed_from_text(text)))]
    seed: Option<u64>,
    /// Wait for `wilson` on a very long maze, which can take minutes or more
    #[arg(long)]
    allow_slow: bool,
    /// Open this share of the dead ends into loops
    #[arg(long, value_name = "PERCENT", value_parser = parse_percent)]
    loops: Option<u32>,
    /// Pixels per cell in a picture
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    unit: Option<u32>,
    /// Write this many mazes: maze01.maze, maze02.maze, ...
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: Option<u32>,
    /// The folder for --count [default: .]
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out_dir: Option<PathBuf>,
}

fn parse_size(text: &str) -> Result<(u32, u32), &'static str> {
    let (rows, cols) = text.split_once([',', 'x', 'X']).unwrap_or((text, text));
    let length = |text: &str| count(text.trim()).filter(|&length| length > 0);
    length(rows).zip(length(cols)).ok_or("give rows and columns, such as `21,31`")
}

fn parse_percent(text: &str) -> Result<u32, &'static str> {
    let percent = text.strip_suffix('%').unwrap_or(text).trim().parse().ok();
    percent.filter(|&percent| percent <= 100).ok_or("give a whole percentage from 0 to 100, such as `10` or `10%`")
}

fn parse_algorithm(name: &str) -> Result<Carving, String> {
    Carving::from_name(name).ok_or_else(|| match nearest(name, Carving::ALL.iter().map(|carving| carving.name())) {
        Some(guess) => format!("did you mean `{guess}`?"),
        None => format!("choose {}", algorithm_names()),
    })
}

fn algorithm_names() -> String {
    list(Carving::ALL.iter().map(|carving| carving.name()), "or")
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let _progress = progress::show("Generating");
    let reporter = Reporter::aside(Format::Human, true);
    let (checked, recipe) = Recipe::read(args, &reporter)?;
    terminal::print_error(&(checked.report + &checked.stderr));
    let Some(recipe) = recipe else { return Ok(checked.tally.status) };
    let jobs = plan::jobs(args, &recipe)?;
    let summary = |tally: &Tally| match jobs.len() {
        1 => String::new(),
        all => format!("Generated {} of {}", tally.done, plural(all, "maze")),
    };
    Ok(batch::run(&jobs, &reporter, |job| generate(args, &recipe, job).unwrap_or_else(Outcome::from), summary))
}

fn generate(
    args: &Args,
    recipe: &Recipe,
    Job { destination, kind, seed, is_first_of_kind }: &Job,
) -> Result<Outcome, Failure> {
    let name = destination.path().map_or("a maze".into(), |path| path.display().to_string());
    let mut product = recipe.make(*seed, *kind).map_err(|failure| failure.within(format!("cannot generate {name}")))?;
    match (&mut product, args.unit) {
        (Product::Rendered(figure, _), Some(unit)) => figure.set_unit(unit),
        (Product::Text(text, _), _) if text.len() as u64 > MAX_SOURCE_BYTES => {
            return Err(Failure::too_large(format!("cannot generate {name}: {Oversized}")));
        }
        _ => {}
    }
    destination.write(|out| product.write(out))?;
    let mut outcome = Outcome { tally: Tally { done: 1, ..Tally::default() }, ..Outcome::default() };
    product.note().filter(|_| *is_first_of_kind).inspect(|note| outcome.note(note));
    if args.to.is_none() && recipe.output_file().is_none() {
        output::note_unknown_extension(destination.path(), *kind, &mut outcome);
    }
    outcome.stderr += &format!("Generated {} with seed {seed}\n", terminal::escape(&name));
    Ok(outcome)
}
