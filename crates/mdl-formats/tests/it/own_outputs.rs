//! What `mdl` draws or writes as code, it reads back.

use mdl_compiler::{Figure, OutputMode};
use mdl_core::internal::{Random, all_cells};
use mdl_core::{Carving, Generator, Maze};
use mdl_formats::{Format, read, write};
use mdl_render::FigureParts;

fn random_maze(random: &mut Random) -> Maze {
    let [rows, cols] = [(); 2].map(|()| 2 * random.below(7) as u32 + 9);
    let carving = Carving::ALL[random.below(Carving::ALL.len())];
    let generator = Generator::new(rows, cols).with_algorithm(carving);
    generator
        .with_seed(random.below(1000) as u64)
        .generate()
        .unwrap()
}

/// How the file differs from the maze, if it does.
fn fault(maze: &Maze, file: &[u8]) -> Option<String> {
    let copy = match read(file) {
        Ok(copy) => copy.maze().clone(),
        Err(error) => return Some(format!("refused: {error}")),
    };
    let is_same = (copy.rows(), copy.cols()) == (maze.rows(), maze.cols())
        && all_cells(maze).all(|cell| copy.is_open(cell) == maze.is_open(cell));
    (!is_same).then(|| format!("misread as {}x{}", copy.rows(), copy.cols()))
}

#[test]
fn every_text_code_and_picture_output_is_read_back() {
    let mut faults = Vec::new();
    for seed in 0..10 {
        let mut random = Random::new(seed);
        let maze = random_maze(&mut random);
        let mut figure = Figure::new(maze.clone());
        let unit = 8 + random.below(18) as u32;
        figure.set_unit(unit);
        figure.look_mut().thin = seed % 4 == 1;
        figure.look_mut().show_grid = seed % 2 == 0;
        figure.look_mut().show_indices = seed % 3 != 2;
        figure.look_mut().show_endpoints = unit >= 12 && seed % 8 > 3;
        for &mode in OutputMode::ALL {
            // A PDF is not read, and these two are second names.
            if matches!(mode, OutputMode::Pdf | OutputMode::Jpeg | OutputMode::Tiff) {
                continue;
            }
            let mut file = Vec::new();
            figure.write(mode, &mut file).unwrap();
            if let Some(fault) = fault(&maze, &file) {
                faults.push(format!(
                    "seed {seed}, unit {unit}, {}: {fault}",
                    mode.name()
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn art_is_read_back_with_its_ends() {
    for seed in 0..40 {
        let maze = random_maze(&mut Random::new(seed));
        for format in [Format::Art, Format::LineArt] {
            let text = write(&Figure::new(maze.clone()), format)
                .unwrap()
                .into_text();
            assert_eq!(read(text.as_bytes()).unwrap().maze(), &maze, "{text}");
        }
    }
}
