//! The signature of every released function, checked by the compiler. Later changes may not edit this file.

#![allow(clippy::type_complexity, reason = "each signature is spelled out")]

use std::{fmt::Write, ops::Range};

use hamlift::{
    Alphabet, Answer, Backtrack, Board, CheckOptions, Class, Control, Count, Cover, Direction, Distances,
    Effort, Enumeration, Error, Family, FindOptions, Format, Generators, GroupOptions, Kind, Letter, Lift,
    Metric, Mover, OrbitTable, Position, Progress, Quotient, Report, Result, Solution, Solvability,
    SolveOptions, Solver, Space, Splice, State, Step, Subgroup, Subgroups, Symmetry, Word,
};

/// Compiles only if each value has its type.
macro_rules! have_types {
    ($($value:expr => $type:ty;)*) => { $(const _: $type = $value;)* };
}

have_types! {
    hamlift::check => fn(&Space, &Word, &CheckOptions, &mut Control) -> Result<Report>;
    hamlift::check_tiles => fn(&Space, &Word, &mut Control) -> Result<Option<Report>>;
    hamlift::classify => fn(&Quotient, &mut Control) -> Result<(Enumeration, Vec<Class>)>;
    hamlift::decode_text => fn(Vec<u8>) -> Result<String>;
    hamlift::enumerate => fn(&Quotient, &mut Control, fn(&[Letter]) -> bool) -> Result<Enumeration>;
    hamlift::export => fn(&Quotient, Format, &mut dyn Write, &mut Control) -> Result<()>;
    hamlift::find => fn(&Space, &FindOptions, &mut Control) -> Result<Answer>;
    hamlift::lcf => fn(&Space, &Word, &mut Control) -> Result<String>;
    hamlift::lift => fn(&Quotient, u32, &[Letter]) -> Result<Lift>;
    hamlift::orbit_table => fn(&Space, &Word, usize) -> Option<OrbitTable>;
    hamlift::splice => fn(&Cover, bool, &mut Control) -> Result<Splice>;
    hamlift::subgroups => fn(&Space, &mut Control) -> Result<Subgroups>;
    hamlift::MAX_TEXT_BYTES => usize;

    Alphabet::board => fn(Board, Mover) -> Alphabet;
    Alphabet::name => fn(&Alphabet, Letter) -> &str;
    Alphabet::letter => fn(&Alphabet, &str) -> Option<Letter>;
    Alphabet::inverse => fn(&Alphabet, Letter) -> Option<Letter>;
    Alphabet::separator => fn(&Alphabet) -> &'static str;
    Alphabet::spell => fn(&Alphabet, &[Letter]) -> String;
    Alphabet::spell_compactly => fn(&Alphabet, &[Letter]) -> String;

    Answer::notation => fn(&Answer) -> Option<String>;

    Backtrack::new => fn(&Quotient, &[Letter], &mut Control) -> Result<Backtrack>;
    Backtrack::word => fn(&Backtrack) -> &[Letter];
    Backtrack::step => fn(&mut Backtrack) -> Step;
    Backtrack::next_cycle => for<'a> fn(&'a mut Backtrack, &mut Control) -> Result<Option<&'a [Letter]>>;

    Board::PAPER => Board;
    Board::new => fn(Kind, usize, usize) -> Result<Board>;
    Board::kind => fn(Board) -> Kind;
    Board::rows => fn(Board) -> usize;
    Board::cols => fn(Board) -> usize;
    Board::cells => fn(Board) -> usize;
    Board::neighbour => fn(Board, usize, Direction) -> Option<usize>;

    CheckOptions::replay => fn(CheckOptions<'static>, bool) -> CheckOptions<'static>;
    CheckOptions::subgroup => fn(CheckOptions<'static>, Option<&'static Subgroup>) -> CheckOptions<'static>;

    Control::DEFAULT_MEMORY => u64;
    Control::new => fn() -> Control<'static>;
    Control::memory_limit => fn(Control<'static>, u64) -> Control<'static>;
    Control::on_progress => fn(Control<'static>, fn(Progress) -> bool) -> Control<'static>;

    Count::to_u64 => fn(&Count) -> Option<u64>;

    Cover::of_cycle => fn(&Quotient, u32, &[Letter]) -> Result<Cover>;
    Cover::of_word => fn(&Space, &Word, Option<&Subgroup>, &mut Control) -> Result<Cover>;
    Cover::space => fn(&Cover) -> &Space;
    Cover::subgroup => fn(&Cover) -> &Subgroup;
    Cover::period => fn(&Cover) -> &[Letter];
    Cover::times => fn(&Cover) -> u64;
    Cover::cycles => fn(&Cover, &mut Control) -> Result<Vec<Vec<u32>>>;

    Direction::ALL => [Direction; 4];
    Direction::opposite => fn(Direction) -> Direction;
    Direction::letter => fn(Direction, Mover) -> char;

    Family::ALL => &[Family];
    Format::NAMES => &[&str];

    FindOptions::subgroup => fn(FindOptions<'static>, Option<&'static Subgroup>) -> FindOptions<'static>;
    FindOptions::path => fn(FindOptions<'static>, bool) -> FindOptions<'static>;
    FindOptions::seed => fn(FindOptions<'static>, u64) -> FindOptions<'static>;

    Generators::degree => fn(&Generators) -> usize;

    GroupOptions::directed => fn(GroupOptions, bool) -> GroupOptions;
    GroupOptions::left_to_right => fn(GroupOptions, bool) -> GroupOptions;

    Letter::index => fn(Letter) -> usize;

    Position::new => fn(Board, Vec<u8>) -> Result<Position>;
    Position::new => fn(Board, [u8; 4]) -> Result<Position>;
    Position::solved => fn(Board) -> Position;
    Position::parse => fn(&str, Option<Board>) -> Result<Position>;
    Position::board => fn(&Position) -> Board;
    Position::tiles => fn(&Position) -> &[u8];
    Position::blank => fn(&Position) -> usize;
    Position::slide => fn(&mut Position, Direction) -> bool;
    Position::push => fn(&mut Position, usize) -> bool;
    Position::shuffled => fn(&Position, u64) -> Position;
    Position::scrambled => fn(&Position, u64, u64) -> Result<Position>;
    Position::solvability => fn(&Position, &Position) -> Result<Solvability>;
    Position::reaches => fn(&Position, &Position) -> bool;
    Position::distances => fn(&Position, Metric, &mut Control) -> Result<Distances>;

    Quotient::new => fn(&Space, &Subgroup, &mut Control) -> Result<Quotient>;
    Quotient::space => fn(&Quotient) -> &Space;
    Quotient::subgroup => fn(&Quotient) -> &Subgroup;
    Quotient::vertices => fn(&Quotient) -> usize;
    Quotient::next => fn(&Quotient, u32, Letter) -> Option<u32>;
    Quotient::representative => fn(&Quotient, u32) -> State;
    Quotient::voltage => fn(&Quotient, u32, Letter) -> Option<Symmetry>;
    Quotient::locate => fn(&Quotient, &State) -> (u32, u64);
    Quotient::fits => fn(&Quotient, &[Letter]) -> Vec<u32>;

    Report::is_hamiltonian => fn(&Report) -> bool;
    Report::repeats_to_cycle => fn(&Report) -> Option<u64>;

    Solver::new => fn() -> Solver;
    Solver::with_store => fn(()) -> Solver;
    Solver::solve => fn(&mut Solver, &Position, &Position, SolveOptions, &mut Control) -> Result<Option<Solution>>;
    Solver::solve_reporting => fn(
        &mut Solver, &Position, &Position, SolveOptions, &mut Control, &mut dyn FnMut(&Solution),
    ) -> Result<Option<Solution>>;
    Solver::estimate => fn(&mut Solver, &Position, &Position, SolveOptions) -> Result<usize>;
    Solver::effort => fn(&mut Solver, &Position, &Position, SolveOptions, &mut Control) -> Result<Effort>;
    Solver::prepare => fn(&mut Solver, &Position, Metric, &mut Control) -> Result<()>;

    Space::board => fn(Board) -> Result<Space>;
    Space::cayley => fn(&Generators, GroupOptions) -> Result<Space>;
    Space::with_mover => fn(Space, Mover) -> Space;
    Space::tile_space => fn(&Space) -> Option<Space>;
    Space::alphabet => fn(&Space) -> &Alphabet;
    Space::moves => fn(&Space) -> &[Letter];
    Space::move_for => fn(&Space, Letter) -> Option<Letter>;
    Space::shape => fn(&Space) -> Option<Board>;
    Space::is_directed => fn(&Space) -> bool;
    Space::states => fn(&Space) -> Count;
    Space::start => fn(&Space) -> State;
    Space::step => fn(&Space, &State, Letter) -> Option<State>;
    Space::rank => fn(&Space, &State) -> Option<u64>;
    Space::unrank => fn(&Space, u64) -> Option<State>;
    Space::act => fn(&Space, &Symmetry, &State) -> State;
    Space::symmetry_to => fn(&Space, &State) -> Option<Symmetry>;
    Space::tiles => fn(&Space, &State) -> Vec<u8>;
    Space::state_of => fn(&Space, &[u8]) -> Option<State>;
    Space::describe => fn(&Space, &State) -> String;
    Space::describe_symmetry => fn(&Space, &Symmetry) -> String;
    Space::title => fn(&Space) -> String;
    Space::shifts => fn(&Space) -> Vec<Symmetry>;
    Space::distances => fn(&Space, &mut Control) -> Result<Vec<u64>>;
    Space::shortest_word => fn(&Space, &State, &State, &mut Control) -> Result<Vec<Letter>>;
    Space::state_after => fn(&Space, &Word, u64) -> Option<State>;

    Subgroup::generated => fn(&Space, Vec<Symmetry>) -> Subgroup;
    Subgroup::parse => fn(&Space, &str) -> Result<Subgroup>;
    Subgroup::generators => fn(&Subgroup) -> &[Symmetry];
    Subgroup::order => fn(&Subgroup) -> Count;
    Subgroup::contains => fn(&Subgroup, &Symmetry) -> bool;
    Subgroup::element => fn(&Subgroup, u64) -> Option<Symmetry>;
    Subgroup::sheet => fn(&Subgroup, &Symmetry) -> Option<u64>;
    Subgroup::index => fn(&Subgroup, &Space) -> Count;
    Subgroup::describe => fn(&Subgroup, &Space) -> String;

    Symmetry::order => fn(&Symmetry) -> u64;
    Symmetry::pow => fn(&Symmetry, u64) -> Symmetry;

    Word::MAX_LEN => u64;
    Word::parse => fn(&str, &Alphabet) -> Result<Word>;
    Word::read => fn(&str, &Alphabet) -> (Word, Option<Error>);
    Word::power => fn(&[Letter], u64, &Alphabet) -> Result<Word>;
    Word::len => fn(&Word) -> u64;
    Word::is_empty => fn(&Word) -> bool;
    Word::span => fn(&Word, u64) -> Option<Range<u32>>;
    Word::counts => fn(&Word) -> Vec<u64>;
}

// The iterators' types have no names.
const _: fn(&Word, Alphabet) = |word, alphabet| {
    fn cloneable(_: impl Iterator<Item = Letter> + Clone) {}
    fn owned(_: impl Iterator<Item = Letter> + 'static) {}
    cloneable(Word::letters(word));
    cloneable(Word::letters_from(word, 0_u64));
    owned(Alphabet::letters(&alphabet));
};
