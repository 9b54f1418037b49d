//! Words, generators and subgroups as people bring them.

use hamlift::*;
use proptest::prelude::*;

use crate::support::*;

fn expand(text: &str) -> String {
    paper().alphabet().spell(&letters(&paper(), text))
}

fn fault(result: Result<impl std::fmt::Debug>) -> SyntaxError {
    match result {
        Err(Error::Syntax(fault)) => *fault,
        other => panic!("expected a syntax error, got {other:?}"),
    }
}

#[test]
fn the_forms_of_the_notation() {
    for (expected, forms) in [
        (
            "RRR",
            &["R3", "r^3", "R³", "R x 3", "R×3", "R*3", "R**3", "L^-3", "L⁻³", "L'3", "R^{3}", "R \\times 3"]
                [..],
        ),
        (
            "RVRV",
            &[
                "(RV)2",
                "(rv)^{2}",
                "[R,V]^2",
                "(RV) x 2",
                "RV # twice\nRV // so",
                "(RV)^9[:4]",
                "(RV)^3[2:]",
                "(VL)^-2",
            ],
        ),
        (
            "VL",
            &[
                "(RV)'",
                "(RV)^-1",
                "(RV)^{-1}",
                "(RV)⁻¹",
                "(RV)’",
                "s=RV; s'",
                "(VLR)[:-1]",
                "V (RRR)^0 L",
                "V ((RL)^0) L",
            ],
        ),
        (
            "RVL",
            &[
                "['R', 'V', 'L']",
                "(\"R\",\"V\",\"L\")",
                "'RVL'",
                "“RVL”",
                "[‘R’, ‘V’, ‘L’]",
                "R\u{a0}V\u{200b}L.",
                "\u{feff}R\r\n\r\nV\r\nL\r\n",
                "ＲＶＬ",
                "R;V;L",
                "```text\nRVL\n```",
                "R\tV\tL",
            ],
        ),
        (
            "RVLL",
            &[
                "s = RV\ns' = LL\nss'",
                "ss′\ns = RV\ns′ = LL",
                "s = (R\nV)\ns LL",
                "s = RV\nt = sLL",
                "c = RV\nL\n\nL.",
            ],
        ),
        ("LL", &["c = RV; LL", "s = RV\nt = L\ntt"]),
    ] {
        for form in forms {
            assert_eq!(expand(form), expected, "{form}");
        }
    }
    assert_eq!(expand("V = rr; V v"), "RRV");
    let tiles = paper().with_mover(Mover::Tile);
    assert_eq!(letters(&tiles, "LUV"), letters(&paper(), "RDV"));
}

#[test]
fn the_papers_words_however_they_were_copied() {
    let each = |style: fn(char) -> String, word: &str, separator: &str| {
        word.chars().map(style).collect::<Vec<_>>().join(separator)
    };
    let latex = |c| format!("\\mathtt{{{c}}}");
    let monospace = |c| char::from_u32(0x1d670 + c as u32 - 'A' as u32).unwrap().to_string();
    for text in [
        format!("$$c={}.$$", each(latex, C, "")),
        format!(
            "\\begin{{equation}}\\label{{eq:c}}\n\\hat{{c}} = {}.\n\\end{{equation}}",
            each(|c| format!("{{\\tt {c}}}"), C, "\\,")
        ),
        format!("𝑐={}.", each(monospace, C, "\u{2062}")),
        format!("c = {}\n{}\n{}.", &C[..20], &C[20..40], &C[40..]),
    ] {
        assert_eq!(expand(&text), C, "{text}");
    }
    let s = "VLVRVLVRVRVL";
    assert_eq!(expand(&format!("$$s=({}),$$ (1)", each(latex, s, ","))), s);
    assert_eq!(expand(&format!("s = ({}), (1)", each(monospace, s, ", "))), s);
    assert_eq!(expand("$\\mathtt{VRVLVRVLVLVR~{}VRVLVRVLVLVL}$"), expand(TABLE_2[0]));
    let definitions = THEOREM_1.rsplit_once('\n').unwrap().0;
    for last in [
        "$$(ss^{\\prime})^{14}\\cdot ss\\cdot(tt^{\\prime})^{15},$$",
        "(𝑠𝑠′)14⋅𝑠𝑠⋅(𝑡𝑡′)15,",
        "(ss ′ ) 14 · ss · (tt ′ ) 15",
    ] {
        let text = format!("{}\n{last}", definitions.replace("t' =", "$$t^{\\prime}="));
        assert_eq!(expand(&text)[..719], expand(THEOREM_1), "{last}");
    }
}

#[test]
fn a_word_of_many_doublings_has_its_exact_length() {
    let doubling: String = (1..=70).map(|i| format!("a{i} = a{p} a{p}\n", p = i - 1)).collect();
    let word = Word::parse(&format!("a0 = R\n{doubling}"), paper().alphabet()).unwrap();
    assert_eq!(word.moves().to_string(), (1_u128 << 70).to_string());
}

#[test]
fn errors_say_where_and_why() {
    let chain: String = (1..=300).map(|i| format!("a{} = a{}\n", "'".repeat(i), "'".repeat(i - 1))).collect();
    for (text, line, column, why) in [
        ("RV\r\nRQV", 2, 2, "not a move"),
        ("𝚁𝚅?", 1, 3, "not part of the notation"),
        ("R(VL", 1, 2, "not closed"),
        ("RV)", 1, 3, "closes nothing"),
        ("(RV]", 1, 4, "does not match"),
        ("3R", 1, 1, "no move"),
        ("R^", 1, 2, "exponent"),
        ("R^1.5", 1, 4, "full stop"),
        ("R1 2", 1, 4, "ambiguous"),
        ("RV (15)", 1, 5, "no move"),
        ("RV...", 1, 3, "full stop"),
        ("(RV)[:3]", 1, 5, "does not fit"),
        ("s = Rs", 1, 6, "itself"),
        ("s = t; t = s", 1, 12, "itself"),
        ("s = R\ns = L", 2, 1, "twice"),
        ("s = R\nS", 2, 1, "not a move"),
        (&"(".repeat(100_000), 1, 257, "256"),
        (&format!("a = R\n{chain}"), 258, 262, "256"),
    ] {
        let fault = fault(Word::parse(text, paper().alphabet()));
        assert_eq!((fault.line, fault.column), (line, column), "{fault}");
        assert!(fault.message.contains(why) && !fault.hint.is_empty(), "{fault}");
    }
    assert_eq!(expand(&format!("{}R{}", "(".repeat(256), ")".repeat(256))), "R");
    assert!(fault(Word::parse("a'", directed("(1,2,3)").alphabet())).message.contains("directed"));
}

#[test]
fn an_editor_gets_the_valid_part_and_the_spans() {
    let space = paper();
    for (text, valid) in [("RVL?R", "RVL"), ("R(VL", "RVL"), ("s = RV\n(s L Q)", "RVL"), ("RVL^", "RVL")] {
        let (word, error) = Word::read(text, space.alphabet());
        assert!(error.is_some());
        assert_eq!(space.alphabet().spell(&word.letters().collect::<Vec<_>>()), valid);
    }
    let (word, _) = Word::read("s = 𝚁V\ns' L2", space.alphabet());
    assert_eq!(
        (0..5).map(|i| word.spans(&i.into()).pop()).collect::<Vec<_>>(),
        [Some(6..7), Some(4..6), Some(11..12), Some(11..12), None]
    );
}

#[test]
fn generators_as_people_have_them() {
    let read =
        |text: &str| text.parse::<Generators>().unwrap_or_else(|error| panic!("{text}: {error}")).to_string();
    for text in [
        "(1,2)(3,4); (1,2,3)",
        "(1 2) (3 4), (1 2 3)",
        "\u{feff}a = (1,2)(3,4)\r\n\r\nb = (1,\u{a0}2,3)\r\n",
        "G := Group([ (1,2)(3,4),\n (1,2,3) ]);",
        "Group((1,2)(3,4), (1,2,3))",
        "PermutationGroup([[(1,2),(3,4)], [(1,2,3)]])",
        "PermutationGroup([‘(1,2)(3,4)’, '(1,2,3)'])",
        "Permutation Group with generators [(1,2)(3,4), (1,2,3)]",
        "[[2,1,4,3], [2,3,1,4]]",
        "2 1 4 3; 2 3 1 4",
        "2,1,4,3\n2,3,1,4",
        "2143, 2314",
    ] {
        assert_eq!(read(text), "a=(1,2)(3,4); b=(1,2,3)", "{text}");
    }
    for text in [
        "PermutationGroup([Permutation(0, 1)(2, 3), Permutation(3)(0, 1, 2)])",
        "[Permutation([1, 0, 3, 2]), Permutation([[0, 1, 2]], size=4)]",
        "[[[0,1],[2,3]], [[0,1,2]]]",
        "[(0 1)(2 3), (3)(0 1 2)]",
    ] {
        assert_eq!(read(text), "a=(0,1)(2,3); b=(0,1,2)", "{text}");
    }
    for (text, why) in [
        ("(1,2) (2,3,4)", "ambiguous"),
        ("(12)(34)", "ambiguous"),
        ("[[1,0],[1,2,0]]", "ambiguous"),
        ("[[0,1],[2,3]]", "cycle"),
        ("(1,2,1)", "twice"),
        ("(1,4097)", "limit"),
        ("(1,2", "not closed"),
        ("a=(1,2); a=(2,3)", "twice"),
    ] {
        assert!(fault(text.parse::<Generators>()).message.contains(why), "{text}");
    }
    assert!("pancakes:4".parse::<Generators>().unwrap_err().to_string().contains("pancake"));
    let long = group("s1=(1,2); s2=(2,3); s10=(3,4)");
    assert_eq!(long.alphabet().spell(&letters(&long, "s1s10*s2^2")), "s1 s10 s2 s2");
    assert!(fault(Word::parse("s12", long.alphabet())).message.contains("no generator"));
}

#[test]
fn subgroups_that_do_not_act_are_refused() {
    let order =
        |space: &str, text: &str| Subgroup::parse(&board(space), text).map(|k| k.order().to_u64().unwrap());
    assert_eq!(order("cylinder:2x3", "(53412, 0, 2)"), Ok(15));
    assert_eq!(order("cylinder:2x3", "⟨(1,2,3), ((1,2)(4,5),1,-1)⟩"), Ok(18));
    assert_eq!(order("cylinder:2x3", " k₀ "), Ok(30));
    for (space, text, why) in [
        ("cylinder:2x4", "((1,2),0,0)", "cannot be reached"),
        ("cylinder:2x4", "(id,1,0)", "cannot be reached"),
        ("flat:3x3", "(id,0,1)", "do not wrap"),
        ("cylinder:2x3", "((1,6),0,0)", "no point 6"),
        ("cylinder:2x3", "((1,2),0)", "three parts"),
    ] {
        assert!(order(space, text).unwrap_err().to_string().contains(why), "{text}");
    }
    assert!(
        Subgroup::parse(&group("(1,2,3); (2,3,4)"), "(1,2)")
            .unwrap_err()
            .to_string()
            .contains("not in the group")
    );
}

/// A text in the notation, with the moves that it stands for.
pub(crate) fn expression(moves: &'static str) -> impl Strategy<Value = (String, String)> {
    let opposite = |c| "RLDUV".chars().nth("LRUDV".find(c).unwrap()).unwrap();
    prop::string::string_regex(moves).unwrap().prop_map(|plain| (plain.clone(), plain)).prop_recursive(
        5,
        24,
        3,
        move |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 2..4).prop_map(|parts| parts.into_iter().unzip()),
                (inner.clone(), 0..7usize)
                    .prop_map(|((text, plain), k)| (format!("({text})^{k}"), plain.repeat(k))),
                inner.clone().prop_map(move |(text, plain)| (
                    format!("({text})' "),
                    plain.chars().rev().map(opposite).collect()
                )),
                (inner, 0..99usize, 0..99usize).prop_map(|((text, plain), a, b)| {
                    let (to, from) = (plain.len() - a % (plain.len() + 1), b % 3);
                    (format!("({text})[{}:{to}]", from.min(to)), plain[from.min(to)..to].into())
                }),
            ]
        },
    )
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_word_is_its_expansion((text, plain) in expression("[LRUDV]{1,9}"), skip in 0..40usize) {
        let space = paper();
        let (word, alphabet) = (word(&space, &text), space.alphabet());
        let moves: Vec<Letter> = word.letters().collect();
        prop_assert_eq!(alphabet.spell(&moves), plain);
        prop_assert!(word.letters_after(&Count::of(skip)).eq(moves.iter().copied().skip(skip)));
        prop_assert_eq!(word.tally().iter().map(small).collect::<Vec<_>>(), alphabet.letters().map(|l| moves.iter().filter(|&&m| m == l).count() as u64).collect::<Vec<_>>());
        prop_assert_eq!(&letters(&space, &alphabet.spell_compactly(&moves)), &moves);
    }

    #[test]
    fn printed_generators_read_back(perms in prop::collection::vec(Just((0..12u8).collect::<Vec<_>>()).prop_shuffle(), 1..30)) {
        let generators: Generators = format!("{perms:?}").parse().unwrap();
        prop_assert_eq!(generators.to_string().parse::<Generators>().unwrap().to_string(), generators.to_string());
    }

    #[test]
    fn no_reader_panics(text in r#"([-RVsx0-9()\[\]{}:;,.'"=^*#$\\\n ′²⁻𝚁]|\PC|id|Group|\\mathtt|\\prime|flat:|star:){0,24}"#) {
        let space = paper();
        let (word, error) = Word::read(&text, space.alphabet());
        prop_assert_eq!(Word::parse(&text, space.alphabet()).map(|word| word.moves().clone()), error.map_or(Ok(word.moves().clone()), Err));
        let _ = (text.parse::<Board>(), text.parse::<Generators>(), Subgroup::parse(&space, &text), decode_text(text.into_bytes()));
    }
}
