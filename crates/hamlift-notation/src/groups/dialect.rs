//! What differs between the systems that generators are pasted from.

/// A system's notation. Each of these multiplies from left to right.
#[derive(Debug)]
pub(super) struct Dialect {
    pub(super) name: &'static str,
    /// Any of these in a text gives it away.
    marks: &'static [&'static str],
    /// A statement runs to its `;`, and `G.1` is the first generator.
    pub(super) is_like_gap: bool,
    /// The least point of `SymmetricGroup(n)`.
    pub(super) first_point: u16,
    /// `a^2^3` is `a^(2^3)`. Elsewhere it needs brackets.
    pub(super) has_towers: bool,
    /// `(a, b)` is a commutator.
    pub(super) has_commutators: bool,
    /// It may be SymPy, which conjugates with a `^` that binds more loosely than `*`.
    pub(super) may_have_loose_caret: bool,
}

const GAP: Dialect = Dialect {
    name: "GAP",
    marks: &["gap>", "*Z(", "[Z(", "[ Z(", ")^0*", "One(GF("],
    is_like_gap: true,
    first_point: 1,
    has_towers: false,
    has_commutators: false,
    may_have_loose_caret: false,
};
const SAGE: Dialect = Dialect {
    name: "Sage",
    marks: &["sage:", "with generators", "GroupElement", ".gens(", "Group([[", "Group(['"],
    is_like_gap: false,
    has_towers: true,
    ..GAP
};

/// The first that has a mark in the text is its dialect.
const DIALECTS: &[Dialect] = &[
    GAP,
    Dialect {
        name: "Magma",
        marks: &["sub<", "Group<", "sub <", "Group <", "!", MAGMA_HEADING],
        has_commutators: true,
        ..GAP
    },
    Dialect { name: "Mathematica", marks: &["Cycles[", "Group["], ..SAGE },
    SAGE,
    Dialect { name: "SymPy", marks: &["sympy", ">>>"], first_point: 0, may_have_loose_caret: true, ..SAGE },
    Dialect {
        name: "Sage or SymPy",
        marks: &["Permutation(", "PermutationGroup("],
        may_have_loose_caret: true,
        ..SAGE
    },
    Dialect { marks: &[":=", "Group(", "Sym(", "PermList", "[ (", "( 1,"], ..GAP },
];

impl Dialect {
    pub(super) fn of(code: &str) -> Option<&'static Self> {
        DIALECTS.iter().find(|dialect| dialect.marks.iter().any(|mark| code.contains(mark)))
    }
}

/// In the line that Magma prints above a group's order and generators.
pub(super) const MAGMA_HEADING: &str = "acting on a set of cardinality";

/// Prompts that only a session has. `#` stands for a number.
pub(super) const PROMPTS: &[&str] = &["gap>", "brk>", "sage:", ">>>", "In[#]:=", "In [#]:"];
/// Prompts in a session, which may be something else outside one.
pub(super) const LESSER_PROMPTS: &[&str] = &["....:", "...", ">"];
pub(super) const OUTPUT_LABELS: &[&str] = &["Out[#]=", "Out[#]:"];

/// Each comment's start and end.
pub(super) const COMMENTS: &[[&str; 2]] =
    &[["#", "\n"], ["%", "\n"], ["//", "\n"], ["/*", "*/"], ["(*", "*)"]];

/// LaTeX, and the brackets of Magma's indexed sets, each with the plain character that it stands for.
pub(super) const MARKUP: &[[&str; 2]] = &[
    ["\\langle", "<"],
    ["\\rangle", ">"],
    ["\\left", " "],
    ["\\right", " "],
    ["\\quad", " "],
    ["\\,", " "],
    ["\\;", " "],
    ["\\{", "{"],
    ["\\}", "}"],
    ["{@", "{"],
    ["@}", "}"],
];

/// In the name of any function that lists a group's generators.
pub(super) const ASKS_GENERATORS: &[&str] = &["Generat", "gens"];

/// A statement that starts with one of these defines nothing.
pub(super) const COMMANDS: &[&str] = &[
    "from",
    "import",
    "print",
    "printf",
    "Print",
    "Display",
    "LoadPackage",
    "SetName",
    "SetSize",
    "quit",
    "QUIT",
    "exit",
];

/// Named arguments that change no generator.
pub(super) const OPTIONS: &[&str] = &["size", "Order"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Function {
    /// The group of the generators given, after any group that they lie in.
    Group,
    Symmetric,
    Alternating,
    Cyclic,
    /// Of a group, which stands for them here.
    Generators,
    Permutation,
    Identity,
    Inverse,
    Product,
    Commutator,
    /// A question whose answer is not needed.
    Query,
}

const FUNCTIONS: &[(Function, &str)] = &[
    (
        Function::Group,
        "Group PermutationGroup Permutation_Group PermGroup GroupByGenerators GroupWithGenerators Subgroup sub",
    ),
    (Function::Symmetric, "SymmetricGroup Sym"),
    (Function::Alternating, "AlternatingGroup Alt"),
    (Function::Cyclic, "CyclicGroup CyclicPermutationGroup"),
    (Function::Generators, "GeneratorsOfGroup Generators GroupGenerators gens"),
    (Function::Permutation, "Permutation PermutationGroupElement PermList Cycle Cycles"),
    (Function::Identity, "Id Identity One"),
    (Function::Inverse, "Inverse InversePermutation"),
    (Function::Product, "PermutationProduct"),
    (Function::Commutator, "Comm"),
    (
        Function::Query,
        "Size Order GroupOrder cardinality Degree IsAbelian is_abelian IsTransitive is_transitive \
         StructureDescription structure_description",
    ),
];

impl Function {
    pub(super) fn named(name: &str) -> Option<Self> {
        let has_name = |names: &str| names.split(' ').any(|known| known.eq_ignore_ascii_case(name));
        FUNCTIONS.iter().find(|(_, names)| has_name(names)).map(|&(function, _)| function)
    }
}
