//! Words as mail wraps them, and as cubers and ringers write them.

use hamlift_notation::{Board, GroupOptions, Space, Word};

fn group(generators: &str) -> Space {
    Space::cayley(&generators.parse().unwrap(), GroupOptions::default()).unwrap()
}

fn paper() -> Space {
    Space::board(Board::PAPER).unwrap()
}

/// The moves without spaces, or else the refusal.
fn read(space: &Space, text: &str) -> String {
    match Word::parse(text, space.alphabet()) {
        Ok(word) => word.letters().map(|letter| space.alphabet().name(letter)).collect(),
        Err(error) => error.to_string(),
    }
}

fn notes(space: &Space, text: &str) -> String {
    Word::parse(text, space.alphabet()).unwrap().notes().join(" ")
}

#[test]
fn a_wrapped_definition_goes_on() {
    let cube = group("hypercube:3");
    for text in [
        "p = ab\nac\nz = pp",
        "p = ab\r\nac\r\nz = pp\r\nz",
        "p = a\nb\n\nac\nz = p\np",
        "p =\nabac\nz =\npp",
        "> p = ab\n> ac\n> z = pp",
        "w0 = ab\nw1 = w0\nw0[:1] c\nw2 = w1^2",
        "p = abac\nz = \np p",
    ] {
        assert_eq!(read(&cube, text), "abacabac", "{text}");
    }
    assert_eq!(notes(&cube, "p = ab\nac\nz = pp"), "Line 2 was read as the rest of p.");
}

#[test]
fn the_word_may_still_stand_anywhere() {
    for (text, moves, note) in [
        ("s = RV\nt = sL\nu = LL\nss", "RVRV", ""),
        ("s = RV\nss\nt = sL", "RVRV", ""),
        ("s = RV\nt = L\nss\nu = V", "RVRV", ""),
        ("s = RV\nt = sL\n\nss", "RVRV", ""),
        ("s = RV\n\nL\ns", "LRV", ""),
        ("s = RV\nt = sL\nss", "RVRV", "Line 3 was read as the word, and not as the rest of t."),
        ("s = RV\nL\ns", "LRV", "Line 2 was read as the word, and not as the rest of s."),
    ] {
        assert_eq!((read(&paper(), text).as_str(), notes(&paper(), text).as_str()), (moves, note), "{text}");
    }
}

#[test]
fn a_stray_line_is_named() {
    let long = "RV".repeat(30);
    for (text, line) in [
        ("s = RV\nLL\nt = V\nu = ss".into(), 2),
        (format!("c = {long}\nLL\nc^15"), 2),
        (format!("w0 = RV\nw1 = w0 {long}\nw0'"), 3),
        ("w1 = RV\nw12 = L\nw2 = w12 w1\n2^3\nw3 = w2".into(), 4),
    ] {
        let refusal = read(&paper(), &text);
        assert!(refusal.starts_with(&format!("line {line},")) && refusal.contains("wrapped"), "{refusal}");
    }
}

#[test]
fn no_wrap_of_a_nested_word_is_misread() {
    let line = |n: usize| {
        let stretch = |i: usize| format!(" w{}[{}:{}]' R", n - 1, i * n % 7, 7 + i);
        format!("w{n} ={}\n", (0..12).map(stretch).collect::<String>())
    };
    let text = format!("w0 = {}\n{}", "R V L ".repeat(30), (1..13).map(line).collect::<String>());
    let moves = read(&paper(), &text);
    assert!(moves.len() > 100 && !moves.contains(' '));
    for width in 30..130 {
        let (mut by_words, mut by_columns) = (String::new(), String::new());
        for line in text.lines() {
            let mut column = 0;
            for word in line.split_inclusive(' ') {
                if column + word.trim_end().len() > width {
                    by_words.push('\n');
                    column = 0;
                }
                by_words.push_str(word);
                column += word.len();
            }
            by_words.push('\n');
            by_columns.extend(line.as_bytes().chunks(width).map(|part| format!("{}\n", part.escape_ascii())));
        }
        assert_eq!(read(&paper(), &by_words), moves, "{by_words}");
        let cut = read(&paper(), &by_columns.replace('\\', ""));
        assert!(cut == moves || cut.contains("wrapped"), "{cut}");
    }
}

#[test]
fn an_undefined_prime_is_said_to_be_the_inverse() {
    let lemma = "s = VLVRVLVRVRVL\n(ss')^5";
    assert_eq!(notes(&paper(), lemma), "s' is not defined, so it was read as the inverse of s.");
    assert_eq!(notes(&paper(), &format!("s' = s[:-1] R\n{lemma}")), "");
    assert_eq!(notes(&paper(), "w0 = RV\nw1 = w0' R'"), "");
}

#[test]
fn a_pair_is_a_commutator_on_a_cube_and_a_list_elsewhere() {
    for family in ["cube:2", "cube:3", "megaminx"] {
        for (text, moves) in [
            ("[R,U]", "RUR'U'"),
            ("F [R U: F2]' U", "FRUF'F'U'R'U"),
            ("[F: [R, U]]", "FRUR'U'F'"),
            ("[R·F, U]2", "RFUF'R'U'RFUF'R'U'"),
            ("[R U][:1]", "R"),
            ("[R, U, F]", "RUF"),
            ("['R', 'U']", "RU"),
            ("[\"R\", \"U\"]", "RU"),
            ("(R, U)", "RU"),
        ] {
            assert_eq!((read(&group(family), text).as_str(), notes(&group(family), text).len()), (moves, 0));
        }
    }
    assert!(read(&group("cube:3"), "[R:U,F]").contains("two parts"));
    let star = group("star:4");
    assert_eq!(read(&star, "c [a,b]^2 c"), "cababc");
    assert!(notes(&star, "[a,b]").contains("read as a list") && notes(&star, "[a,b,c]").is_empty());
    assert!(read(&star, "[a:b]").contains("only for the cubes"));
}

#[test]
fn a_backtick_is_a_prime_unless_it_is_markdown() {
    let cube = group("cube:3");
    for text in [
        "R U` R` F",
        "R U ` R｀ F",
        "`R U' R' F`",
        "`R U` R` F`",
        "``R U` R` F``",
        "`R U'`, `R' F`",
        "`s = R U'; s R' F`",
        "```text\nR U` R` F\n```",
        "R U` # not `U\nR` F",
        "\"R U` R` F\"",
    ] {
        assert_eq!(read(&cube, text), "RU'R'F", "{text}");
    }
    assert_eq!(read(&cube, "`R U``"), "RU'");
}

#[test]
fn no_mark_is_dropped_in_silence() {
    for (text, why) in [
        ("R\" V", "column 2: this quotation mark closes nothing"),
        ("\"RV", "column 1: this quotation mark is not closed"),
        ("``RV''", "not closed"),
        ("R ~V", "“~” is not part"),
        ("R~ V", "“~” is not part"),
        ("R & V", "“&” is not part"),
        ("R,#N/A,V", "spreadsheet"),
        ("R 2V L", "column 3: this count is ambiguous"),
    ] {
        assert!(read(&paper(), text).contains(why), "{text}: {}", read(&paper(), text));
    }
    for text in ["R~V", "s &= RV", "\\begin{array}{rl} R & V \\end{array}", "\"R\",\"V\"", "(RV) 1"] {
        assert_eq!(read(&paper(), text), "RV", "{text}");
    }
    let (typed, fault) = Word::read("\"RV", paper().alphabet());
    assert_eq!((typed.moves().to_u64(), fault.is_some()), (Some(2), true));
}

#[test]
fn a_number_before_a_face_is_a_layer() {
    let revenge = group("cube:4");
    for (text, moves) in [
        ("U 2R F", "U|2R|F"),
        ("U2R", "U|U|R"),
        ("2R2 3U'", "2R|2R|3U'"),
        ("(2R U)2F^2 2F", "2R|U|2R|U|F|F|2F"),
        ("[2R,3F]", "2R|3F|2R'|3F'"),
        ("w0 = U\nw1 = w0\n2R w0\nw2 = w1", "U|2R|U"),
        ("(U) x2 2R", "U|U|2R"),
    ] {
        let word = Word::parse(text, revenge.alphabet()).unwrap();
        let names: Vec<&str> = word.letters().map(|letter| revenge.alphabet().name(letter)).collect();
        assert_eq!(names.join("|"), moves, "{text}");
    }
    assert_eq!(read(&group("U=(1,2); 2U=(3,4)"), "U 2U U2U"), "U2UUUU");
}

#[test]
fn what_is_no_turn_is_never_read_as_face_turns() {
    for (family, text, why) in [
        ("megaminx", "DBR", "DBR is ambiguous"),
        ("megaminx", "U FRU", "FRU is ambiguous"),
        ("megaminx", "DB", "DB is ambiguous"),
        ("megaminx", "U 2R", "2R is not a move"),
        ("megaminx", "R x2", "“x” is not a move"),
        ("megaminx", "r", "“r” is not a move"),
        ("pyraminx", "U 2R", "2R is not a move"),
        ("skewb", "R x2", "“x” is not a move"),
        ("cube:3", "U 4R", "does not have the layers"),
        ("cube:4", "M", "does not have the layers"),
        ("cube:3", "R x 2", "a rotation, or a repeat"),
        ("cube:3", "[r] U", "a rotation, or a wide turn"),
        ("cube:4", "U*2R", "a repeat, or a product"),
        ("cube:3", "R X2", "“X” is not a move"),
    ] {
        assert!(read(&group(family), text).contains(why), "{text}: {}", read(&group(family), text));
    }
    assert_eq!(read(&group("megaminx"), "RUR' BR' DL2"), "RUR'BR'DLDL");
    assert!(notes(&group("cube:3"), "(R U) x2").contains("read as a repeat"));
}

fn rung(bells: usize, text: &str) -> String {
    let space = group(&format!("change-ringing:{bells}"));
    match Word::parse(text, space.alphabet()) {
        Ok(word) => space.alphabet().place_notation(word.letters()).unwrap(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn place_notation_is_read_and_written() {
    for text in [
        "x14x14,12",
        "-14-14,12",
        "-4-4,2",
        "X.14.X.14.X.14.X.12",
        "x 14 x 14, 12",
        "x14x14,\n12",
        "&x14x14+12",
        "&-1-1,+2",
        "(x14)^3 x12",
        "x14x14\nx14x12 # Plain Bob",
        "p = x14\np p p (x12)",
        "['x', '14', 'x', '14', 'x', '14', 'x', '12']",
        "(d b)^3 d c",
    ] {
        assert_eq!(rung(4, text), "x14x14x14x12", "{text}");
    }
    assert_eq!(rung(5, "3,1.5.1.5.1"), "3.1.5.1.5.1.5.1.5.1");
    assert_eq!(rung(12, "-3T.ET,2"), "x3T.ET.3Tx12");
    assert_eq!(rung(4, "x = a3; x2 b x 2"), "34.34.34.34.34.34.14.34.34.34.34.34.34");
    for (bells, text, why) in [
        (4, "x13", "column 2: the bells between"),
        (4, "x16", "no place 6"),
        (4, "1412", "do not rise"),
        (4, "1234", "no bell moves"),
        (5, "x1", "cannot all cross"),
        (4, "x14x14,12 x14x14,14", "one comma"),
        (4, "x14^3", "last change"),
        (4, "(x14) x 3", "a repeat, or a cross"),
    ] {
        assert!(rung(bells, text).contains(why), "{text}: {}", rung(bells, text));
    }
}

#[test]
fn every_change_reads_back() {
    for bells in 2..=12 {
        let space = group(&format!("change-ringing:{bells}"));
        let alphabet = space.alphabet();
        let text = alphabet.place_notation(alphabet.letters()).unwrap();
        assert!(Word::parse(&text, alphabet).unwrap().letters().eq(alphabet.letters()), "{text}");
    }
    let minimus = group("change-ringing:4");
    let lead = Word::parse("x14x14,12", minimus.alphabet()).unwrap();
    let head = lead.letters().fold(minimus.start(), |row, change| minimus.step(&row, change).unwrap());
    assert_eq!(minimus.tiles(&head), [1, 3, 4, 2]);
}
