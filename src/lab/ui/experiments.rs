//! Break it: switch systems off, reorder them, and edit the World by hand.

use bevy_egui::egui::{Button, ComboBox, RichText, Ui, WidgetInfo, WidgetType, vec2};

use super::Panel;
use crate::{
    components::Owner,
    lab::state::Experiment,
    resources::{Result, Turn},
    rules::{Coord, Player},
    screen::look::{icons::Icon, style::choice},
};

impl Panel<'_> {
    pub(super) fn experiments(&mut self, ui: &mut Ui) {
        // A recording is read-only.
        if self.lab.rewound.is_some() {
            ui.disable();
        }
        if let Some(experiment) = self.plan(ui).or(self.edits(ui)) {
            self.lab.experiment(experiment);
        }
    }

    fn plan(&self, ui: &mut Ui) -> Option<Experiment> {
        let mut wanted = None;
        let last = self.lab.plan.len().saturating_sub(1);
        for (index, planned) in self.lab.plan.iter().enumerate() {
            let label = |id| self.words.with(id, &[("system", &planned.system.name)]);
            ui.horizontal(|ui| {
                let state = self.words.get(if planned.on { "lab-on" } else { "lab-off" });
                let switch = Button::new(RichText::new(&planned.system.name).monospace())
                    .right_text(state)
                    .selected(planned.on)
                    .truncate();
                if ui
                    .add(switch.min_size(vec2((ui.available_width() - 104.0).min(300.0), 0.0)))
                    .clicked()
                {
                    wanted = Some(Experiment::Toggle(index));
                }
                if ui.add_enabled(index > 0, Icon::UP.button(label("lab-earlier"))).clicked() {
                    wanted = Some(Experiment::Swap(index - 1));
                }
                if ui.add_enabled(index < last, Icon::DOWN.button(label("lab-later"))).clicked() {
                    wanted = Some(Experiment::Swap(index));
                }
            });
        }
        wanted
    }

    fn edits(&self, ui: &mut Ui) -> Option<Experiment> {
        let position = &self.lab.shown_step()?.position;
        let id = ui.id().with("cell");
        let chosen: Option<Coord> = ui.data(|data| data.get_temp(id));
        let square = chosen.and_then(|at| position.square(at)).or(position.squares.first())?;

        let mut at = square.at;
        let owner = square.player.map_or(Owner::Nobody, Owner::from);
        let owner =
            values(ui, "Owner", owner, &[Owner::Nobody, Owner::Player1, Owner::Player2], |ui| {
                let dropdown = ComboBox::from_id_salt("cell")
                    .width(64.0)
                    .selected_text(at.to_string())
                    .show_ui(ui, |ui| {
                        for other in &position.squares {
                            ui.selectable_value(&mut at, other.at, other.at.to_string());
                        }
                    });
                ui.ctx()
                    .accesskit_node_builder(dropdown.response.id, |node| node.set_label("Cell"));
            });
        ui.data_mut(|data| data.insert_temp(id, at));
        let turn = values(ui, "Turn", position.turn, &[Player::Player1, Player::Player2], |_| {});
        let results = [Result::Ongoing, Result::Player1Won, Result::Player2Won, Result::Draw];
        let result = values(ui, "Result", position.result, &results, |_| {});

        (owner.map(|owner| Experiment::SetOwner(at, owner)))
            .or(turn.map(|player| Experiment::SetTurn(Turn(player))))
            .or(result.map(Experiment::SetResult))
    }
}

/// A row with a button for each value of `kind`. Returns the one that was clicked.
fn values<T: Copy + PartialEq + std::fmt::Debug>(
    ui: &mut Ui,
    kind: &str,
    now: T,
    all: &[T],
    subject: impl FnOnce(&mut Ui),
) -> Option<T> {
    let row = ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(format!("{kind:6}")).monospace());
        subject(ui);
        let button = |&value: &T| {
            let response =
                ui.add(choice(value == now, RichText::new(format!("{value:?}")).monospace()));
            response.widget_info(|| {
                WidgetInfo::selected(
                    WidgetType::Button,
                    ui.is_enabled(),
                    value == now,
                    format!("{kind} = {value:?}"),
                )
            });
            response.clicked().then_some(value)
        };
        all.iter().map(button).fold(None, Option::or)
    });
    row.inner
}
