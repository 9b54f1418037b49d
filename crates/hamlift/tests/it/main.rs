//! Tests through the public API, in one binary so that they link once.

mod checker;
mod compression;
mod directed;
mod exports;
mod graphs;
mod nested;
mod none;
mod notation;
mod paper;
mod position;
mod puzzles;
mod refutations;
mod search;
mod solve;
mod spaces;
mod stored_tables;
mod support;
mod tower;
mod twisty;
