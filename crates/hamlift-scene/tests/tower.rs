//! The bands of a nested word must tell the truth about its states.

use hamlift::{Board, Control, Count, FindMethod, FindOptions, Space, find};
use hamlift_scene::{FirstLevel, Scene, TowerFigure};

fn space() -> Space {
    Space::board(Board::PAPER).unwrap()
}

/// A Hamiltonian cycle of the 5-puzzle.
fn tower_word() -> String {
    let options = FindOptions::default().method(FindMethod::Tower);
    find(&space(), &options, &mut Control::new()).unwrap().word.unwrap()
}

fn scene(word: &str) -> Scene {
    Scene::new(space(), word, None, false, &mut Control::new()).unwrap()
}

fn number(count: &Count) -> usize {
    count.to_usize().unwrap()
}

/// The place on each band, from the first up, of the state after `at` moves.
fn places(tower: &TowerFigure, at: usize) -> Vec<usize> {
    let mut places = vec![at];
    for band in tower.bands[1..].iter().rev() {
        let piece = band.pieces.iter().rfind(|piece| number(&piece.start) <= places[0]).unwrap();
        let (first, into) = (number(piece.first.as_ref().unwrap()), places[0] - number(&piece.start));
        assert!(into < number(&piece.states));
        places.insert(0, if piece.backwards { first - into } else { first + into });
    }
    places
}

#[test]
fn a_place_on_a_band_says_where_its_watched_tiles_stand() {
    let scene = scene(&tower_word());
    let tower = TowerFigure::new(scene.route()).unwrap();
    for (level, band) in tower.bands.iter().enumerate() {
        let watched = &band.level.as_ref().unwrap().watched;
        let mut boards = vec![None; number(&band.moves)];
        for (at, frame) in scene.frames(&Count::ZERO, 720).into_iter().enumerate() {
            let seen = |&tile: &u16| (tile == 0 || watched.contains(&tile.into())).then_some(tile);
            let board: Vec<_> = frame.state.tiles.iter().map(seen).collect();
            assert_eq!(*boards[places(&tower, at)[level]].get_or_insert(board.clone()), board);
        }
        assert!(boards.iter().all(Option::is_some));
    }
}

#[test]
fn a_power_is_one_ring_and_several_rings_need_splices() {
    let tower = TowerFigure::new(scene(&tower_word()).route()).unwrap();
    for band in &tower.bands[1..] {
        let splices = band.pieces.iter().filter(|piece| piece.splice.is_some()).count();
        assert_eq!(band.rings.iter().sum::<usize>(), band.level.as_ref().unwrap().sheets);
        assert!(band.rings.len() == 1 || splices >= band.rings.len());
    }
    let power = TowerFigure::new(scene("c = RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR\nc^15").route());
    let top = &power.unwrap().bands[1];
    assert_eq!((top.pieces.len(), top.pieces.iter().filter(|piece| piece.splice.is_some()).count()), (15, 0));
}

#[test]
fn the_first_level_meets_each_vertex_of_its_quotient_once() {
    let scene = scene(&tower_word());
    let (tower, first) = (TowerFigure::new(scene.route()).unwrap(), FirstLevel::new(scene.route()).unwrap());
    let mut met = first.vertices[1..].to_vec();
    met.sort_unstable();
    assert!(met.into_iter().eq(0..first.figure.vertices as u32));
    for (at, frame) in scene.frames(&Count::ZERO, 720).into_iter().enumerate() {
        let label = &first.walk.labels[first.vertices[places(&tower, at)[0]] as usize];
        assert!(
            label.tiles.iter().zip(&frame.state.tiles).all(|(&seen, &tile)| seen == tile || seen == u16::MAX)
        );
    }
}

#[test]
fn a_word_that_is_not_proved_has_bands_but_no_sheets() {
    let scene = scene(&format!("{}\nz = w1[:40] w1[30:40]'", tower_word().trim_end()));
    let tower = TowerFigure::new(scene.route()).unwrap();
    assert!(tower.bands.iter().all(|band| band.level.is_none() && band.rings.is_empty()));
    assert!(tower.bands.iter().flat_map(|band| &band.pieces).all(|piece| piece.sheet.is_none()));
    assert_eq!(FirstLevel::new(scene.route()), None);
}

#[test]
fn frames_are_exact_at_any_move() {
    let zeros = "0".repeat(70);
    let scene = scene(&format!("w = R^6\nw^1{zeros} V"));
    let frames = scene.frames(&format!("6{zeros}").parse().unwrap(), 5);
    let seen: Vec<_> = frames.iter().map(|frame| (frame.letter.as_deref(), &frame.state.tiles[..])).collect();
    assert_eq!(seen, [(Some("R"), &[0, 1, 2, 3, 4, 5][..]), (Some("V"), &[3, 1, 2, 0, 4, 5])]);
}
