//! The menu: a dialog of pages, to which each feature adds its own section.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Modal, RichText, ScrollArea, Ui, accesskit::Role},
};

use crate::screen::{
    Control, UiSet, access, add_tool, context, keys,
    look::{
        fonts,
        icons::Icon,
        style::{TOUCH_TARGET, choice},
    },
    translations::Translations,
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
    let label = ui.label(RichText::new(text).font(fonts::bold(16.0)));
    ui.ctx().accesskit_node_builder(label.id, |node| node.set_role(Role::Heading));
}

/// Draws a heading and a button for each option, and returns the option that was clicked.
pub fn choose<T: PartialEq>(
    ui: &mut Ui,
    title: String,
    chosen: &T,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    heading(ui, title.clone());
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        access::group(ui, Role::Group, &title);
        for (option, label) in options {
            if ui.add(choice(option == *chosen, label)).clicked() {
                clicked = Some(option);
            }
        }
    });
    clicked
}

fn menu_button(InMut(ui): InMut<Ui>, mut menu: ResMut<Menu>, translations: Res<Translations>) {
    if ui.add(Icon::MENU.button(translations.get("menu"))).clicked() {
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
    // Esc is read before drawing, because a dialog goes on blocking input for a frame after it was last drawn.
    if keys::take_escape(&ctx) {
        world.resource_mut::<Menu>().open = None;
        return Ok(());
    }
    let room = (ctx.viewport_rect().size() - egui::vec2(28.0, 36.0))
        .clamp(egui::vec2(200.0, 120.0), egui::vec2(500.0, 680.0));
    let frame = egui::Frame::window(&ctx.global_style()).inner_margin(10);

    let shown = Modal::new("menu".into()).frame(frame).show(&ctx, |ui| {
        access::group(ui, Role::Dialog, &world.resource::<Translations>().get("menu"));
        ctx.accesskit_node_builder(ui.unique_id(), |node| node.set_modal());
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
    let translations = world.resource::<Translations>();
    let mut open = Some(page);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let width = (ui.available_width() - TOUCH_TARGET) / PAGES.len() as f32 - 2.0;
        ui.spacing_mut().button_padding.x = 0.0;
        for (tab, id) in PAGES {
            let label =
                RichText::new(translations.get(id)).font(fonts::bold((width * 0.21).min(16.0)));
            if ui.add_sized([width, TOUCH_TARGET], choice(tab == page, label)).clicked() {
                open = Some(tab);
            }
        }
        if ui.add(Icon::CLOSE.button(translations.get("menu-close"))).clicked() {
            open = None;
        }
    });
    world.resource_mut::<Menu>().open = open;
}
