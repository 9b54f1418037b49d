//! The tower: its words against a plain expansion and a walk, and how `find` comes to use it.

use std::collections::HashSet;

use hamlift::*;

use crate::support::*;

fn tower() -> FindOptions<'static> {
    FindOptions::default().method(FindMethod::Tower)
}

fn answer(space: &Space, options: FindOptions) -> Answer {
    find(space, &options, &mut Control::new()).unwrap()
}

fn text(space: &Space, options: FindOptions) -> String {
    let answer = answer(space, options);
    assert_eq!((answer.status, answer.repeat), (Status::Found, Some(1)), "{}: {answer:?}", space.title());
    answer.word.unwrap()
}

/// A group on pieces with these looks.
fn alike(group: &str, looks: impl Iterator<Item = usize>) -> Space {
    let mut request = request::Request::default();
    request.group = Some(request::Input::Text(group.into()));
    request.start = Some(looks.map(|look| look.to_string()).collect::<Vec<_>>().join(","));
    request.space(None, &mut Control::new()).unwrap()
}

fn perm_list(images: impl Iterator<Item = usize>) -> String {
    format!("PermList({:?})", images.map(|image| image + 1).collect::<Vec<_>>())
}

/// The moves of the last line. It reads nothing but what the manual promises: moves, and `w[a:b]'^n` of the line above.
fn expanded(space: &Space, text: &str) -> Vec<Letter> {
    let alphabet = space.alphabet();
    let (mut above, mut name_above) = (Vec::<Letter>::new(), None);
    for line in text.lines() {
        let (name, body) = line.split_once(" =").unwrap();
        let mut moves = Vec::new();
        for token in body.split_whitespace() {
            match name_above.and_then(|name| token.strip_prefix(name)) {
                Some(suffix) => moves.extend(stretch(alphabet, &above, suffix)),
                None if !space.is_board() || alphabet.letter(token).is_some() => {
                    moves.push(alphabet.letter(token).unwrap())
                }
                None => moves.extend(token.chars().map(|c| alphabet.letter(&c.to_string()).unwrap())),
            }
        }
        (above, name_above) = (moves, Some(name));
    }
    above
}

fn stretch(alphabet: &Alphabet, above: &[Letter], suffix: &str) -> Vec<Letter> {
    let (suffix, times) = suffix.split_once('^').unwrap_or((suffix, "1"));
    let (from, to) = suffix.trim_matches(['[', ']', '\'']).split_once(':').unwrap_or_default();
    let to = match to.strip_prefix('-') {
        _ if to.is_empty() => above.len(),
        Some(back) => above.len() - back.parse::<usize>().unwrap(),
        None => to.parse().unwrap(),
    };
    let mut moves = above[if from.is_empty() { 0 } else { from.parse().unwrap() }..to].to_vec();
    if suffix.ends_with('\'') {
        moves = moves.iter().rev().map(|&letter| alphabet.inverse(letter).unwrap()).collect();
    }
    moves.repeat(times.parse().unwrap())
}

/// Walks what the tower finds, and counts its lines.
fn replayed(space: &Space, options: FindOptions) -> usize {
    let text = text(space, options);
    let expected = if options.path { Verdict::HamiltonianPath } else { Verdict::HamiltonianCycle };
    assert_eq!(walk(space, &expanded(space, &text)).0, expected, "{}:\n{text}", space.title());
    text.lines().count()
}

#[test]
fn towers_slide_through_every_position_of_a_real_board() {
    for (name, positions) in
        [("cylinder:2x3", 720), ("torus:3x2", 720), ("flat:2x4", 20_160), ("torus:4x2", 20_160)]
    {
        let (space, shape) = (board(name), name.parse::<Board>().unwrap());
        for seed in 0..3 {
            let start: Vec<Point> = Layout::from(shape).usual_start();
            let (mut tiles, mut seen) = (start.clone(), HashSet::new());
            for letter in space.alphabet().spell(&expanded(&space, &text(&space, tower().seed(seed)))).chars()
            {
                tiles = slide(shape, &tiles, letter).unwrap();
                assert!(seen.insert(tiles.clone()), "{name}, seed {seed}");
            }
            assert_eq!((seen.len(), tiles), (positions, start), "{name}, seed {seed}");
        }
    }
}

#[test]
fn towers_of_groups_are_cycles_or_paths() {
    let m11 = "(1,2,3,4,5,6,7,8,9,10,11); (3,7,11,8)(4,10,5,6)";
    let names_like_levels = "w=(1,2,3,4,5,6); w1=(1,2); x=(2,4)";
    let groups =
        ["adjacent:7", "star:7", "star:8", "pancake:7", "topspin:7", "hypercube:10", m11, names_like_levels];
    for space in groups.map(group).iter().chain([&directed("(1,2,3,4,5,6); (1,2); (1,3,5)")]) {
        for seed in 0..4 {
            assert!(replayed(space, tower().seed(seed).path(seed % 2 == 1)) > 1, "{}", space.title());
        }
    }
}

#[test]
fn the_tower_and_the_quotient_agree_on_whether_there_is_one() {
    let mut rng = oorandom::Rand32::new(11);
    let mut random_generator = || {
        let mut images: Vec<u32> = (1..=5).collect();
        images.sort_by_cached_key(|_| rng.rand_u32());
        format!("PermList({images:?})")
    };
    let random = (0..20).map(|_| format!("{}; {}", random_generator(), random_generator()));
    let groups = random.chain(["()", "(1,2)", "(1,2,3)"].map(String::from));
    let groups = groups.flat_map(|generators| [group(&generators), directed(&generators)]);
    for space in boards(6).into_iter().map(|board| Space::board(board).unwrap()).chain(groups) {
        for path in [false, true] {
            match answer(&space, FindOptions::default().method(FindMethod::Quotient).path(path)).status {
                Status::Found => _ = replayed(&space, tower().path(path)),
                Status::None => assert_eq!(answer(&space, tower().path(path)).status, Status::None),
                Status::GaveUp => {}
            }
        }
    }
}

#[test]
fn large_spaces_are_proved_in_a_few_kilobytes() {
    for (space, states, most_bytes) in [
        (board("flat:4x4"), "10461394944000", 3_500),
        (board("torus:5x5"), "15511210043330985984000000", 9_900),
        (group("cube:3"), "43252003274489856000", 8_000),
        (board("flat:2x6"), "239500800", 5_000),
        (group("hall"), "6093597400104960000000000000000000", 75_000),
        (group("cube:4"), "7401196841564901869874093974498574336000000000", 100_000),
        (group("star:13"), "6227020800", 2_300),
        (group("star:30"), "265252859812191058636308480000000", 24_000),
        (group("adjacent:20"), "2432902008176640000", 8_000),
        (group("pancake:20"), "2432902008176640000", 8_000),
    ] {
        let answer = answer(&space, tower());
        let (text, levels) = (answer.notation().unwrap(), answer.levels.unwrap());
        assert!(text.len() < most_bytes, "{}: {} bytes", space.title(), text.len());
        assert_eq!(levels.len(), text.lines().count());
        assert_eq!(levels.last().unwrap().moves.to_string(), states);
    }
}

#[test]
fn moves_with_no_short_relations_or_few_cycles_in_their_quotients_have_towers() {
    let mut rng = oorandom::Rand32::new(30);
    let mut shuffled = || {
        let mut images: Vec<usize> = (0..20).collect();
        images.sort_by_cached_key(|_| rng.rand_u32());
        perm_list(images.into_iter())
    };
    let longest_flips =
        [19, 20, 21].map(|flipped| perm_list((0..flipped).rev().chain(flipped..21))).join("; ");
    for generators in
        [(); 3].map(|()| format!("{}; {}", shuffled(), shuffled())).iter().chain([&longest_flips])
    {
        let space = group(generators);
        assert!(space.states().bits() > 50 && text(&space, tower()).len() < 30_000, "{generators}");
    }
}

#[test]
fn a_ladder_takes_two_tiles_in_one_level() {
    let levels = answer(&board("flat:2x17"), tower()).levels.unwrap();
    let sheets: Vec<usize> = levels.iter().map(|level| level.sheets).collect();
    assert!(sheets.contains(&(32 * 31)), "{sheets:?}");
    assert_eq!(levels.last().unwrap().moves, Count::product(3..=34));
}

#[test]
fn towers_pass_through_every_arrangement_of_like_pieces() {
    let in_sets = |group, points, size: usize| alike(group, (0..points).map(|point| point / size));
    for (space, states) in [
        (in_sets("star:10", 10, 5), 252),
        (in_sets("pancake:9", 9, 3), 1_680),
        (in_sets("topspin:8", 8, 2), 2_520),
    ] {
        assert_eq!(space.states(), states.into());
        (0..3).for_each(|seed| _ = replayed(&space, tower().seed(seed)));
    }
}

#[test]
fn boards_of_any_shape_have_towers() {
    for name in ["mobius:2x4", "klein:3x3", "hex:2", "flat:2x2x2"] {
        replayed(&board(name), tower());
    }
    for name in ["mobius:4x4", "klein:4x4", "hex:3", "flat:2x3x3", "flat:5x5-13"] {
        assert!(text(&board(name), tower()).len() < 8_000, "{name}");
    }
}

#[test]
fn generators_that_have_their_inverses_need_no_direction() {
    assert_eq!(text(&directed("adjacent:14"), tower()), text(&group("adjacent:14"), tower()));
}

#[test]
fn every_board_from_three_to_five_a_side_is_settled() {
    let sides = || (3..=5).flat_map(|rows| (3..=5).map(move |cols| (rows, cols)));
    for kind in [Kind::Flat, Kind::Cylinder, Kind::Torus] {
        for (rows, cols) in sides() {
            let space = Space::board(Board::new(kind, rows, cols).unwrap()).unwrap();
            let has_unequal_colours = kind == Kind::Flat && rows * cols % 2 == 1;
            let expected = if has_unequal_colours { Status::None } else { Status::Found };
            assert_eq!(answer(&space, tower()).status, expected, "{}", space.title());
        }
    }
}

#[test]
fn one_seed_gives_one_tower_and_shortening_never_lengthens_it() {
    let space = board("torus:3x4");
    let seeded = |seed, rounds| text(&space, tower().seed(seed).shorten(rounds));
    assert_eq!(seeded(3, 0), seeded(3, 0));
    assert_ne!(seeded(3, 0), seeded(4, 0));
    let [plain, some, more] = [0, 2, 4].map(|rounds| seeded(3, rounds).len());
    assert!(more <= some && some <= plain && more < plain, "{plain}, {some}, {more}");
    replayed(&board("cylinder:2x4"), tower().shorten(3).path(true));
}

#[test]
fn progress_tells_of_each_level() {
    // On the flat board, the first level is spliced from a smaller one.
    for name in ["torus:3x4", "flat:2x5"] {
        let (space, mut levels) = (board(name), Vec::new());
        let mut control = Control::new().on_progress(|progress| {
            if let Some(level) = progress.level {
                levels.truncate(level.index);
                levels.push(level);
            }
            true
        });
        let text = find(&space, &tower(), &mut control).unwrap().word.unwrap();
        drop(control);
        assert!(levels.iter().map(|level| level.bytes).eq(text.lines().map(str::len)));
        assert!(levels.iter().all(|level| level.levels == levels.len()));
        assert_eq!(Count::product(levels.iter().map(|level| level.sheets)), space.states());
    }
}

#[test]
fn stopping_gives_up_unless_there_is_a_tower_already() {
    let space = board("torus:3x4");
    let stopped = |options: FindOptions, go_on: &mut dyn FnMut(Progress) -> bool| {
        find(&space, &options, &mut Control::new().on_progress(go_on)).unwrap()
    };
    let at_level_3 = stopped(tower(), &mut |progress| progress.level.is_none_or(|level| level.index < 3));
    assert_eq!((at_level_3.status, at_level_3.word), (Status::GaveUp, None));
    let while_shortening = stopped(tower().shorten(u32::MAX), &mut |progress| !progress.shortening);
    assert_eq!(while_shortening.word, answer(&space, tower()).word);
}

#[test]
fn what_resists_says_at_which_level() {
    let answer = answer(&alike("star:20", (0..20).map(|point| point / 2)), tower());
    assert_eq!(answer.status, Status::GaveUp);
    assert!(answer.reason.unwrap().contains("stuck at level 0"));
}

#[test]
fn auto_takes_the_tower_only_where_a_quotient_will_not_do() {
    let by = |method, space: &Space, megabytes: u64| {
        find(space, &FindOptions::default().method(method), &mut Control::new().memory_limit(megabytes << 20))
    };
    let small = board("cylinder:2x4");
    assert_eq!(by(FindMethod::Auto, &small, 700), by(FindMethod::Quotient, &small, 700));
    for space in [board("torus:3x4"), board("cylinder:2x6"), group("topspin:12"), group("hypercube:22")] {
        let word = |method| by(method, &space, 700).unwrap().word.unwrap();
        assert_eq!(word(FindMethod::Auto), word(FindMethod::Tower));
    }
    for (space, megabytes) in [(board("flat:4x4"), 700), (board("torus:3x4"), 20)] {
        assert!(by(FindMethod::Quotient, &space, megabytes).is_err());
        assert_eq!(by(FindMethod::Auto, &space, megabytes), by(FindMethod::Tower, &space, megabytes));
    }
}

#[test]
fn options_of_the_other_method_are_refused() {
    let space = paper();
    let subgroup = Subgroup::parse(&space, "K1").unwrap();
    for options in
        [tower().subgroup(Some(&subgroup)), FindOptions::default().method(FindMethod::Quotient).shorten(1)]
    {
        assert!(matches!(find(&space, &options, &mut Control::new()), Err(Error::Invalid(_))));
    }
}
