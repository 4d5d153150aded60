//! A monkey that presses anything, at any window size.

use std::{fs, time::Duration};

use bevy::{input::keyboard::Key, prelude::*};
use ecs_lab::EcsLab;
use fastrand::Rng;
use tictactoe::{
    resources::{History, Rules},
    rules::Player,
};

use crate::support::{Play, naive::Naive, setting, window::Screen};

/// It leaves the real clipboard alone, and so has to stay in the language that tells it which
/// buttons those are.
const FORBIDDEN: [&str; 6] = ["Copy as", "Paste", "Español", "Русский", "中文", "Automatic"];

#[test]
fn random_actions_break_nothing() {
    let actions = setting("MONKEY_ACTIONS", 300);
    let mut rng = Rng::with_seed(setting("MONKEY_SEED", 0));
    let mut screen = Screen::game();
    let mut others = None;

    for count in 1..=actions {
        act(&mut screen, &mut rng);
        screen.update();

        if count % 100 == 0 {
            check_the_real_game(&mut screen);
            // Closing the lab lets waiting moves through, and those or the computer's may win just now.
            screen.let_the_computer_finish();
            screen.frames(3);
            // Long enough for any confetti to go.
            screen.sleep(Duration::from_secs(3));
            assert_eq!(screen.board().len(), screen.world().resource::<Rules>().coords().count());
            let cells = screen.board().len() as u32;
            let now = screen.world().entities().count_spawned() - cells;
            let first = *others.get_or_insert(now);
            assert!(now <= first + 20, "{first} entities became {now}: {:#?}", crowds(&screen));
        }
        if count % 10_000 == 0 {
            let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
            let memory = status.lines().find(|line| line.starts_with("VmRSS"));
            println!("after {count}: {}", memory.unwrap_or_default());
        }
    }
}

fn act(screen: &mut Screen, rng: &mut Rng) {
    match rng.u8(..100) {
        0..60 => {
            let mut widgets = screen.widgets();
            // Half the time not a cell, or a large board would get nearly every click.
            let skip_cells = rng.bool();
            widgets.retain(|(label, _)| {
                !(skip_cells && label.split_once(", ").is_some_and(|(name, _)| name.len() < 4))
            });
            let Some((_, at)) = rng.choice(&widgets) else { return };
            let point = at.center();
            if widgets.iter().any(|(label, at)| {
                at.inflate(8.0).contains(point)
                    && FORBIDDEN.iter().any(|start| label.starts_with(start))
            }) {
                return;
            }
            if rng.u8(..8) == 0 {
                screen.tap(point);
            } else {
                screen.send_click(point);
            }
        }
        60..78 => screen.type_key(
            KeyCode::F20,
            &char::from(rng.choice(*b"123456789rhlpnnnb?").unwrap()).to_string(),
        ),
        78..86 => screen.press(
            KeyCode::F20,
            rng.choice([Key::ArrowUp, Key::ArrowLeft, Key::F6, Key::Escape, Key::Escape]).unwrap(),
        ),
        86..90 => screen.chord(&[Key::Control, Key::Shift][..rng.usize(1..=2)], KeyCode::KeyZ, "z"),
        90..94 => {
            let most = rng.choice([8, 500, 1500, 1500]).unwrap();
            screen.resize(rng.u32(1..most), rng.u32(1..most));
        }
        94..96 => {
            let most = if rng.u8(..10) == 0 { 20 } else { 5 };
            let (columns, rows) = (rng.u8(3..=most), rng.u8(3..=most));
            screen.load(&format!("{columns}x{rows}k3 first={} a1 b2", rng.u8(1..=2)));
        }
        _ => screen.sleep(Duration::from_secs(1)),
    }
}

/// How many entities have each set of components, where there are several.
fn crowds(screen: &Screen) -> Vec<(u32, Vec<String>)> {
    let world = screen.world();
    let name = |&id| world.components().get_name(id).unwrap().shortname().to_string();
    let crowds = world.archetypes().iter().filter(|archetype| archetype.len() > 5);
    crowds.map(|crowd| (crowd.len(), crowd.components().iter().map(name).collect())).collect()
}

/// Closes everything, which ends any experiment. The World must then be what `History` makes it.
fn check_the_real_game(screen: &mut Screen) {
    screen.resize(1360, 850);
    // Esc does not close the studio, and a move may be paused half made behind it.
    let mut lab = screen.world_mut().resource_mut::<EcsLab>();
    if lab.is_studio_open() {
        lab.close();
    }
    for _ in 0..6 {
        screen.escape();
    }
    assert!(!screen.world().resource::<EcsLab>().is_open(), "{:?}", screen.widgets());
    let game = screen.world().resource::<History>().0.clone();
    let columns = usize::from(game.geometry.columns());
    let mut naive = Naive::new(columns, game.geometry.rows().into(), game.geometry.k().into());
    naive.turn = if game.first == Player::Player1 { '1' } else { '2' };
    for at in &game.moves {
        assert!(naive.play(usize::from(at.row) * columns + usize::from(at.column)), "{game}");
    }
    naive.assert_same(screen);
}
