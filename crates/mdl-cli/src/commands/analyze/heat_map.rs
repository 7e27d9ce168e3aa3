//! `analyze -o`: the distances as a picture.

use std::path::Path;

use mdl_ops::ExportFormat;
use mdl_ops::analyze::Measures;
use mdl_syntax::OutputMode;
use mdl_syntax::text::plural;
use mdl_workspace::Guard;

use crate::destination::Destination;
use crate::failure::Failure;
use crate::input::Input;
use crate::outcome::Outcome;
use crate::output::Target;

pub struct HeatMapFile<'a> {
    path: &'a Path,
    mode: OutputMode,
}

impl<'a> HeatMapFile<'a> {
    pub fn new(path: &'a Path, inputs: &[Input]) -> Result<Self, Failure> {
        let mode = match ExportFormat::usual_for(path) {
            Some(format @ ExportFormat::Drawing(mode)) if format.is_picture() => mode,
            _ => {
                return Err(Failure::new(
                    "`-o` draws a heat map, so it takes a picture's name, such as `heatmap.png`",
                ));
            }
        };
        let [input] = inputs else {
            return Err(Failure::new(format!(
                "`-o` draws one maze, but there are {}",
                inputs.len()
            )));
        };
        // Its sprites are not known yet, but the maze itself need not be measured to be refused.
        Destination::new(&Target::File(path.into()), &input.guard(&[]))?;
        Ok(Self { path, mode })
    }

    pub fn write(
        &self,
        measures: &Measures,
        guard: &Guard,
        outcome: &mut Outcome,
    ) -> Result<(), Failure> {
        let figure = measures
            .heat_map()
            .map_err(|error| Failure::not_writing(self.path, error))?;
        let destination = Destination::new(&Target::File(self.path.into()), guard)?;
        destination.write(|out| figure.write(self.mode, out))?;

        let mut legend = format!("Wrote {}: yellow at a goal", self.path.display());
        if let Some(farthest @ 1..) = measures.counts().farthest {
            legend += &format!(", purple {} away", plural(farthest, "step"));
        }
        if measures.counts().cut_off > 0 {
            legend += ", grey cut off";
        }
        outcome.say(legend);
        Ok(())
    }
}
