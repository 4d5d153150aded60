//! Where the studio's parts go: side by side in a wide window, and one at a time in a narrow one.

use crate::panel::{layout::SMALLEST, prelude::*, state::StudioPage, tutorial::FOLDED_HEIGHT};

/// From this width up, the code and the game fit side by side.
const WIDE: f32 = 760.0;
/// The code's share of a wide window.
const CODE_SHARE: f32 = 0.6;
/// The game's share of a narrow window's height, while the lab is under it.
const GAME_SHARE_OVER_LAB: f32 = 0.42;
/// From this height up, a tutorial's card and the game fit one above the other.
const TALL: f32 = 520.0;

/// What a tutorial's card needs of the game's column.
#[derive(Clone, Copy, PartialEq)]
pub enum Card {
    Absent,
    WithNoGame,
    AboveGame,
    Folded,
}

pub struct StudioLayout {
    pub window: Rect,
    pub is_wide: bool,
    /// The row with the title, Run and Close.
    pub bar: Rect,
    /// The row of tabs. In a wide window it is a part of the bar.
    pub tabs: Rect,
    /// A narrow window has the tab of the tutorials in a row of its own.
    pub tutorial_tab: Option<Rect>,
    pub run: Rect,
    /// The page whose tab is lit.
    pub shown: StudioPage,
    pub page: Option<Rect>,
    pub game: Option<Rect>,
    /// The tutorial's card, if it is beside the page.
    pub card: Option<Rect>,
}

impl StudioLayout {
    pub fn new(window: Rect, page: StudioPage, card: Card) -> Self {
        let window = Rect::from_min_size(window.min, window.size().max(SMALLEST));
        let has_no_card = page == StudioPage::Tutorial && card == Card::Absent;
        let page = if has_no_card { StudioPage::TutorialList } else { page };
        if window.width() < WIDE {
            return Self::narrow(window, page);
        }
        let mut layout = Self::wide(window, page);
        if window.height() >= TALL {
            layout.share_column(card);
        }
        layout
    }

    /// Gives the card its part of the game's column.
    fn share_column(&mut self, card: Card) {
        let Some(column) = &mut self.game else { return };
        self.card = match card {
            Card::Absent => return,
            Card::WithNoGame => self.game.take(),
            Card::AboveGame => Some(cut_top(column, (column.height() / 2.0).round(), 8.0)),
            Card::Folded => Some(cut_top(column, FOLDED_HEIGHT, 8.0)),
        };
        if self.shown == StudioPage::Tutorial {
            self.shown = StudioPage::Code;
        }
    }

    fn wide(window: Rect, page: StudioPage) -> Self {
        let mut rest = window.shrink(8.0);
        let top = cut_top(&mut rest, 44.0, 8.0);
        let middle = (window.left() + window.width() * CODE_SHARE).round();
        let run = top.with_min_x(middle - 128.0).with_max_x(middle);
        Self {
            window,
            is_wide: true,
            bar: top.with_min_x(middle + 14.0),
            tabs: top.with_max_x((run.left() - 6.0).min(top.left() + 600.0)),
            tutorial_tab: None,
            run,
            shown: if page == StudioPage::Game { StudioPage::Code } else { page },
            page: Some(rest.with_max_x(middle)),
            game: Some(rest.with_min_x(middle + 10.0)),
            card: None,
        }
    }

    fn narrow(window: Rect, shown: StudioPage) -> Self {
        let mut rest = window.shrink(5.0);
        let bar = cut_top(&mut rest, 40.0, 4.0);
        let tabs = cut_top(&mut rest, 40.0, 4.0);
        let tutorial_tab = Some(cut_top(&mut rest, 34.0, 4.0));
        let run = bar.with_min_x(bar.right() - 156.0).with_max_x(bar.right() - 44.0);
        let (page, game) = match shown {
            StudioPage::Game => (None, Some(rest)),
            StudioPage::Lab => {
                let height = (rest.height() * GAME_SHARE_OVER_LAB).round();
                let game = cut_top(&mut rest, height, 0.0);
                (Some(rest), Some(game))
            }
            _ => (Some(rest), None),
        };
        Self { window, is_wide: false, bar, tabs, tutorial_tab, run, shown, page, game, card: None }
    }
}
