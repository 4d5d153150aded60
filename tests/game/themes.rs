//! The four looks, and theme files.

use std::fs;

use bevy::prelude::*;
use image::{ImageFormat, RgbImage};
use tictactoe::{Language, Look};

use crate::support::{Play, mangle, scratch, window::Screen};

#[test]
fn phone_has_cells_of_150_and_offers_reset_only_at_the_end() {
    let mut screen = Screen::with_theme("phone").sized(480, 800);
    assert_eq!(screen.find("b2").size(), Vec2::splat(150.0));
    assert!(screen.says("O's turn") && !screen.says("Reset"));
    screen.play("a1 a2 b1 b2 c3 c2");
    assert!(screen.says("X wins") && screen.find("Reset").width() > 440.0);
}

#[test]
fn stars_fills_the_window_and_announces_even_a_draw() {
    let mut screen = Screen::with_theme("stars");
    assert_eq!(screen.find("c3").max, Vec2::new(1360.0, 850.0));
    assert_eq!(screen.find("b1").min.x - screen.find("a1").max.x, 6.0);
    screen.play("b2 a1 c1 a3 a2 c2 b1 b3 c3");
    screen.frames(2);
    screen.click_later("Play again");
    assert_eq!(screen.board(), ".........");
    assert!(!screen.says("Play again"));
}

#[test]
fn the_look_and_the_language_change_in_mid_game() {
    let mut screen = Screen::after("b2");
    screen.click_all(&["Menu", "Look", "Phone", "Русский"]);
    assert_eq!(screen.title(), "Крестики-нолики — Ходит X");
    assert_eq!(screen.board(), "....1....");
}

#[test]
fn everything_fits_apart_in_every_look_and_window() {
    for theme in ["classic", "phone", "stars"] {
        let mut screen = Screen::with_theme(theme);
        for game in ["3x3 a1 a2 b1 b2 c1", "20x20", "20x3", "3x20"] {
            screen.load(game);

            for (width, height) in [
                (320, 480),
                (480, 320),
                (390, 844),
                (720, 340),
                (844, 390),
                (700, 700),
                (3840, 2160),
            ] {
                screen.resize(1, 1);
                screen.resize(width, height);
                let widgets = screen.widgets();
                for (index, widget @ (label, at)) in widgets.iter().enumerate() {
                    screen.assert_clear(widget, &widgets[..index], &format!("{theme} {game}"));
                    let is_button = ["Reset", "Undo", "Menu"].contains(&label.as_str());
                    assert!(!is_button || at.size().min_element() >= 43.9, "{theme} {widget:?}");
                }
            }
        }
    }
}

#[test]
fn the_menu_fits_the_smallest_window_in_every_language() {
    for (code, menu) in
        [("en", "Menu"), ("es", "Menú"), ("ru_RU.UTF-8", "Меню"), ("zh-Hans", "菜单")]
    {
        let mut screen = Screen::launch(|options| options.language = code.parse::<Language>().ok())
            .sized(320, 480);
        screen.click(menu);
        for tab in 0..4 {
            screen.click_at(Vec2::new(45.0 + 62.0 * tab as f32, 40.0));
            for (label, at) in screen.widgets() {
                assert!(at.min.x >= 0.0 && at.max.x <= 320.0, "{label} at {at:?}");
            }
        }
    }
}

#[test]
fn a_students_own_pictures_and_names_are_played_with() {
    let folder = scratch("own theme");
    RgbImage::new(2100, 30).save_with_format(folder.join("sky.jpg"), ImageFormat::Jpeg).unwrap();
    RgbImage::new(1, 1).save_with_format(folder.join("cat.png"), ImageFormat::Png).unwrap();
    let theme = "version = 1\r\nbackground = 'sky.jpg'\r\n[player1]\r\nname = '{ Cat }'\r\npicture = '.\\cat.png'\r\n";
    let utf16: Vec<u8> =
        [0xfeff].into_iter().chain(theme.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    fs::write(folder.join("mine.toml"), utf16).unwrap();

    let mut screen = Screen::with_theme(folder.join("mine.toml"));
    screen.in_menu("Look", &["Dark", "Your own"]);
    assert_eq!(screen.title(), "Tic Tac Toe — { Cat }'s turn");
}

#[test]
fn a_faulty_theme_names_the_file_the_key_and_the_cause() {
    let folder = scratch("faulty themes");
    RgbImage::new(8193, 1).save_with_format(folder.join("wide.png"), ImageFormat::Png).unwrap();
    fs::File::create(folder.join("heavy.png")).unwrap().set_len(32_000_001).unwrap();
    fs::write(folder.join("text.png"), "not a picture").unwrap();

    for (text, key, cause) in [
        ("version = 1\n[colours]\nink = 'black'", "line 3 (ink", "#rrggbb"),
        ("version = 1\nbackgrund = 'a.png'", "line 2 (backgrund", "unknown field"),
        ("version = 1\nlayout = 'tower'", "layout", "expected one of `legend`"),
        ("version = 1\nbackground = 'gone.png'", "background = \"gone.png\"", "os error 2"),
        ("version = 1\nplayer2.picture = 'wide.png'", "player2.picture", "8193x1"),
        ("version = 1\nplayer1.picture = 'heavy.png'", "player1.picture", "32 MB"),
        ("version = 1\nbackground = 'text.png'", "background", "not a readable PNG or JPEG"),
        ("version = 1\nplayer1.name = ''", "player1.name", "1 to 20"),
        ("version = 2\nnew = true", "version", "reads version 1"),
        ("layout = 'banner'", "version", "missing"),
    ] {
        fs::write(folder.join("mine.toml"), text).unwrap();
        let error = Look::load(folder.join("mine.toml")).err().unwrap().to_string();
        assert!(["mine.toml", key, cause].iter().all(|part| error.contains(part)), "{error}");
    }
}

#[test]
fn a_mangled_theme_loads_or_is_refused_by_name() {
    let file = scratch("mangled theme").join("mine.toml");
    let theme = fs::read("assets/themes/stars.toml").unwrap();
    let mut loaded = 0;
    for seed in 0..1_000 {
        fs::write(&file, mangle(&theme, &mut fastrand::Rng::with_seed(seed))).unwrap();
        match Look::load(&file) {
            Ok(_) => loaded += 1,
            Err(error) => assert!(error.to_string().contains("mine.toml: ")),
        }
    }
    assert!((10..990).contains(&loaded), "{loaded}");
}

#[test]
fn a_windows_path_in_double_quotes_gets_advice() {
    let file = scratch("backslashes").join("mine.toml");
    for path in [r"C:\Users\ana\sky.png", r"art\new.png"] {
        fs::write(&file, format!("version = 1\nbackground = \"{path}\"")).unwrap();
        let error = Look::load(&file).err().unwrap().to_string();
        assert!(error.contains("write / or use 'single quotes'"), "{error}");
    }
}

#[test]
fn a_letter_that_the_fonts_lack_is_warned_of() {
    let file = scratch("letters").join("mine.toml");
    fs::write(&file, "version = 1\nplayer1.name = 'Zoë'\nplayer2.name = 'Ωmega'").unwrap();
    let mut screen = Screen::with_theme(file);
    assert!(screen.says("player2.name has letters that the fonts lack") && screen.says("U+03A9"));
}

#[test]
fn every_look_offers_the_computer_and_the_course_clear_of_the_board() {
    for theme in ["classic", "phone", "stars", "dark"] {
        let mut screen = Screen::with_theme(theme);
        for (width, height) in [(390, 760), (320, 568), (760, 390), (480, 800), (1280, 720)] {
            screen.resize(width, height);
            for label in ["Play the computer", "Learn ECS"] {
                let (button, others): (Vec<_>, _) =
                    screen.widgets().into_iter().partition(|(text, _)| text == label);
                screen.assert_clear(&button[0], &others, theme);
            }
        }
    }
}
