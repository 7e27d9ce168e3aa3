/// Union-find over the numbers below a count. A group is known by its lowest member.
#[derive(Clone, Debug)]
pub(crate) struct Groups {
    parents: Vec<u32>,
    count: usize,
}

impl Groups {
    /// Each number in a group of its own.
    pub fn new(count: usize) -> Self {
        Self {
            parents: (0..count as u32).collect(),
            count,
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Whether they were apart.
    #[inline]
    pub fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        self.parents[one.max(other)] = one.min(other) as u32;
        self.count -= usize::from(one != other);
        one != other
    }

    /// The group of each number.
    pub fn into_labels(mut self) -> Vec<u32> {
        // A parent is never above its child, so it has its label by the time the child asks.
        for member in 0..self.parents.len() {
            self.parents[member] = self.parents[self.parents[member] as usize];
        }
        self.parents
    }

    #[inline]
    fn root(&mut self, mut member: usize) -> usize {
        loop {
            // Two steps before the test make the loop's length easy to predict: most members are that close.
            let above = self.parents[self.parents[member] as usize];
            self.parents[member] = above;
            member = above as usize;
            if self.parents[member] == above {
                return member;
            }
        }
    }
}
