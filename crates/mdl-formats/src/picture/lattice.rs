//! Finds a grid's spacing along one axis, from where the walls begin and end.
//!
//! In a drawing on a grid, walls begin only at `begin + k * pitch` and end only at
//! `end + k * pitch`. For blocks the two are the same places. For thin lines they are a line's
//! width apart.

use std::f64::consts::TAU;
use std::ops::Range;

use super::ink::{Ink, InkMap};

/// The share of the edges that must lie on the grid. The rest are labels, frames and marks.
const LEAST_FITTING_SHARE: f64 = 0.75;
const SMALLEST_PITCH: f64 = 1.9;
const MOST_PITCHES_TRIED: usize = 4;

/// A row or a column of cells, in pixels. It may reach past the picture's edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    pub from: f64,
    pub to: f64,
    /// It is a line between rooms, and narrower than they are.
    pub is_line: bool,
}

impl Band {
    /// The pixel in its middle, on an axis of this many.
    pub fn middle(&self, extent: usize) -> usize {
        (((self.from + self.to) / 2.0) as usize).min(extent - 1)
    }
}

/// One way to cut an axis into cells.
#[derive(Clone, Debug)]
pub struct Cut {
    pub bands: Vec<Band>,
    /// The mean width of a band.
    pub cell_size: f64,
    pub is_thin: bool,
}

/// A place where many walls begin or end.
#[derive(Clone, Copy, Debug)]
struct Edge {
    position: f64,
    /// In pixels, summed over the whole picture.
    length: f64,
}

/// The edges across one axis.
pub struct Edges {
    extent: usize,
    beginnings: Vec<Edge>,
    endings: Vec<Edge>,
}

#[derive(Clone, Copy, Debug)]
struct Lattice {
    pitch: f64,
    begin: f64,
    end: f64,
}

impl Edges {
    /// The upright edges, which part columns, and the level ones, which part rows.
    pub fn of(map: &InkMap) -> [Self; 2] {
        let mut across = Tally::new(map.width);
        let mut down = Tally::new(map.height);
        for y in 0..map.height {
            let row = map.row(y);
            for x in 1..map.width {
                across.count(x, row[x - 1], row[x]);
            }
            if y > 0 {
                for (&above, &ink) in map.row(y - 1).iter().zip(row) {
                    down.count(y, above, ink);
                }
            }
        }
        [across.into_edges(), down.into_edges()]
    }

    /// The likely pitches, from the distances between neighbouring edges.
    pub fn pitches(&self) -> Vec<f64> {
        let mut all = [&self.beginnings[..], &self.endings[..]].concat();
        all.sort_by(|one, other| one.position.total_cmp(&other.position));
        let mut pitches = Vec::new();
        for edges in [&self.beginnings, &self.endings, &all] {
            for gap in common_gaps(edges) {
                pitches.extend([gap, gap / 2.0, gap / 3.0]);
            }
        }
        pitches
    }

    /// The ways to cut the axis that fit the edges, the coarsest first.
    pub fn cuts(&self, pitches: &[f64]) -> Vec<Cut> {
        let mut lattices: Vec<Lattice> = Vec::new();
        for &pitch in pitches {
            if let Some(lattice) = self.fit(pitch)
                && !lattices
                    .iter()
                    .any(|known| (known.pitch / lattice.pitch - 1.0).abs() < 0.02)
            {
                lattices.push(lattice);
            }
        }
        lattices.sort_by(|one, other| other.pitch.total_cmp(&one.pitch));
        lattices.truncate(MOST_PITCHES_TRIED);
        lattices
            .iter()
            .flat_map(|lattice| lattice.cuts(self.extent))
            .collect()
    }

    fn fit(&self, rough_pitch: f64) -> Option<Lattice> {
        if rough_pitch < SMALLEST_PITCH || self.beginnings.is_empty() || self.endings.is_empty() {
            return None;
        }
        let pitch = refine(&[&self.beginnings, &self.endings], rough_pitch);
        let lattice = Lattice {
            pitch,
            begin: phase(&self.beginnings, pitch),
            end: phase(&self.endings, pitch),
        };
        let mut fitting = 0.0;
        let mut total = 0.0;
        for (edges, phase) in [
            (&self.beginnings, lattice.begin),
            (&self.endings, lattice.end),
        ] {
            for edge in edges {
                total += edge.length;
                if off_grid(edge.position - phase, pitch).abs() <= tolerance(pitch) {
                    fitting += edge.length;
                }
            }
        }
        if fitting >= LEAST_FITTING_SHARE * total {
            Some(lattice)
        } else {
            None
        }
    }
}

/// For each place between two pixels, how many walls begin and end there.
struct Tally {
    beginnings: Vec<u32>,
    endings: Vec<u32>,
}

impl Tally {
    fn new(extent: usize) -> Self {
        Self {
            beginnings: vec![0; extent],
            endings: vec![0; extent],
        }
    }

    #[inline]
    fn count(&mut self, position: usize, before: Ink, after: Ink) {
        self.beginnings[position] += u32::from(before == Ink::None && after != Ink::None);
        self.endings[position] += u32::from(before != Ink::None && after == Ink::None);
    }

    fn into_edges(self) -> Edges {
        Edges {
            extent: self.beginnings.len(),
            beginnings: peaks(&self.beginnings),
            endings: peaks(&self.endings),
        }
    }
}

/// A blurred edge is spread over neighbouring places, which its peak gathers. Small peaks are
/// noise.
fn peaks(counts: &[u32]) -> Vec<Edge> {
    let mut edges = Vec::new();
    for position in 1..counts.len() {
        let before = counts[position - 1];
        let count = counts[position];
        let after = counts.get(position + 1).copied().unwrap_or(0);
        if count > before && count >= after {
            let length = f64::from(before + count + after);
            let position = position as f64 + (f64::from(after) - f64::from(before)) / length;
            edges.push(Edge { position, length });
        }
    }
    // Weighing each edge by its length keeps many small peaks from lowering the bar.
    let total: f64 = edges.iter().map(|edge| edge.length).sum();
    let typical = edges.iter().map(|edge| edge.length.powi(2)).sum::<f64>() / total;
    edges.retain(|edge| edge.length >= 0.08 * typical);
    edges
}

/// The few distances that most often part an edge from the next.
fn common_gaps(edges: &[Edge]) -> Vec<f64> {
    let mut gaps: Vec<f64> = edges
        .windows(2)
        .map(|pair| pair[1].position - pair[0].position)
        .collect();
    gaps.sort_by(f64::total_cmp);
    let mut groups: Vec<&[f64]> = Vec::new();
    let mut rest = &gaps[..];
    while let Some(&smallest) = rest.first() {
        let alike = rest.partition_point(|&gap| gap <= smallest * 1.1 + 1.05);
        groups.push(&rest[..alike]);
        rest = &rest[alike..];
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
        .iter()
        .take(3)
        .map(|group| group.iter().sum::<f64>() / group.len() as f64)
        .collect()
}

/// Numbers the edges by whole pitches, and fits a line through them by least squares.
fn refine(edge_lists: &[&[Edge]], rough_pitch: f64) -> f64 {
    let mut covariance = 0.0;
    let mut variance = 0.0;
    for edges in edge_lists {
        let numbered = longest_chain(edges, rough_pitch);
        let count = numbered.len() as f64;
        let mean_number = numbered.iter().map(|(number, _)| number).sum::<f64>() / count;
        let mean_position = numbered.iter().map(|(_, position)| position).sum::<f64>() / count;
        for (number, position) in numbered {
            covariance += (number - mean_number) * (position - mean_position);
            variance += (number - mean_number).powi(2);
        }
    }
    if variance > 0.0 {
        covariance / variance
    } else {
        rough_pitch
    }
}

/// The most edges that lie whole pitches apart, each with its number and its position.
fn longest_chain(edges: &[Edge], pitch: f64) -> Vec<(f64, f64)> {
    // The first few edges may be those of a frame or a title.
    const MOST_STARTS_TRIED: usize = 8;
    let mut longest = Vec::new();
    for start in 0..edges.len().min(MOST_STARTS_TRIED) {
        let mut number = 0.0;
        let mut last = edges[start].position;
        let mut chain = vec![(number, last)];
        for edge in &edges[start + 1..] {
            let pitches = ((edge.position - last) / pitch).round();
            if pitches >= 1.0
                && off_grid(edge.position - last, pitch).abs() <= 1.5 * tolerance(pitch)
            {
                number += pitches;
                last = edge.position;
                chain.push((number, last));
            }
        }
        if chain.len() > longest.len() {
            longest = chain;
        }
    }
    longest
}

/// Where within a pitch the edges lie: their mean around the circle, then that of those near it.
fn phase(edges: &[Edge], pitch: f64) -> f64 {
    let angle = |edge: &Edge| edge.position / pitch * TAU;
    let sine: f64 = edges
        .iter()
        .map(|edge| edge.length * angle(edge).sin())
        .sum();
    let cosine: f64 = edges
        .iter()
        .map(|edge| edge.length * angle(edge).cos())
        .sum();
    let rough = sine.atan2(cosine) / TAU * pitch;
    let mut offsets: Vec<f64> = edges
        .iter()
        .map(|edge| off_grid(edge.position - rough, pitch))
        .collect();
    offsets.retain(|offset| offset.abs() <= 1.5 * tolerance(pitch));
    offsets.sort_by(f64::total_cmp);
    rough + offsets.get(offsets.len() / 2).copied().unwrap_or(0.0)
}

/// The signed distance from the nearest multiple of the pitch.
fn off_grid(position: f64, pitch: f64) -> f64 {
    position - (position / pitch).round() * pitch
}

/// Rounding to pixels moves an edge by up to one, and a careless drawing by a little more.
fn tolerance(pitch: f64) -> f64 {
    (0.1 * pitch).max(1.0).min(0.22 * pitch)
}

#[derive(Clone, Copy, PartialEq)]
enum Walls {
    Lines,
    Blocks,
}

impl Lattice {
    fn cuts(&self, extent: usize) -> Vec<Cut> {
        let wall_width = (self.end - self.begin).rem_euclid(self.pitch);
        let wall_share = wall_width / self.pitch;
        let mut cuts = Vec::new();

        // Walls and passages take turns. Near the boundary both kinds are offered, as the other
        // axis may fall on the other side of it.
        if wall_width >= 0.5 && wall_share < 0.43 && self.pitch - wall_width >= 2.5 {
            cuts.push(self.alternating(wall_width, Walls::Lines, extent));
        }
        if (0.3..=0.8).contains(&wall_share) {
            cuts.push(self.alternating(wall_width, Walls::Blocks, extent));
        }
        // Blocks, perhaps with grid lines between them.
        let grid_line = off_grid(wall_width, self.pitch);
        if grid_line.abs() <= (0.25 * self.pitch).max(1.2) {
            let first = self.begin + grid_line / 2.0;
            let mut bands = Vec::new();
            for from in multiples(first, self.pitch, extent) {
                bands.push(Band {
                    from,
                    to: from + self.pitch,
                    is_line: false,
                });
            }
            cuts.push(Cut {
                bands,
                cell_size: self.pitch,
                is_thin: false,
            });
        }
        cuts
    }

    fn alternating(&self, wall_width: f64, walls: Walls, extent: usize) -> Cut {
        let is_thin = walls == Walls::Lines;
        let mut bands = Vec::new();
        for from in multiples(self.begin, self.pitch, extent) {
            let middle = from + wall_width;
            bands.push(Band {
                from,
                to: middle,
                is_line: is_thin,
            });
            bands.push(Band {
                from: middle,
                to: from + self.pitch,
                is_line: false,
            });
        }
        Cut {
            bands,
            cell_size: self.pitch / 2.0,
            is_thin,
        }
    }
}

/// The places `phase + k * pitch` from just before the picture to just past it.
fn multiples(phase: f64, pitch: f64, extent: usize) -> impl Iterator<Item = f64> {
    let first = phase.rem_euclid(pitch) - pitch;
    let count = (extent as f64 / pitch) as usize + 3;
    (0..count).map(move |number| first + number as f64 * pitch)
}

impl Cut {
    /// So many equal cells over these pixels.
    pub fn even(pixels: Range<usize>, count: usize) -> Self {
        let from = pixels.start as f64;
        let cell_size = pixels.len() as f64 / count as f64;
        let band = |index: usize| Band {
            from: from + index as f64 * cell_size,
            to: from + (index + 1) as f64 * cell_size,
            is_line: false,
        };
        Self {
            bands: (0..count).map(band).collect(),
            cell_size,
            is_thin: false,
        }
    }

    /// So many rooms over these pixels, with a line around each.
    pub fn lined(pixels: Range<usize>, rooms: usize) -> Self {
        // The lines' width is not known, so they get a generous share of the pitch.
        const LINE_SHARE: f64 = 0.2;
        let pitch = pixels.len() as f64 / (rooms as f64 + LINE_SHARE);
        let mut bands = Vec::new();
        for number in 0..=rooms {
            let from = pixels.start as f64 + number as f64 * pitch;
            let middle = from + LINE_SHARE * pitch;
            bands.push(Band {
                from,
                to: middle,
                is_line: true,
            });
            bands.push(Band {
                from: middle,
                to: from + pitch,
                is_line: false,
            });
        }
        bands.pop();
        Self {
            bands,
            cell_size: pitch / 2.0,
            is_thin: true,
        }
    }

    /// Drops the bands that lie outside the picture. A line just past its edge was cropped off.
    pub fn within(mut self, extent: usize) -> Self {
        let extent = extent as f64;
        self.bands.retain(|band| {
            if band.is_line {
                let slack = 2.0 + (band.to - band.from) / 2.0;
                band.to >= -slack && band.from <= extent + slack
            } else {
                let inside = band.to.min(extent) - band.from.max(0.0);
                inside >= 0.7 * (band.to - band.from)
            }
        });
        // A line is of no use without the room beside it.
        if let [first, second, ..] = self.bands[..]
            && first.is_line
            && second.is_line
        {
            self.bands.remove(0);
        }
        if let [.., before, last] = self.bands[..]
            && before.is_line
            && last.is_line
        {
            self.bands.pop();
        }
        self
    }
}
