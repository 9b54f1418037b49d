//! A stabiliser chain on any number of points, which numbers the elements of its group without storing them.

use crate::WidePerm;

/// A Schreier tree takes more labels while it is deeper than one step, until it has this many.
const ENOUGH_LABELS: usize = 16;

/// And past that, while it is deeper than this.
const TOO_DEEP: usize = 32;

struct Label {
    forward: WidePerm,
    backward: WidePerm,
}

impl Label {
    fn new(forward: WidePerm) -> Self {
        Self { backward: forward.inverse(), forward }
    }
}

/// The orbit of one base point under the stabiliser of the earlier ones, as a shallow Schreier tree.
struct Level {
    labels: Vec<Label>,
    /// Breadth first from the base point.
    orbit: Vec<usize>,
    /// By point.
    nodes: Vec<Option<Node>>,
}

#[derive(Clone, Copy)]
struct Node {
    /// Its place in the orbit.
    place: u32,
    /// The label that leads to it from its parent.
    label: u32,
}

impl Level {
    /// Whole coset representatives would take the square of the degree in memory, and a tree on the generators
    /// alone can be as deep as the orbit is long. So the way to the deepest point becomes a label, again and again.
    fn new(degree: usize, base_point: usize, generators: Vec<WidePerm>) -> Self {
        let labels = generators.into_iter().map(Label::new).collect();
        let mut level = Self { labels, orbit: vec![base_point], nodes: vec![None; degree] };
        loop {
            level.grow_tree();
            let deepest = *level.orbit.last().expect("the base point is in its orbit");
            let depth = level.way_back(deepest).count();
            if depth <= 1 || level.labels.len() >= ENOUGH_LABELS && depth <= TOO_DEEP {
                return level;
            }
            let way = level.way_back(deepest);
            let shortcut = way.fold(WidePerm::identity(degree), |product, label| &product * &label.forward);
            level.labels.push(Label::new(shortcut));
        }
    }

    fn grow_tree(&mut self) {
        self.orbit.truncate(1);
        self.nodes.fill(None);
        self.nodes[self.orbit[0]] = Some(Node { place: 0, label: 0 });
        let mut visited = 0;
        while let Some(&point) = self.orbit.get(visited) {
            for (label, Label { forward, .. }) in (0..).zip(&self.labels) {
                let image = forward.image(point);
                if self.nodes[image].is_none() {
                    self.nodes[image] = Some(Node { place: self.orbit.len() as u32, label });
                    self.orbit.push(image);
                }
            }
            visited += 1;
        }
    }

    fn node(&self, point: usize) -> Node {
        self.nodes[point].expect("the generators are strong, so every image of a base point is in its orbit")
    }

    /// The labels from `point` up to the base point. Their product, in this order, takes the base point there.
    fn way_back(&self, mut point: usize) -> impl Iterator<Item = &Label> {
        std::iter::from_fn(move || {
            let node = self.node(point);
            let label = (node.place > 0).then(|| &self.labels[node.label as usize])?;
            point = label.backward.image(point);
            Some(label)
        })
    }
}

/// A group, by a base and strong generators. An element is known by its images of the base, and has a rank.
pub(crate) struct WideChain {
    degree: usize,
    levels: Vec<Level>,
}

/// An element as a short product, which gives the image of a point without being multiplied out.
#[derive(Default)]
pub(crate) struct Product<'a>(Vec<&'a WidePerm>);

impl Product<'_> {
    pub(crate) fn image(&self, point: usize) -> usize {
        self.0.iter().rev().fold(point, |point, factor| factor.image(point))
    }
}

impl WideChain {
    pub(crate) fn new(degree: usize, base: &[usize], generators: &[WidePerm]) -> Self {
        let level = |depth: usize| {
            let fixes_earlier = |g: &&WidePerm| base[..depth].iter().all(|&point| g.image(point) == point);
            Level::new(degree, base[depth], generators.iter().filter(fixes_earlier).cloned().collect())
        };
        Self { degree, levels: (0..base.len()).map(level).collect() }
    }

    pub(crate) fn order(&self) -> usize {
        self.levels.iter().map(|level| level.orbit.len()).product()
    }

    /// The rank of the element with these images of the base, which are used up.
    pub(crate) fn rank(&self, images: &mut [usize]) -> usize {
        let mut rank = 0;
        let mut weight = 1;
        for (depth, level) in self.levels.iter().enumerate() {
            rank += weight * level.node(images[depth]).place as usize;
            weight *= level.orbit.len();
            for label in level.way_back(images[depth]) {
                for image in &mut images[depth + 1..] {
                    *image = label.backward.image(*image);
                }
            }
        }
        rank
    }

    /// Sets `product` to the element with this rank.
    pub(crate) fn unrank<'a>(&'a self, mut rank: usize, product: &mut Product<'a>) {
        product.0.clear();
        for level in &self.levels {
            let point = level.orbit[rank % level.orbit.len()];
            product.0.extend(level.way_back(point).map(|label| &label.forward));
            rank /= level.orbit.len();
        }
    }

    pub(crate) fn element(&self, rank: usize) -> WidePerm {
        let mut product = Product::default();
        self.unrank(rank, &mut product);
        product.0.into_iter().fold(WidePerm::identity(self.degree), |element, factor| &element * factor)
    }
}
