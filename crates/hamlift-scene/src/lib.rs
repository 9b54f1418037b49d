//! What the page's pictures show, and where. It serves the page alone, and may change in any release.
//!
//! Points lie in the square from −[`EXTENT`] to [`EXTENT`], with y downwards.

mod arrange;
mod board;
mod clusters;
mod cover;
mod draw;
mod edit;
mod failure;
mod graph;
mod place;
mod route;
mod scene;
mod sheets;
mod shells;
mod sketch;
mod tower;
mod walk;

use std::f32::consts::TAU;

pub use board::{Blame, BoardFigure};
pub use cover::{CoverFigure, Exchange};
pub use draw::{Anchor, Caption, Dot, DrawOptions, Figure, FigureFormat, Ink, Shape};
pub use edit::{MoveEffect, MoveMade, spell};
pub use failure::WordFailure;
pub use graph::{Drawing, EdgeKind, QuotientEdge, QuotientFigure};
pub use place::WayStep;
pub use scene::{Frame, Scene, SceneSummary, StateLabel, Way};
pub use sheets::Sheets;
pub use shells::{ShellState, Shells};
pub use sketch::{Advice, Prospect, SearchStep};
pub use tower::{Band, FirstLevel, Piece, TowerFigure};
pub use walk::{QuotientFailure, QuotientWalk};

/// Half the side of a figure.
pub const EXTENT: f32 = 250.0;

/// x and y.
type Point = [f32; 2];

/// The point a fraction of the way clockwise round a circle, from its top.
fn on_circle(centre: Point, radius: f32, fraction: f32) -> Point {
    let (sin, cos) = (TAU * fraction).sin_cos();
    [centre[0] + radius * sin, centre[1] - radius * cos]
}

fn distance(p: Point, q: Point) -> f32 {
    ((p[0] - q[0]).powi(2) + (p[1] - q[1]).powi(2)).sqrt()
}

/// The point a fraction of the way from `p` to `q`.
fn between(p: Point, q: Point, fraction: f32) -> Point {
    [p[0] + (q[0] - p[0]) * fraction, p[1] + (q[1] - p[1]) * fraction]
}

/// `first`, less its repeats, and then every other number below `count`.
fn ordering(first: impl Iterator<Item = u32>, count: usize) -> Vec<u32> {
    let mut seen = vec![false; count];
    first.chain(0..count as u32).filter(|&v| !std::mem::replace(&mut seen[v as usize], true)).collect()
}

/// Where each number stands in `order`.
fn places(order: &[u32]) -> Vec<u32> {
    let mut places = vec![0; order.len()];
    order.iter().zip(0..).for_each(|(&v, place)| places[v as usize] = place);
    places
}
