//! The panel. Like any immediate-mode UI it only reads the World, and leaves requests in `EcsLab`.

mod diagram;
mod editor;
mod entities;
mod experiments;
mod highlight;
mod icons;
mod layout;
mod lesson;
mod lesson_words;
mod marks;
mod parallel;
mod rows;
mod source;
mod status;
mod steps;
mod style;
mod subject;
mod systems;
mod tables;
mod tabs;
mod theme;
mod toolbar;
mod widgets;
#[cfg(feature = "workbench")]
mod workbench;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiContexts, EguiPrimaryContextPass, PrimaryEguiContext,
    egui::{Align2, Area, Context, Order, Rect, Sense, Ui, vec2},
};

pub use self::theme::Theme;
use self::{
    layout::Layout,
    style::PanelStyle,
    widgets::{Tool, width_of},
};
use crate::{
    EcsLab, EcsLabSet, lessons, plugin::Settings, recorder::Recorder, schedule::Stepper,
    selection::Tab, words::Words, world::View,
};

pub fn plugin(app: &mut App) {
    let is_open = |lab: Res<EcsLab>| lab.is_open;
    let has_button =
        |lab: Res<EcsLab>, settings: Res<Settings>| settings.has_button && !lab.is_open;
    app.configure_sets(EguiPrimaryContextPass, (EcsLabSet::Panel, EcsLabSet::Marks).chain());
    app.add_systems(
        EguiPrimaryContextPass,
        (
            (
                lessons::update.run_if(is_open),
                panel_ui.run_if(is_open),
                button_ui.run_if(has_button),
            )
                .chain()
                .in_set(EcsLabSet::Panel),
            marks::marks_ui.run_if(is_open).in_set(EcsLabSet::Marks),
        ),
    );
}

/// What every part of the panel draws from.
struct Panel<'a> {
    lab: &'a mut EcsLab,
    /// The World, or the recording that is being looked at.
    view: View<'a>,
    stepper: &'a Stepper,
    words: &'a Words,
    style: PanelStyle,
}

fn panel_ui(
    world: &mut World,
    contexts: &mut QueryState<&mut EguiContext, With<PrimaryEguiContext>>,
) {
    let Ok(ctx) = contexts.single_mut(world).map(|mut context| context.get_mut().clone()) else {
        return;
    };
    world.try_resource_scope(|world, mut recorder: Mut<Recorder>| {
        recorder.update_scope(world, &world.resource::<Stepper>().info);
        world.resource_scope(|world, mut lab: Mut<EcsLab>| {
            let present = View { world, scope: &recorder.scope, snapshot: None };

            show_panel(&ctx, &mut lab, present);
        });
    });
}

fn show_panel(ctx: &Context, lab: &mut EcsLab, present: View) {
    let world = present.world;
    let layout = Layout::new(ctx.content_rect(), world.resource::<Settings>().share, lab);
    (lab.free_area, lab.panel.is_wide) = (Some(layout.free), layout.is_wide);
    lab.panel.in_table.take_if(|_| !matches!(lab.panel.tab, Tab::Entities | Tab::Workbench));
    lab.panel.matched = None;

    let recording = lab.recording().and(lab.log.shown()).map(|step| step.after.clone());
    let view = recording.as_deref().map_or(present, |snapshot| View::of(world, snapshot));
    let (words, theme) = (lab.words.clone(), lab.theme.for_context(ctx));
    let style = PanelStyle { theme, zoom: layout.zoom, is_tight: layout.is_tight };
    let mut panel = Panel { lab, view, stepper: world.resource(), words: &words, style };

    if let Some(rect) = layout.lesson {
        area(ctx, "ecs_lab lesson", rect, |ui| panel.lesson_beside(ui, rect));
    }
    area(ctx, "ecs_lab", layout.panel, |ui| panel.show(ui, &layout));
}

/// A layer over whatever the app paints, which keeps the pointer from it.
fn area(ctx: &Context, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    let area = Area::new(name.to_owned().into()).order(Order::Middle).sense(Sense::hover());
    area.fixed_pos(rect.min).default_size(rect.size()).constrain(false).fade_in(false).show(
        ctx,
        |ui| {
            ui.set_clip_rect(rect);
            ui.set_max_size(rect.size());
            contents(&mut widgets::region(ui, "contents", rect));
            ui.expand_to_include_rect(rect);
        },
    );
}

/// The way into a closed lab.
fn button_ui(mut contexts: EguiContexts, mut lab: ResMut<EcsLab>) {
    let Ok(ctx) = contexts.ctx_mut() else {
        return;
    };
    let style = PanelStyle { theme: lab.theme.for_context(ctx), zoom: 1.0, is_tight: false };
    let title = lab.words.get("lab-title");
    let width = width_of(&ctx.debug_painter(), &title, &style.bold(15.0)) + 28.0;
    let corner = ctx.content_rect().shrink(8.0).right_top();
    let rect = Align2::RIGHT_TOP.anchor_size(corner, vec2(width, style.touch()));
    area(ctx, "ecs_lab button", rect, |ui| {
        style.apply_to(ui);
        if Tool::text(&title).put(ui, &style, rect, "open").clicked() {
            lab.open();
        }
    });
}
