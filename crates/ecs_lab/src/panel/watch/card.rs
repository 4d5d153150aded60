//! The card of one watch: when it pauses, its plot, and who has changed it.

use bevy_egui::egui::TextWrapMode;

use super::plot::plot;
use crate::{
    panel::prelude::*,
    resources::LabResources,
    watch::{self, Author, Condition, Entry, Watch, Watches},
    world::Change,
};

/// How many changes are listed until the user asks for all of them.
const LISTED: usize = 6;

impl Panel<'_> {
    pub(super) fn watch_card(&mut self, ui: &mut Ui, watch: &Watch) {
        ui.push_id(&watch.title, |ui| {
            self.card().show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.spacing_mut().interact_size.y = self.style.px(32.0);
                self.watch_title(ui, watch);
                self.field_choice(ui, watch);
                self.pause_controls(ui, watch);
                plot(ui, &self.style, watch, self.watches().frame);
                self.history(ui, watch);
            });
        });
    }

    fn change_watch(
        &mut self,
        watch: &Watch,
        change: impl FnOnce(&mut Watch) + Send + Sync + 'static,
    ) {
        let target = watch.target.clone();
        self.change_watches(move |world| {
            if let Some(watch) = world.resource_mut::<Watches>().get_mut(&target) {
                change(watch);
            }
        });
    }

    fn watch_title(&mut self, ui: &mut Ui, watch: &Watch) {
        let side = self.style.px(36.0);
        let row = ui.allocate_space(vec2(ui.available_width(), side)).1;
        let (title, button) = row.split_left_right_at_x(row.right() - side);
        let heading = Label::new(RichText::new(&watch.title).heading()).truncate();
        let centred = UiBuilder::new().max_rect(title).layout(Layout::left_to_right(Align::Center));
        ui.new_child(centred).add(heading);

        let label = self.text_with("watch-remove", &[("value", &watch.title)]);
        if ToolButton::icon(Icon::Close, &label).put(ui, &self.style, button, "remove").clicked() {
            let target = watch.target.clone();
            self.change_watches(move |world| watch::remove(world, &target));
        }
    }

    /// A condition is about one field, so it goes when another is chosen.
    fn field_choice(&mut self, ui: &mut Ui, watch: &Watch) {
        if watch.fields.len() < 2 {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            for (index, field) in watch.fields.iter().enumerate() {
                let label = RichText::new(&field.path).font(self.style.code(13.0));
                let is_chosen = index == watch.chosen_field;
                if ui.add(Button::new(label).selected(is_chosen)).clicked() && !is_chosen {
                    self.change_watch(watch, move |watch| {
                        watch.chosen_field = index;
                        watch.condition = None;
                    });
                }
            }
        });
    }

    fn pause_controls(&mut self, ui: &mut Ui, watch: &Watch) {
        ui.horizontal_wrapped(|ui| {
            if choice(ui, watch.pauses_at_change, self.text("watch-pause-at-change")).clicked() {
                self.change_watch(watch, |watch| watch.pauses_at_change ^= true);
            }
        });
        let Some(field) = watch.fields.get(watch.chosen_field) else {
            return;
        };
        ui.horizontal(|ui| {
            let label = self.text("watch-pause-when");
            ui.label(RichText::new(format!("{label}:")).font(self.style.text(14.0)));
            let live = watch.condition.as_ref().map(Condition::to_string).unwrap_or_default();
            let id = ui.id().with("condition");
            let hint =
                if field.number().is_some() { "< …   > …   = …" } else { "= …   != …" };
            let Some(text) = self.draft_field(ui, id, &label, &live, hint) else {
                return;
            };
            self.send(LabResources::dismiss_notice);
            let text = Some(text).filter(|text| !text.trim().is_empty());
            match text.map(|text| Condition::parse(&text, field)).transpose() {
                Ok(condition) => self.change_watch(watch, |watch| watch.condition = condition),
                Err(notice) => self.send(|lab| lab.show_notice(notice)),
            }
        });
    }

    fn history(&mut self, ui: &mut Ui, watch: &Watch) {
        if watch.history.is_empty() {
            return self.note(ui, self.text("watch-no-changes"));
        }
        let id = ui.id().with("all");
        let mut shows_all = ui.data(|data| data.get_temp(id)).unwrap_or(false);
        if watch.history.len() > LISTED {
            let label = self.text_with_count("watch-show-all", watch.history.len());
            shows_all ^= choice(ui, shows_all, label).clicked();
            ui.data_mut(|data| data.insert_temp(id, shows_all));
        }
        ui.spacing_mut().item_spacing.y = self.style.px(4.0);
        for entry in watch.history.iter().rev().take(if shows_all { usize::MAX } else { LISTED }) {
            let subject = self.entry_subject(entry);
            ui.label(self.change_line(&Change {
                entity: None,
                subject,
                effect: entry.effect.clone(),
            }));
        }
    }

    fn entry_subject(&self, entry: &Entry) -> String {
        let author = match &entry.author {
            Author::System(name) => name.clone(),
            Author::Observer(name) => self.text_with("watch-by-observer", &[("name", name)]),
            Author::Commands(name) => self.text_with("watch-by-commands", &[("name", name)]),
            Author::OtherCommands => self.text("watch-by-other-commands"),
            Author::BetweenFrames => self.text("watch-between-frames"),
        };
        self.text_with("watch-entry", &[("frame", &self.number(entry.frame)), ("author", &author)])
    }
}
