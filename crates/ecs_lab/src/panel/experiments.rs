//! Break it: switch systems off, reorder them, and edit the World by hand.

use bevy::prelude::Entity;

use super::{
    prelude::*,
    rows::{Row, rows},
};
use crate::{
    data_kind::Role,
    sandbox::{self, Experiment, SandboxRequest},
    schedule::{SandboxMode, next_in_schedule},
    world::edit::{self, Edit},
};

/// More of Bevy's bookkeeping components than this on one entity are folded behind a button.
const MAX_UNFOLDED_BOOKKEEPING: usize = 3;

impl Panel<'_> {
    pub(super) fn experiments_page(&mut self, ui: &mut Ui) {
        let page = self.state.experiments;
        if page == ExperimentPage::ChooseEntity {
            self.page_buttons(ui);
            if self.entity_picker(ui) {
                self.state.experiments = ExperimentPage::Entity;
            }
            return;
        }
        self.scroll(ui, page, |panel, ui| {
            panel.page_buttons(ui);
            // A recording is read-only.
            if panel.log.recording().is_some() {
                ui.disable();
            }
            match page {
                ExperimentPage::Systems => panel.plan(ui),
                ExperimentPage::Resources => panel.resource_editors(ui),
                _ => panel.entity(ui),
            }
            panel.keep_button(ui);
        });
    }

    fn keep_button(&mut self, ui: &mut Ui) {
        let can_keep = sandbox::get(self.lab).is_ok_and(|sandbox| sandbox.can_keep());
        if can_keep && SandboxMode::is_on(self.view.world) && self.course.active.is_none() {
            ui.separator();
            self.note(ui, self.text("lab-keep-means"));
            if ui.button(self.text("lab-keep")).clicked() {
                self.send(|lab| sandbox::request(lab, SandboxRequest::Keep));
            }
        }
    }

    /// Places for `count` buttons of one width, side by side.
    pub(super) fn button_row(&self, ui: &mut Ui, count: u8) -> impl Iterator<Item = Rect> + use<> {
        let gap = self.style.gap();
        let height = self.style.px(36.0);
        let row = ui.allocate_space(vec2(ui.available_width(), height)).1;
        let stride = ((row.width() + gap) / f32::from(count)).min(self.style.px(200.0)).floor();
        let first = row.with_max_x(row.left() + stride - gap);
        (0..count).map(move |index| first.translate(vec2(f32::from(index) * stride, 0.0)))
    }

    fn page_buttons(&mut self, ui: &mut Ui) {
        let pages = [
            (ExperimentPage::Systems, "lab-break-systems"),
            (ExperimentPage::Entity, "lab-break-entity"),
            (ExperimentPage::Resources, "lab-break-resources"),
        ];
        for ((page, id), rect) in pages.into_iter().zip(self.button_row(ui, 3)) {
            if self.switch_at(ui, rect, id, &self.text(id), self.state.experiments == page) {
                self.state.experiments = page;
            }
        }
    }

    fn plan(&mut self, ui: &mut Ui) {
        let plan = &self.stepper.plan;
        let width = (ui.available_width() - 2.0 * (self.style.touch() + self.style.gap()))
            .min(self.style.px(320.0));
        let mut previous = None;
        self.each_own_system(ui, |panel, ui, index, planned| {
            let name = panel.system_name(&planned.system);
            // Each button swaps a pair of neighbours, and these are the upper ones of the two pairs.
            let can_swap = |&upper: &usize| next_in_schedule(plan, upper).is_some();
            let earlier = previous.replace(index).filter(can_swap);
            let later = Some(index).filter(can_swap);
            ui.horizontal(|ui| {
                let state = panel.text(if planned.on { "lab-on" } else { "lab-off" });
                let switch = Button::new(RichText::new(&name).monospace())
                    .right_text(state)
                    .selected(planned.on);
                if ui.add_sized([width, panel.style.touch()], switch.truncate()).clicked() {
                    panel.experiment(Experiment::Toggle(index));
                }
                for (icon, id, upper) in
                    [(Icon::Up, "lab-earlier", earlier), (Icon::Down, "lab-later", later)]
                {
                    let label = panel.text_with(id, &[("system", &name)]);
                    let button = ui.add_enabled_ui(upper.is_some(), |ui| {
                        ToolButton::icon(icon, &label).add(ui, &panel.style)
                    });
                    if let Some(upper) = upper.filter(|_| button.inner.clicked()) {
                        panel.experiment(Experiment::Swap(upper));
                    }
                }
            });
        });
    }

    fn experiment(&mut self, experiment: Experiment) {
        self.send(|lab| sandbox::experiment(lab, experiment));
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.experiment(Experiment::Edit(edit));
    }

    fn resource_editors(&mut self, ui: &mut Ui) {
        for kind in self.resources().into_iter().filter(|kind| kind.role == Role::Resource) {
            if let Some(holder) = self.view.resource_entity(&kind) {
                self.editor(ui, holder, &kind);
            }
        }
    }

    /// The entity that was chosen, or else the first with a component of the app's. One that is despawned
    /// stays chosen: if another took its place, a click that was meant for the one would change the other.
    pub(super) fn chosen_entity(&mut self) -> Option<Entity> {
        let is_engines = |row: &Row| !self.view.kinds(row.archetype).any(|kind| kind.is_host_type);
        let first = || rows(self.view, "").into_iter().min_by_key(is_engines).map(|row| row.entity);
        self.inspector.entity = self.inspector.entity.or_else(first);
        self.inspector.entity
    }

    /// The button that names the chosen entity. Returns whether the user wants to choose another.
    pub(super) fn entity_button(&self, ui: &mut Ui, chosen: Option<Entity>) -> bool {
        let name = chosen.map(|entity| self.view.name(entity)).unwrap_or_default();
        let button =
            Button::new(RichText::new(&name).heading()).right_text(self.text("lab-choose-entity"));
        let size = [ui.available_width().min(self.style.px(594.0)), self.style.px(36.0)];
        ui.spacing_mut().interact_size.y = size[1];
        ui.add_sized(size, button.truncate()).clicked()
    }

    fn entity(&mut self, ui: &mut Ui) {
        let chosen = self.chosen_entity();
        if self.entity_button(ui, chosen) {
            self.state.experiments = ExperimentPage::ChooseEntity;
        }
        let Some(entity) = chosen.filter(|&entity| self.view.archetype(entity).is_some()) else {
            self.note(ui, self.text("lab-no-entities"));
            if ui.button(self.text("lab-spawn")).clicked() {
                self.edit(Edit::Spawn);
            }
            return;
        };
        if self.state.experiments == ExperimentPage::ChooseComponent && ui.is_enabled() {
            return self.component_picker(ui, entity);
        }

        let mut kinds: Vec<_> =
            self.view.archetype(entity).into_iter().flat_map(|id| self.view.kinds(id)).collect();
        // On a small screen, those that take one line should not be pushed out of view.
        kinds.sort_by_key(|kind| (!kind.is_host_type, self.has_fields(entity, kind)));
        let (bookkeeping, kinds): (Vec<_>, Vec<_>) =
            kinds.into_iter().partition(|kind| kind.is_bookkeeping());
        for kind in kinds {
            self.editor(ui, entity, kind);
        }
        if bookkeeping.len() > MAX_UNFOLDED_BOOKKEEPING {
            let label = self.text_with_count("lab-bookkeeping", bookkeeping.len());
            self.state.shows_bookkeeping ^=
                choice(ui, self.state.shows_bookkeeping, label).clicked();
        }
        if bookkeeping.len() <= MAX_UNFOLDED_BOOKKEEPING || self.state.shows_bookkeeping {
            for kind in bookkeeping {
                self.editor(ui, entity, kind);
            }
        }

        ui.add_space(self.style.gap());
        let actions = [
            ("lab-add-component", None),
            ("lab-despawn", Some(Edit::Despawn(entity))),
            ("lab-copy", Some(Edit::Copy(entity))),
            ("lab-spawn", Some(Edit::Spawn)),
        ];
        let places: Vec<_> = self.button_row(ui, 2).chain(self.button_row(ui, 2)).collect();
        for ((id, edit), rect) in actions.into_iter().zip(places) {
            if self.button_at(ui, rect, id) {
                match edit {
                    Some(edit) => self.edit(edit),
                    None => self.state.experiments = ExperimentPage::ChooseComponent,
                }
            }
        }
    }

    fn component_picker(&mut self, ui: &mut Ui, entity: Entity) {
        self.note(ui, self.text("lab-insertable"));
        ui.horizontal_wrapped(|ui| {
            for (name, type_id) in edit::insertable(self.view.world, self.view.scope, entity) {
                let button = ui.button(RichText::new(name).monospace());
                rename(&button, self.text_with("lab-add", &[("kind", name)]));
                if button.clicked() {
                    self.edit(Edit::Insert(entity, type_id));
                    self.state.experiments = ExperimentPage::Entity;
                }
            }
            if ui.button(self.text("lab-cancel")).clicked() {
                self.state.experiments = ExperimentPage::Entity;
            }
        });
    }

    /// Returns whether the user has chosen an entity.
    pub(super) fn entity_picker(&mut self, ui: &mut Ui) -> bool {
        let mut has_chosen = false;
        let rows = rows(self.view, &self.state.filter);
        self.filter_field(ui, rows.len());
        let height = self.style.touch();
        let gap = self.style.gap();
        let across = ((ui.available_width() / self.style.px(130.0)) as usize).max(1);
        let width = ((ui.available_width() - 12.0) / across as f32 - gap).floor();
        lengthen_scroll_handles(ui);
        let area =
            ScrollArea::vertical().id_salt("picker").auto_shrink(false).min_scrolled_height(0.0);
        let shown = area.show_rows(ui, height, rows.len().div_ceil(across), |ui, lines| {
            for line in rows.chunks(across).skip(lines.start).take(lines.len()) {
                ui.horizontal(|ui| {
                    for row in line {
                        let name = RichText::new(self.view.name(row.entity)).monospace();
                        let is_chosen = self.inspector.entity == Some(row.entity);
                        let button = |ui: &mut Ui| choice(ui, is_chosen, name);
                        if ui.add_sized([width, height], button).clicked() {
                            self.inspector.entity = Some(row.entity);
                            has_chosen = true;
                        }
                    }
                });
            }
        });
        self.sign_of_more(ui, shown.inner_rect, shown.content_size.y - shown.state.offset.y);
        has_chosen
    }
}
