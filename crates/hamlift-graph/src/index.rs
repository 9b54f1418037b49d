//! Indices as types of their own. This is the one place where they meet plain integers.

/// Defines an index of 32 bits. It holds one more than its value, so that an `Option` of it takes no more room.
macro_rules! index_type {
    ($(#[$doc:meta])* $visibility:vis $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name(std::num::NonZeroU32);

        impl $name {
            /// The one with this index.
            ///
            /// # Panics
            /// If the index is 2³² − 1 or more.
            #[inline]
            $visibility fn new(index: usize) -> Self {
                let successor = u32::try_from(index + 1).ok().and_then(std::num::NonZeroU32::new);
                Self(successor.expect("an index fits in 32 bits"))
            }

            /// Its index, from 0.
            #[inline]
            $visibility fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                write!(f, "{}({})", stringify!($name), self.index())
            }
        }

        $crate::index::index_type!(@into [T], $name);
        $crate::index::index_type!(@into Vec<T>, $name);
    };
    (@into $list:ty, $name:ident) => {
        impl<T> std::ops::Index<$name> for $list {
            type Output = T;

            #[inline]
            fn index(&self, at: $name) -> &T {
                &self[at.index()]
            }
        }

        impl<T> std::ops::IndexMut<$name> for $list {
            #[inline]
            fn index_mut(&mut self, at: $name) -> &mut T {
                &mut self[at.index()]
            }
        }
    };
}
pub(crate) use index_type;

index_type! {
    /// A vertex of a [`Graph`](crate::Graph). It indexes slices and vectors.
    pub Vertex
}

index_type! {
    /// One direction of one edge of a [`Graph`](crate::Graph). It indexes slices and vectors.
    pub Dart
}

index_type! {
    /// An edge, by its place in a list of edges. It indexes slices and vectors.
    pub Edge
}

impl Vertex {
    /// Vertex 0, where cycles start.
    pub const FIRST: Self = Self(std::num::NonZeroU32::MIN);

    /// The vertex with this number. `u32::MAX` stands for none.
    #[inline]
    pub fn from_number(number: u32) -> Option<Self> {
        std::num::NonZeroU32::new(number.wrapping_add(1)).map(Self)
    }

    /// Its index, as a table of 32-bit numbers holds it.
    #[inline]
    pub fn number(self) -> u32 {
        self.0.get() - 1
    }
}

/// A count of vertices or darts, in the 32 bits that their indices take.
#[inline]
pub(crate) fn narrow(count: usize) -> u32 {
    u32::try_from(count).expect("a count of indices fits in 32 bits")
}

/// The inverse of [`narrow`].
#[inline]
pub(crate) fn widen(count: u32) -> usize {
    count as usize
}
