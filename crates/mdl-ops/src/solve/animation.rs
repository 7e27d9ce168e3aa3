//! A search as an animated GIF.

use std::io::Write;
use std::time::Duration;

use mdl_core::{Cell, Color};
use mdl_render::{Animation, Figure, RenderError};

use super::Solved;

/// A longer search shows several steps a frame.
const MOST_FRAMES: u64 = 300;
/// Each frame is painted whole, so a large picture gets fewer.
const MOST_PIXELS_PAINTED: u64 = 1 << 27;
/// A search of more steps is sped up to take this long.
const LONGEST_SEARCH: Duration = Duration::from_secs(30);
/// However short a step is, its shortness alone puts no more than this many into one frame.
const MOST_SHORT_STEPS_A_FRAME: f64 = 1000.0;
const RESULT_SHOWN: Duration = Duration::from_secs(3);

/// The colours of a search that is played, in a GIF or in the terminal.
#[derive(Clone, Copy, Debug)]
pub struct SearchColors {
    pub start: Color,
    pub end: Color,
    pub explored: Color,
    /// What is being explored.
    pub current: Color,
    pub route: Color,
}

impl SearchColors {
    pub const DEFAULT: Self = Self {
        start: Color::rgb(0xff, 0x19, 0x4f),
        end: Color::rgb(0x19, 0xa3, 0xff),
        explored: Color::rgb(0xff, 0x9c, 0x19),
        current: Color::rgb(0x8e, 0x09, 0xdb),
        route: Color::rgb(0xff, 0x19, 0xa7),
    };
}

#[derive(Clone, Copy, Debug)]
pub struct AnimationOptions {
    pub colors: SearchColors,
    pub step_time: Duration,
    /// The wait before the first step.
    pub delay: Duration,
    /// Leave out the search, and show only its result.
    pub only_result: bool,
}

impl AnimationOptions {
    pub const DEFAULT: Self = Self {
        colors: SearchColors::DEFAULT,
        step_time: Duration::from_millis(10),
        delay: Duration::ZERO,
        only_result: false,
    };
}

impl Solved {
    /// Writes the GIF. After each frame, `on_frame` hears how many of the explored cells it added.
    pub fn animate(
        &self,
        figure: &Figure,
        options: &AnimationOptions,
        out: &mut dyn Write,
        mut on_frame: impl FnMut(usize),
    ) -> Result<(), RenderError> {
        let mut animation = Animation::new(figure, out)?;
        let colors = options.colors;
        let frame = |explored: &[Cell], current: &[Cell]| {
            let mut frame = figure.clone();
            frame.add_shade(explored, colors.explored);
            frame.add_shade(current, colors.current);
            frame.add_shade(&[self.start], colors.start);
            frame.add_shade(&self.goals, colors.end);
            frame
        };

        if !options.only_result {
            let steps = self.explored.len().max(1);
            let step_time = options
                .step_time
                .min(LONGEST_SEARCH / steps as u32)
                .max(Duration::from_nanos(1));
            let steps_a_frame = steps_a_frame(steps, step_time, animation.pixels());
            animation.add(&frame(&[], &[]), options.delay)?;
            for (index, current) in self.explored.chunks(steps_a_frame).enumerate() {
                let before = &self.explored[..index * steps_a_frame];
                animation.add(&frame(before, current), step_time * current.len() as u32)?;
                on_frame(current.len());
            }
        }

        let mut result = frame(&self.explored, &[]);
        result.add_trail(self.route_cells(), colors.route);
        animation.add(&result, RESULT_SHOWN)?;
        Ok(animation.finish()?)
    }
}

/// Enough to keep the frames few, and each long enough for a browser to show it.
fn steps_a_frame(steps: usize, step_time: Duration, pixels_a_frame: u64) -> usize {
    let most_frames = (MOST_PIXELS_PAINTED / pixels_a_frame).clamp(2, MOST_FRAMES);
    let to_be_few = steps.div_ceil(most_frames as usize);
    let to_be_seen = Animation::SHORTEST_FRAME
        .div_duration_f64(step_time)
        .ceil()
        .min(MOST_SHORT_STEPS_A_FRAME);
    to_be_few.max(to_be_seen as usize)
}
