//! The lab's panel: beside the board in a wide window, and a sheet under it in a tall one.

mod controls;
mod diagram;
mod experiments;
mod highlight;
mod lesson;
mod source;
mod steps;
mod tables;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Key, Rect, ScrollArea, Stroke, StrokeKind, Ui, UiBuilder, accesskit::Role},
};

use super::{
    driver,
    lessons::{self, Course},
    selection::{PanelState, Part, Selection},
    state::Lab,
};
use crate::{
    resources::{BoardState, LessonProgress, LinkOption},
    screen::{
        GameArea, GameData, Screen, ScreenLayout, UiSet, access, add_tool, keys,
        look::{Colours, Look, icons::Icon, style::choice},
        ui_in,
        words::Words,
    },
};

/// From this size up, the panel shows the pipeline, the steps and a tab all at once.
const ROOMY: egui::Vec2 = egui::vec2(660.0, 530.0);

pub fn plugin(app: &mut App) {
    app.add_plugins((driver::plugin, lessons::plugin, source::plugin))
        .init_resource::<PanelState>();
    add_tool(app, lab_button);
    app.add_observer(open_from_link);
    let is_open = |lab: Res<Lab>| lab.open;
    app.add_systems(
        EguiPrimaryContextPass,
        (
            panel_ui.in_set(UiSet::Panels),
            recording_ui.run_if(in_state(BoardState::Recording)).in_set(UiSet::Screen),
            marks_ui.run_if(is_open).in_set(UiSet::Overlays),
            // Last, so that whatever is open over the lab gets the key instead.
            close_on_escape.run_if(is_open).after(UiSet::Dialogs),
        ),
    );
}

/// What every part of the panel draws from.
struct Panel<'a> {
    lab: &'a mut Lab,
    panel_state: &'a mut PanelState,
    course: &'a mut Course,
    progress: &'a LessonProgress,
    words: &'a Words,
    colours: &'a Colours,
}

fn open_from_link(option: On<LinkOption>, mut lab: ResMut<Lab>) {
    if let Some(lesson) = option.0.strip_prefix("lesson=") {
        lab.open_lesson(lesson);
    } else if option.0 == "lab" {
        lab.open();
    }
}

fn lab_button(InMut(ui): InMut<Ui>, mut lab: ResMut<Lab>, words: Res<Words>) {
    let button = ui.add(Icon::FLASK.button(words.get("lab-title")).selected(lab.open));
    if button.clicked() || keys::pressed(ui.ctx(), Key::L) {
        if lab.open {
            lab.close()
        } else {
            lab.open()
        }
        ui.ctx().request_repaint();
    }
}

fn close_on_escape(mut contexts: EguiContexts, mut lab: ResMut<Lab>) -> Result {
    if keys::take_escape(contexts.ctx_mut()?) {
        lab.close();
    }
    Ok(())
}

/// Draws the step being looked back at, in place of the game.
fn recording_ui(lab: Res<Lab>, game_data: GameData, mut screen: Screen) -> Result {
    match lab.shown_step() {
        Some(step) => screen.show(&step.position),
        None => screen.show(&game_data.position()),
    }
}

fn panel_ui(
    mut contexts: EguiContexts,
    mut lab: ResMut<Lab>,
    mut panel_state: ResMut<PanelState>,
    (mut course, progress): (ResMut<Course>, Res<LessonProgress>),
    mut area: ResMut<GameArea>,
    (words, look): (Res<Words>, Res<Look>),
    mut was_open: Local<bool>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    if *was_open && !lab.open {
        course.active = None;
        ctx.set_zoom_factor(1.0);
    }
    *was_open = lab.open;
    if !lab.open {
        return Ok(());
    }

    let window = Rect::from_min_size(
        egui::Pos2::ZERO,
        ctx.viewport_rect().size().max(egui::Vec2::splat(300.0)),
    );
    let (mut game, rect) = if window.aspect_ratio() < 1.0 {
        window.split_top_bottom_at_y((window.height() * 0.44).round())
    } else {
        window.split_left_right_at_x(
            (window.width() * 0.29).max(330f32.min(window.width() * 0.45)).round(),
        )
    };
    let ui = &mut ui_in(ctx, "lab", rect.shrink(if rect.width() < 360.0 { 4.0 } else { 10.0 }));
    access::group(ui, Role::Region, &words.get("lab-title"));
    ui.set_clip_rect(rect);
    ui.painter().rect(
        rect,
        0.0,
        look.colours.card,
        Stroke::new(1.0, look.colours.shade(0.25)),
        StrokeKind::Inside,
    );

    let mut panel = Panel {
        lab: &mut lab,
        panel_state: &mut panel_state,
        course: &mut course,
        progress: &progress,
        words: &words,
        colours: &look.colours,
    };
    panel.panel_state.in_table = None;
    let roomy = rect.width() >= ROOMY.x && rect.height() >= ROOMY.y;
    if roomy && panel.course.active.is_some() {
        let under;
        (game, under) = game.split_top_bottom_at_y((game.height() * 0.46).round());
        let card = &mut ui_in(ctx, "lesson", under.shrink(8.0));
        card.set_clip_rect(under);
        card.painter().rect_filled(under, 0.0, look.colours.ground);
        panel.lesson_card(card, under.height() - 16.0);
    }
    panel.show(ui, roomy);

    area.rect = game;
    Ok(())
}

impl Panel<'_> {
    fn show(&mut self, ui: &mut Ui, roomy: bool) {
        self.controls(ui, roomy);
        self.banner(ui);
        if !roomy {
            self.lesson_card(ui, ui.available_height() * 0.52);
            return self.tabs(ui, &Part::ALL);
        }
        let diagram = ui.scope(|ui| self.diagram(ui)).response.rect;
        ui.separator();
        let rest = ui.available_rect_before_wrap();
        let (left, right) = rest.split_left_right_at_x(rest.left() + (rest.width() * 0.34).round());
        let mut column =
            |rect: Rect, name| ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
        self.steps(&mut column(left.with_max_x(left.right() - 12.0), "steps"));
        self.tabs(&mut column(right, "tabs"), &Part::ALL[2..]);

        let part = self.pointed_part();
        let pointed = if part == Some(Part::Pipeline) {
            diagram
        } else if part == Some(Part::Steps) {
            left.with_max_x(left.right() - 12.0)
        } else if part == Some(self.panel_state.part) {
            right
        } else {
            return;
        };
        ui.painter().rect_stroke(
            pointed.expand(3.0),
            14,
            (2.0, self.colours.accent),
            StrokeKind::Outside,
        );
    }

    fn tabs(&mut self, ui: &mut Ui, tabs: &[(Part, &str)]) {
        let wanted = self.panel_state.part;
        let shown =
            if tabs.iter().any(|(part, _)| *part == wanted) { wanted } else { Part::Source };
        let now = (shown, ui.available_width());
        let moved = ui.data_mut(|data| data.remove_temp(ui.id()) != Some(now));
        ui.data_mut(|data| data.insert_temp(ui.id(), now));
        ScrollArea::horizontal().id_salt("tabs").show(ui, |ui| {
            ui.horizontal(|ui| {
                for &(part, id) in tabs {
                    let tab = ui.add(choice(part == shown, self.words.get(id)));
                    if tab.clicked() {
                        self.panel_state.part = part;
                    }
                    if tab.gained_focus() || (moved && part == shown) {
                        tab.scroll_to_me(None);
                    }
                }
            });
        });

        let scroll =
            ScrollArea::vertical().id_salt(shown as u8).auto_shrink(false).min_scrolled_height(0.0);
        let part: fn(&mut Self, &mut Ui) = match shown {
            // These two scroll in their own ways.
            Part::Steps => return self.steps(ui),
            Part::Entities => return self.entities(ui),
            Part::Pipeline => Self::diagram,
            Part::Lessons => Self::lessons,
            Part::Source => Self::source,
            Part::Resources => Self::resources,
            Part::Archetypes => Self::archetypes,
            Part::Experiments => Self::experiments,
        };
        scroll.show(ui, |ui| {
            part(self, ui);
            keys::follow_focus(ui);
        });
    }
}

/// Rings the cells that the panel is lighting, and tells the panel which cell is pointed at.
fn marks_ui(
    mut contexts: EguiContexts,
    lab: Res<Lab>,
    mut panel_state: ResMut<PanelState>,
    layout: Res<ScreenLayout>,
    look: Res<Look>,
) -> Result {
    let Some(grid) = layout.0.as_ref().map(|layout| layout.grid) else {
        return Ok(());
    };
    let ui = ui_in(contexts.ctx_mut()?, "lab marks", grid.rect);
    let pointer = ui.ctx().pointer_interact_pos();
    let mut pointed = None;
    for (row, at) in lab.shown().rows.iter().filter_map(|row| Some((row, row.at?))) {
        let rect = grid.cell(at);
        pointed = pointed.or(pointer.filter(|&it| rect.contains(it)).and(Some(at)));
        let weight = match (panel_state.in_table == Some(at), panel_state.highlights(row)) {
            (true, _) => 0.09,
            (_, true) => 0.04,
            _ => continue,
        };
        let stroke = Stroke::new((grid.side * weight).max(1.5), look.colours.accent);
        ui.painter().rect_stroke(rect, grid.rounding(), stroke, StrokeKind::Inside);
    }
    if std::mem::replace(&mut panel_state.on_board, pointed) != pointed {
        ui.ctx().request_repaint();
    }
    Ok(())
}
