//! Tests through the public API, in one binary so that they link once.

mod checker;
mod compression;
mod directed;
mod exports;
mod nested;
mod none;
mod graphs;
mod notation;
mod paper;
mod position;
mod search;
mod solve;
mod spaces;
mod support;
mod tower;
mod twisty;
