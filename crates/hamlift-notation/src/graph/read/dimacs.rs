//! DIMACS: comments `c …`, a line `p edge VERTICES EDGES`, and edges `e U V`.

use super::{Line, Lines, Numbered};
use crate::graph::Graph;
use hamlift_base::Result;

/// Past this many lines that start with `c`, they are comments, and not the edges of a vertex called c.
const SURELY_COMMENTS: usize = 1000;

const HINT: &str = "DIMACS has a line “p edge VERTICES EDGES”, and then a line “e U V” for each edge.";

fn is_comment(line: &Line) -> bool {
    line.words().next() == Some("c")
}

fn is_problem(line: &Line) -> bool {
    line.words().next() == Some("p") && line.words().count() > 2
}

pub(super) fn begins(lines: &mut Lines) -> Result<bool> {
    let mut comments = Vec::new();
    while comments.len() < SURELY_COMMENTS
        && let Some(line) = lines.next_if(is_comment)?
    {
        comments.push(line);
    }
    let is_edge = |line: &Line| matches!(line.words().take(4).collect::<Vec<_>>()[..], ["e", a, b] if [a, b].iter().all(|end| end.parse::<u64>().is_ok()));
    let begins =
        comments.len() == SURELY_COMMENTS || lines.next_is(|line| is_problem(line) || is_edge(line))?;
    comments.into_iter().rev().for_each(|line| lines.put_back(line));
    Ok(begins)
}

pub(super) fn read(lines: &mut Lines, limit: usize) -> Result<Graph> {
    while lines.next_if(is_comment)?.is_some() {}
    let problem = lines
        .next()?
        .ok_or_else(|| hamlift_base::Error::Invalid(format!("the text is all comments. {HINT}")))?;
    let (["p", _, vertices, edges] | ["p", vertices, edges]) =
        problem.words().take(5).collect::<Vec<_>>()[..]
    else {
        return Err(problem.fault_in_all("this is not the “p” line", HINT));
    };
    let mut numbered = Numbered::new(&problem, vertices, limit)?;
    let declared = problem.whole_number(edges)?;
    while let Some(line) = lines.next_if(|line| !is_problem(line))? {
        let ends = match line.words().take(3).collect::<Vec<_>>()[..] {
            // Comments, and the weights of vertices.
            ["c" | "n", ..] => continue,
            // The PACE challenges leave out the letter.
            ["e", a, b] | [a, b] => [a, b],
            ["a", ..] => {
                return Err(line.fault_in_all("this is an arc, and graphs are undirected here", HINT));
            }
            _ => return Err(line.fault_in_all("this is not an edge", HINT)),
        };
        let edge = [numbered.vertex(&line, ends[0])?, numbered.vertex(&line, ends[1])?];
        numbered.join(edge)?;
    }
    // Published files count each edge once or twice, and list it once or twice.
    let listed = numbered.edges.len() as u64;
    if listed < declared && 2 * listed != declared {
        let message = format!("{declared} edges are declared, and {listed} follow");
        return Err(problem.fault(edges, message, "Check that the file is whole, or correct the count."));
    }
    numbered.finish()
}
