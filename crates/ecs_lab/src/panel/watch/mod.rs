//! The Watch tab: the watched values, the choice of a new one, the systems to pause before, and their times.

mod card;
mod plot;
mod timings;

use bevy::prelude::World;

use super::{prelude::*, state::WatchPage};
use crate::{
    data_kind::DataKind,
    resources::LabResources,
    sandbox,
    watch::{self, Counter, Target, Watches},
};

impl<'a> Panel<'a> {
    pub(super) fn watch_page(&mut self, ui: &mut Ui) {
        let pages = [
            (WatchPage::Values, "watch-values"),
            (WatchPage::Add, "watch-add"),
            (WatchPage::Systems, "watch-systems"),
            (WatchPage::Timings, "watch-timings"),
        ];
        // With nothing to list, the tab opens where a watch is added.
        if self.state.watch == WatchPage::Values && !self.has_watches() {
            self.state.watch = WatchPage::Add;
        }
        for ((page, id), rect) in pages.into_iter().zip(self.button_row(ui, 4)) {
            let ui = &mut region(ui, id, rect);
            if page == WatchPage::Values && !self.has_watches() {
                ui.disable();
            }
            if self.switch_at(ui, rect, id, &self.text(id), self.state.watch == page) {
                self.state.watch = page;
            }
        }
        let ui = &mut region(ui, "watch", ui.available_rect_before_wrap());
        match self.state.watch {
            WatchPage::Values => self.scroll(ui, "values", |panel, ui| {
                for watch in &panel.watches().watches {
                    panel.watch_card(ui, watch);
                }
            }),
            WatchPage::Add => self.scroll(ui, "add", Self::add_watch_page),
            WatchPage::Systems => self.scroll(ui, "breakpoints", Self::breakpoints_page),
            WatchPage::Timings => self.scroll(ui, "timings", Self::timings_page),
            WatchPage::ChooseEntity => {
                if self.entity_picker(ui) {
                    self.state.watch = WatchPage::Add;
                }
            }
        }
    }

    pub(super) fn watches(&self) -> &'a Watches {
        self.view.world.resource()
    }

    /// One that has just been asked for counts.
    fn has_watches(&self) -> bool {
        !self.watches().watches.is_empty() || sandbox::has_requests(self.lab)
    }

    /// The watches are in the inspected World, so they are changed between two of its frames.
    fn change_watches(&mut self, change: impl FnOnce(&mut World) + Send + Sync + 'static) {
        self.send(|lab| sandbox::call(lab, change));
    }

    fn add_watch_page(&mut self, ui: &mut Ui) {
        self.note(ui, self.text("watch-intro"));
        if let Some(entity) = self.chosen_entity() {
            self.heading(ui, "watch-component");
            if self.entity_button(ui, Some(entity)) {
                self.state.watch = WatchPage::ChooseEntity;
            }
            let name = self.view.name(entity);
            let kinds = self.view.archetype(entity).into_iter().flat_map(|id| self.view.kinds(id));
            self.offer(ui, kinds.cloned().collect(), |_, kind| {
                Some((Target::Value(entity, kind.clone()), format!("{name} {}", kind.name)))
            });
        }

        self.heading(ui, "watch-resource");
        self.offer(ui, self.resources(), |panel, kind| {
            let holder = panel.view.resource_entity(kind)?;
            Some((Target::Value(holder, kind.clone()), kind.name.to_string()))
        });

        self.heading(ui, "watch-count");
        let kinds = self.view.scope.kinds.iter();
        let kinds = kinds.filter(|kind| kind.is_component() && kind.is_host_type);
        self.offer(ui, kinds.cloned().collect(), |panel, kind| {
            let title = panel.text_with("watch-count-of", &[("kind", &kind.name)]);
            Some((Target::Count(Counter::of_component(kind.id)), title))
        });

        self.heading(ui, "watch-query");
        self.query_to_count(ui);
    }

    /// A query with an error stays in the field, to be corrected.
    fn query_to_count(&mut self, ui: &mut Ui) {
        let id = ui.id().with("refused query");
        let refused: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let label = self.text("watch-query");
        let Some(text) = self.draft_field(ui, id.with("field"), &label, &refused, "Query<…>")
        else {
            return;
        };
        ui.data_mut(|data| data.remove::<String>(id));
        self.send(LabResources::dismiss_notice);
        if text.trim().is_empty() {
            return;
        }
        match Counter::of_query(&text, self.view.world) {
            Ok(counter) => self.add_watch(Target::Count(counter), text),
            Err(notice) => {
                ui.data_mut(|data| data.insert_temp(id, text));
                self.send(|lab| lab.show_notice(notice));
            }
        }
    }

    fn add_watch(&mut self, target: Target, title: String) {
        self.change_watches(|world| watch::add(world, target, title));
        self.state.watch = WatchPage::Values;
    }

    /// A button for each of `kinds`, which adds the target that `target_of` gives, under its title.
    fn offer(
        &mut self,
        ui: &mut Ui,
        kinds: Vec<DataKind>,
        target_of: impl Fn(&Self, &DataKind) -> Option<(Target, String)>,
    ) {
        ui.spacing_mut().interact_size.y = self.style.px(36.0);
        ui.horizontal_wrapped(|ui| {
            for kind in kinds {
                let Some((target, title)) = target_of(self, &kind) else {
                    continue;
                };
                let button = ui.button(RichText::new(&*kind.name).monospace());
                rename(&button, self.text_with("watch-this", &[("value", &title)]));
                if button.clicked() {
                    self.add_watch(target, title);
                }
            }
        });
    }

    fn breakpoints_page(&mut self, ui: &mut Ui) {
        self.note(ui, self.text("watch-systems-intro"));
        let size = vec2(ui.available_width().min(self.style.px(320.0)), self.style.touch());
        self.each_own_system(ui, |panel, ui, _, planned| {
            let system = planned.system.clone();
            if system.is_sync_point {
                return;
            }
            let is_on = panel.watches().breakpoints.contains(&system);
            let name = RichText::new(&system.name).monospace();
            let button = ui.add_sized(size, |ui: &mut Ui| choice(ui, is_on, name));
            rename(&button, panel.text_with("watch-pause-before", &[("system", &system.name)]));
            if button.clicked() {
                panel.change_watches(|world| {
                    world.resource_mut::<Watches>().toggle_breakpoint(system)
                });
            }
        });
    }
}
