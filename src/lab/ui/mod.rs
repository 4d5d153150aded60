//! The lab's panel: beside the board in a wide window, and a sheet under it in a tall one.

mod controls;
mod diagram;
mod experiments;
mod highlight;
mod source;
mod steps;
mod tables;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Key, Rect, ScrollArea, Stroke, StrokeKind, Ui, UiBuilder},
};

use super::{
    driver,
    pipeline::{Datum, SystemInfo},
    snapshot::{Row, lookup},
    state::Lab,
};
use crate::{
    look::{Colours, Look, icons::Icon, style::choice},
    rules::Coord,
    systems::ui::{Stage, UiSet, add_tool, keys, ui_in},
    words::Words,
};

/// From this size up, the panel shows the pipeline, the steps and a tab all at once.
const ROOMY: egui::Vec2 = egui::vec2(780.0, 600.0);

pub fn plugin(app: &mut App) {
    app.add_plugins((driver::plugin, source::plugin)).init_resource::<Attention>();
    add_tool(app, lab_button);
    let is_open = |lab: Res<Lab>| lab.open;
    app.add_systems(
        EguiPrimaryContextPass,
        (panel_ui.in_set(UiSet::Panels), marks_ui.run_if(is_open).in_set(UiSet::Overlays)),
    );
}

/// What the student is looking at.
#[derive(Resource, Default)]
pub(super) struct Attention {
    pub part: Part,
    pub selected: Option<Selection>,
    /// The cell under the pointer on the board.
    pub on_board: Option<Coord>,
    /// The cell whose row is under the pointer in the table.
    pub in_table: Option<Coord>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Part {
    Pipeline,
    #[default]
    Steps,
    Source,
    Entities,
    Resources,
    Archetypes,
    Experiments,
}

impl Part {
    /// The first two are always in view when there is room.
    const ALL: [(Self, &str); 7] = [
        (Self::Pipeline, "lab-pipeline"),
        (Self::Steps, "lab-steps"),
        (Self::Source, "lab-source"),
        (Self::Entities, "lab-entities"),
        (Self::Resources, "lab-resources"),
        (Self::Archetypes, "lab-archetypes"),
        (Self::Experiments, "lab-experiments"),
    ];
}

#[derive(Clone)]
pub(super) enum Selection {
    System(std::sync::Arc<SystemInfo>),
    Datum(Datum),
}

impl Selection {
    pub fn name(&self) -> &str {
        match self {
            Self::System(system) => &system.name,
            Self::Datum(datum) => &datum.name,
        }
    }

    /// Whether this system's queries match `row`, or `row` has this component.
    fn lights(&self, row: &Row) -> bool {
        let has = |id| lookup(&row.values, id).is_some();
        match self {
            Self::System(system) => system.matches(has),
            Self::Datum(datum) => has(datum.id),
        }
    }
}

impl Attention {
    fn is_selected(&self, name: &str) -> bool {
        self.selected.as_ref().is_some_and(|it| it.name() == name)
    }

    fn toggle(&mut self, selection: Selection) {
        self.selected = (!self.is_selected(selection.name())).then_some(selection);
    }

    fn lights(&self, row: &Row) -> bool {
        self.selected.as_ref().is_some_and(|it| it.lights(row))
    }
}

/// What every part of the panel draws from.
struct Panel<'a> {
    lab: &'a mut Lab,
    attention: &'a mut Attention,
    words: &'a Words,
    colours: &'a Colours,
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

fn panel_ui(
    mut contexts: EguiContexts,
    mut lab: ResMut<Lab>,
    mut attention: ResMut<Attention>,
    mut stage: ResMut<Stage>,
    words: Res<Words>,
    look: Res<Look>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    if !lab.open {
        if stage.area.take().is_some() {
            stage.recording = None;
            ctx.set_zoom_factor(1.0);
        }
        return Ok(());
    }

    let window = Rect::from_min_size(
        egui::Pos2::ZERO,
        ctx.viewport_rect().size().max(egui::Vec2::splat(300.0)),
    );
    let (game, rect) = if window.aspect_ratio() < 1.0 {
        window.split_top_bottom_at_y((window.height() * 0.44).round())
    } else {
        window.split_left_right_at_x(
            (window.width() * 0.29).max(330f32.min(window.width() * 0.45)).round(),
        )
    };
    let ui = &mut ui_in(ctx, "lab", rect.shrink(if rect.width() < 360.0 { 4.0 } else { 10.0 }));
    ui.set_clip_rect(rect);
    ui.painter().rect(
        rect,
        0.0,
        look.colours.card,
        Stroke::new(1.0, look.colours.shade(0.25)),
        StrokeKind::Inside,
    );

    let mut panel =
        Panel { lab: &mut lab, attention: &mut attention, words: &words, colours: &look.colours };
    panel.attention.in_table = None;
    panel.show(ui, rect.width() >= ROOMY.x && rect.height() >= ROOMY.y);

    stage.area = Some(game);
    stage.recording = lab.rewound.and(lab.shown_step()).map(|step| step.position.clone());
    Ok(())
}

impl Panel<'_> {
    fn show(&mut self, ui: &mut Ui, roomy: bool) {
        self.controls(ui, roomy);
        self.banner(ui);
        if !roomy {
            return self.tabs(ui, &Part::ALL);
        }
        self.diagram(ui);
        ui.separator();
        let rest = ui.available_rect_before_wrap();
        let (left, right) = rest.split_left_right_at_x(rest.left() + (rest.width() * 0.34).round());
        let mut column =
            |rect: Rect, name| ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
        self.steps(&mut column(left.with_max_x(left.right() - 12.0), "steps"));
        self.tabs(&mut column(right, "tabs"), &Part::ALL[2..]);
    }

    fn tabs(&mut self, ui: &mut Ui, tabs: &[(Part, &str)]) {
        let wanted = self.attention.part;
        let shown = if tabs.iter().any(|(part, _)| *part == wanted) { wanted } else { tabs[0].0 };
        let moved = ui.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or(ui.id(), wanted), shown) != shown
        });
        ScrollArea::horizontal().id_salt("tabs").show(ui, |ui| {
            ui.horizontal(|ui| {
                for &(part, id) in tabs {
                    let tab = ui.add(choice(part == shown, self.words.get(id)));
                    if tab.clicked() {
                        self.attention.part = part;
                    }
                    if tab.gained_focus() || (moved && part == shown) {
                        tab.scroll_to_me(None);
                    }
                }
            });
        });

        let scroll =
            ScrollArea::vertical().id_salt(shown as u8).auto_shrink(false).min_scrolled_height(0.0);
        match shown {
            Part::Steps => self.steps(ui),
            Part::Entities => self.entities(ui),
            Part::Pipeline => drop(scroll.show(ui, |ui| self.diagram(ui))),
            Part::Source => drop(scroll.show(ui, |ui| self.source(ui))),
            Part::Resources => drop(scroll.show(ui, |ui| self.resources(ui))),
            Part::Archetypes => drop(scroll.show(ui, |ui| self.archetypes(ui))),
            Part::Experiments => drop(scroll.show(ui, |ui| self.experiments(ui))),
        }
    }
}

/// Rings the cells that the panel is lighting, and tells the panel which cell is pointed at.
fn marks_ui(
    mut contexts: EguiContexts,
    lab: Res<Lab>,
    mut attention: ResMut<Attention>,
    stage: Res<Stage>,
    look: Res<Look>,
) -> Result {
    let Some(grid) = stage.layout.as_ref().map(|layout| layout.grid) else {
        return Ok(());
    };
    let ui = ui_in(contexts.ctx_mut()?, "lab marks", grid.rect);
    let pointer = ui.ctx().pointer_interact_pos();
    let mut pointed = None;
    for (row, at) in lab.shown().rows.iter().filter_map(|row| Some((row, row.at?))) {
        let rect = grid.cell(at);
        pointed = pointed.or(pointer.filter(|&it| rect.contains(it)).and(Some(at)));
        let weight = match (attention.in_table == Some(at), attention.lights(row)) {
            (true, _) => 0.09,
            (_, true) => 0.04,
            _ => continue,
        };
        let stroke = Stroke::new((grid.side * weight).max(1.5), look.colours.accent);
        ui.painter().rect_stroke(rect, grid.rounding(), stroke, StrokeKind::Inside);
    }
    if std::mem::replace(&mut attention.on_board, pointed) != pointed {
        ui.ctx().request_repaint();
    }
    Ok(())
}
