//! Union-find: which numbers have been joined into one group.

/// Groups of the numbers below a count. A group is known by its lowest member, its root.
#[derive(Clone, Debug)]
pub(crate) struct UnionFind {
    parents: Vec<u32>,
    group_count: usize,
}

impl UnionFind {
    /// Each number starts in a group of its own.
    pub fn new(count: usize) -> Self {
        Self {
            parents: (0..count as u32).collect(),
            group_count: count,
        }
    }

    pub fn group_count(&self) -> usize {
        self.group_count
    }

    /// Joins the groups of two numbers, and returns whether they were apart.
    #[inline]
    pub fn join(&mut self, one: usize, other: usize) -> bool {
        let one_root = self.root(one);
        let other_root = self.root(other);
        let were_apart = one_root != other_root;
        // These change nothing within one group, which saves a branch that is hard to predict.
        self.parents[one_root.max(other_root)] = one_root.min(other_root) as u32;
        self.group_count -= usize::from(were_apart);
        were_apart
    }

    /// The root of each number's group.
    pub fn into_roots(mut self) -> Vec<u32> {
        // A parent is never above its child, so it knows its root by the time the child asks.
        for member in 0..self.parents.len() {
            let parent = self.parents[member] as usize;
            self.parents[member] = self.parents[parent];
        }
        self.parents
    }

    #[inline]
    fn root(&mut self, mut member: usize) -> usize {
        loop {
            // Most members are within two steps of their root. Taking both before the test makes
            // the loop's length easy to predict.
            let parent = self.parents[member] as usize;
            let grandparent = self.parents[parent];
            self.parents[member] = grandparent;
            member = grandparent as usize;
            if self.parents[member] == grandparent {
                return member;
            }
        }
    }
}
