//! Where am I, against the frames of the walk.

use hamlift::{Control, Count, GroupOptions, Result, Space};
use hamlift_scene::Scene;

fn scene(space: Space, word: &str) -> Result<Scene> {
    Scene::new(space, word, None, false, &mut Control::new())
}

#[test]
fn every_state_of_a_repeated_word_is_found_at_its_move() -> Result<()> {
    let c = "RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR";
    for word in [c.into(), format!("({c})^2")] {
        let scene = scene(Space::board("cylinder:2x3".parse()?)?, &word)?;
        for frame in scene.frames(&Count::ZERO, 720).iter().step_by(7) {
            assert_eq!(
                scene.locate(&frame.state.name, &mut Control::new())?.location.at.as_ref(),
                Some(&frame.at)
            );
        }
    }
    Ok(())
}

#[test]
fn a_random_state_can_be_read_and_reached_at_any_size() -> Result<()> {
    let group = |name: &str| Space::cayley(&name.parse()?, GroupOptions::default());
    let board = |name: &str| Space::board(name.parse()?);
    for space in
        [board("flat:5x5")?, board("torus:3x4")?, group("star:4")?, group("star:12")?, group("cube:3")?]
    {
        let scene = scene(space, "")?;
        let states: Vec<String> = (0..8).map(|seed| scene.random_position(seed)).collect();
        assert!(states.iter().any(|state| *state != states[0]));
        for state in states {
            assert!(scene.locate(&state, &mut Control::new())?.arrangement.label.is_some(), "{state}");
        }
    }
    Ok(())
}

#[test]
fn an_error_is_about_what_the_text_looks_like() -> Result<()> {
    let scene = scene(Space::board("cylinder:2x3".parse()?)?, "")?;
    let error = |text| scene.locate(text, &mut Control::new()).expect_err("it is neither").to_string();
    assert!(error("R2 Q").contains('Q'));
    assert!(error("1 1 _ / 3 4 5").contains("twice"), "{}", error("1 1 _ / 3 4 5"));
    Ok(())
}

#[test]
fn a_word_whose_repeats_fail_is_played_to_the_revisit() -> Result<()> {
    let scene =
        scene(Space::board("cylinder:2x3".parse()?)?, "LVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR")?;
    let failure = scene.summary().failure.as_ref().expect("it is Theorem 2 with one letter changed");
    assert_eq!([&failure.at, &scene.summary().length], [&Count::from(49); 2]);
    let last = &scene.frames(&failure.at, 1)[0];
    assert_eq!(scene.locate(&last.state.name, &mut Control::new())?.location.at, failure.first_seen);
    Ok(())
}

#[test]
fn a_scramble_is_read_the_way_that_keeps_it_on_the_board() -> Result<()> {
    let scene = scene(Space::board("flat:2x2".parse()?)?, "(LURD)^3")?;
    let at = |text| Ok::<_, hamlift::Error>(scene.locate(text, &mut Control::new())?.location.at);
    assert_eq!([at("LU")?, at("RD")?], [Some(2.into()), Some(2.into())]);
    assert!(at("LL").is_err());
    Ok(())
}

#[test]
fn the_facelets_of_no_cube_are_not_taken_for_a_scramble() -> Result<()> {
    let scene = scene(Space::cayley(&"cube:2".parse()?, GroupOptions::default())?, "")?;
    let error = scene.locate("FUUURRRRFFFFDDDDLLLLBBBB", &mut Control::new()).expect_err("five are green");
    assert!(error.to_string().contains("no cube has these facelets"), "{error}");
    Ok(())
}
