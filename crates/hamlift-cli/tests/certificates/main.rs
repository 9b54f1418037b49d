//! Both verifiers, on a corpus, on its mutations, and on what the command writes today.

mod brute_force;
mod corpus;
mod mutations;
mod verifiers;
mod written;
