//! The menu: a dialog of pages, to which each feature adds its own section.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Modal, RichText, ScrollArea, Ui},
};

use crate::screen::{
    Control, UiSet, add_tool, context, keys,
    look::{
        fonts,
        icons::Icon,
        style::{TOUCH_TARGET, choice},
    },
    words::Words,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Game,
    Moves,
    Look,
    Help,
}

const PAGES: [(Page, &str); 4] = [
    (Page::Game, "menu-game"),
    (Page::Moves, "menu-moves"),
    (Page::Look, "menu-look"),
    (Page::Help, "menu-help"),
];

#[derive(Resource, Default)]
pub struct Menu {
    pub open: Option<Page>,
    sections: Vec<(Page, Control)>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Menu>();
    add_tool(app, menu_button);
    app.add_systems(EguiPrimaryContextPass, menu_ui.in_set(UiSet::Dialogs));
}

/// Adds a system that draws a part of `page`.
pub fn add_section<M>(
    app: &mut App,
    page: Page,
    section: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
) {
    let section = app.register_system(section);
    app.world_mut().get_resource_or_init::<Menu>().sections.push((page, section));
}

pub fn heading(ui: &mut Ui, text: String) {
    ui.add_space(6.0);
    ui.label(RichText::new(text).font(fonts::bold(16.0)));
}

/// A heading and a button for each option. Returns the option that was clicked.
pub fn choose<T: PartialEq>(
    ui: &mut Ui,
    title: String,
    chosen: &T,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    heading(ui, title);
    let row = ui.horizontal_wrapped(|ui| {
        let mut button = |(option, label): (T, String)| {
            ui.add(choice(option == *chosen, label)).clicked().then_some(option)
        };
        options.into_iter().map(&mut button).fold(None, Option::or)
    });
    row.inner
}

fn menu_button(InMut(ui): InMut<Ui>, mut menu: ResMut<Menu>, words: Res<Words>) {
    if ui.add(Icon::MENU.button(words.get("menu"))).clicked() {
        menu.open = Some(Page::Game);
    }
    if keys::typed(ui.ctx(), &["?", "？"]) {
        menu.open = Some(Page::Help);
    }
}

fn menu_ui(world: &mut World) -> Result {
    let Some(page) = world.resource::<Menu>().open else {
        return Ok(());
    };
    let ctx = context(world)?;
    // Before drawing: a dialog goes on blocking input for a frame after it was last drawn.
    if keys::take_escape(&ctx) {
        world.resource_mut::<Menu>().open = None;
        return Ok(());
    }
    let room = (ctx.viewport_rect().size() - egui::vec2(28.0, 36.0))
        .clamp(egui::vec2(200.0, 120.0), egui::vec2(500.0, 680.0));
    let frame = egui::Frame::window(&ctx.global_style()).inner_margin(10);

    let shown = Modal::new("menu".into()).frame(frame).show(&ctx, |ui| {
        ui.set_min_size(room);
        ui.set_max_size(room);
        tabs(ui, world, page);
        ui.separator();
        if room.x < 340.0 {
            ui.spacing_mut().button_padding.x = 7.0;
        }
        let scroll =
            ScrollArea::vertical().id_salt(page as u8).auto_shrink(false).min_scrolled_height(0.0);
        scroll.show(ui, |ui| {
            let sections = world.resource::<Menu>().sections.clone();
            for (_, section) in sections.into_iter().filter(|(on, _)| *on == page) {
                world.run_system_with(section, ui).ok();
            }
            keys::follow_focus(ui);
        });
    });
    if shown.backdrop_response.clicked() {
        world.resource_mut::<Menu>().open = None;
    }
    Ok(())
}

fn tabs(ui: &mut Ui, world: &mut World, page: Page) {
    let words = world.resource::<Words>();
    let mut open = Some(page);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let size = egui::vec2(
            (ui.available_width() - TOUCH_TARGET) / PAGES.len() as f32 - 2.0,
            TOUCH_TARGET,
        );
        ui.spacing_mut().button_padding.x = 0.0;
        for (tab, id) in PAGES {
            let label = RichText::new(words.get(id)).font(fonts::bold((size.x * 0.21).min(16.0)));
            if ui.add_sized(size, choice(tab == page, label)).clicked() {
                open = Some(tab);
            }
        }
        if ui.add(Icon::CLOSE.button(words.get("menu-close"))).clicked() {
            open = None;
        }
    });
    world.resource_mut::<Menu>().open = open;
}
