//! The top of the studio: its title, its tabs, Run and Close.

use bevy_egui::egui::Context;

use super::layout::StudioLayout;
use crate::panel::{self, PanelState, prelude::*, state::StudioPage};

const TABS: [(StudioPage, &str); 5] = [
    (StudioPage::Code, "workbench-code"),
    (StudioPage::Game, "studio-game"),
    (StudioPage::Lab, "studio-lab"),
    (StudioPage::Drafts, "workbench-drafts"),
    (StudioPage::Reference, "studio-reference"),
];

/// A page, the id of the message that names it, and its name as shown.
type StudioTab = (StudioPage, &'static str, String);

fn title_id() -> Id {
    Id::new("ecs_lab studio title")
}

/// With no widget focused the keys would be the app's, which is not on screen. So the title takes them.
pub fn keep_focus(ctx: &Context) {
    if ctx.memory(|memory| memory.focused().is_none()) {
        ctx.memory_mut(|memory| memory.request_focus(title_id()));
    }
}

impl Panel<'_> {
    pub(super) fn studio_bar(&mut self, ui: &mut Ui, layout: &StudioLayout) {
        let close = layout.bar.with_min_x(layout.bar.right() - layout.bar.height());
        let end = if layout.is_wide { close } else { layout.run };
        self.studio_title(ui, layout.window, layout.bar.with_max_x(end.left()), "studio-title");
        self.studio_tabs(ui, layout);
        self.run_button(ui, layout.run);
        let returns_to_panel = self.state.studio.is_some_and(|studio| studio.returns_to_panel);
        let label = self.text("studio-close");
        if ToolButton::icon(Icon::Close, &label).put(ui, &self.style, close, "close").clicked() {
            self.send(move |lab| {
                if returns_to_panel {
                    super::leave(lab);
                    lab.get_mut::<PanelState>().show_editor();
                } else {
                    panel::close(lab);
                }
            });
        }
    }

    /// Paints the `window`'s background, and writes the message `id` in `rect`.
    pub(super) fn studio_title(&self, ui: &mut Ui, window: Rect, rect: Rect, id: &str) {
        let title = self.text(id);
        name_region(ui, &title);
        self.style.apply_to(ui);
        ui.painter().rect_filled(window, 0, self.style.panel);
        let room = rect.shrink2(vec2(6.0, 0.0));
        let heading = ui.interact(room, title_id(), Sense::focusable_noninteractive());
        heading.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &title));
        fit(ui.painter(), room, Align2::LEFT_CENTER, &title, self.style.bold(20.0), self.style.ink);
    }

    /// Each tab gets the width of its name, and an equal share of what is left.
    fn studio_tabs(&mut self, ui: &Ui, layout: &StudioLayout) {
        let tabs = TABS.iter().filter(|(page, _)| !(layout.is_wide && *page == StudioPage::Game));
        let mut tabs: Vec<_> = tabs.map(|&(page, id)| (page, id, self.text(id))).collect();
        let tutorial_tab = self.tutorial_tab(layout);
        if layout.tutorial_tab.is_none() {
            tabs.extend(tutorial_tab.clone());
        }
        let width_of_name = |name: &str| width_of(ui.painter(), name, &self.style.bold(15.0));
        let widths: Vec<_> = tabs.iter().map(|(.., name)| width_of_name(name)).collect();
        let gap = self.style.gap();
        let spare = (layout.tabs.width() + gap - widths.iter().sum::<f32>()) / tabs.len() as f32;

        let mut left = layout.tabs.left();
        for ((page, id, name), width) in tabs.into_iter().zip(widths) {
            let right = left + width + spare;
            let rect = layout.tabs.with_min_x(left.round()).with_max_x((right - gap).round());
            left = right;
            self.studio_tab(ui, rect, (page, id, name), layout);
        }
        if let (Some(rect), Some(tab)) = (layout.tutorial_tab, tutorial_tab) {
            self.studio_tab(ui, rect, tab, layout);
        }
    }

    /// This tab leads to the card of the tutorial under way, unless that is in view beside the page.
    fn tutorial_tab(&self, layout: &StudioLayout) -> Option<StudioTab> {
        let id = "tutorials-title";
        let tutorials = self.tutorials();
        Some(match tutorials.active.as_ref().filter(|_| layout.card.is_none()) {
            _ if tutorials.all.is_empty() => return None,
            None => (StudioPage::TutorialList, id, self.text(id)),
            Some(_) if layout.is_wide => (StudioPage::Tutorial, id, self.text(id)),
            Some(active) => (StudioPage::Tutorial, id, self.tutorial_status(active)),
        })
    }

    fn studio_tab(&mut self, ui: &Ui, rect: Rect, tab: StudioTab, layout: &StudioLayout) {
        let (page, id, name) = tab;
        let button = ToolButton { is_on: Some(page == layout.shown), ..ToolButton::text(&name) };
        let response = button.put(ui, &self.style, rect, id);
        // While the card is out of view, this tab's name is what tells of its checks.
        if page == StudioPage::Tutorial && page != layout.shown {
            announce(&response);
        }
        if response.clicked() {
            self.send(move |lab| super::turn_to(lab, page));
        }
    }
}
