//! The panels that divide a `Ui` between them.

use egui::{Frame, Id, Rangef, Ui};

use super::{
    builder::{Builder, setters},
    contents::contents,
    cost::CONTAINER,
    layout::from_top_left,
    pass::with_state,
    safe,
    ui::ui_methods,
};
use crate::{
    library::{Data, ImplInto, Section, bindings},
    run::{Evaluated, Machine, Value},
};

type Panel = Builder<egui::Panel, Id>;
type CentralPanel = Builder<egui::CentralPanel>;

fn new_panel(machine: &mut Machine, at_side: fn(Id) -> egui::Panel, id: Id) -> Evaluated<Panel> {
    Builder::new(machine, at_side(id.with("panel")), id)
}

/// Takes a panel that is about to be shown. egui would panic if another layer had one with its id.
fn take_panel(machine: &mut Machine, handle: &Value, ui: &Ui) -> Evaluated<egui::Panel> {
    let panel: Panel = machine.take_object(handle)?;
    let earlier =
        with_state(ui.ctx(), |state| state.panel_layers.insert(panel.notes, ui.layer_id()));
    if earlier.is_some_and(|layer| layer != ui.layer_id()) {
        return Err(safe::cannot_draw("Panel::…(id)"));
    }
    Ok(panel.real)
}

fn show_panel(machine: &mut Machine, handle: &Value, ui: &mut Ui, add: &mut Value) -> Evaluated {
    from_top_left(ui, 0.0, &mut |ui| {
        let panel = take_panel(machine, handle, ui)?;
        contents(machine, CONTAINER, add, |add| panel.show(ui, add).to_value())
    })
}

fn show_central_panel(
    machine: &mut Machine,
    handle: &Value,
    ui: &mut Ui,
    add: &mut Value,
) -> Evaluated {
    let panel: CentralPanel = machine.take_object(handle)?;
    contents(machine, CONTAINER, add, |add| panel.real.show(ui, add).to_value())
}

fn safe_range(range: Rangef) -> Rangef {
    Rangef::new(safe::length(range.min), safe::length(range.max)).as_positive()
}

pub const SECTION: Section = Section {
    title: "egui: panels",
    crate_name: "egui",
    types: &[("", "#[opaque] struct Panel; #[opaque] #[derive(Default)] struct CentralPanel;")],
    functions: &[
        bindings! { machine;
            fn Panel::left(id: ImplInto<Id>) -> Panel { new_panel(machine, egui::Panel::left, id)? }
            fn Panel::right(id: ImplInto<Id>) -> Panel {
                new_panel(machine, egui::Panel::right, id)?
            }
            fn Panel::top(id: ImplInto<Id>) -> Panel { new_panel(machine, egui::Panel::top, id)? }
            fn Panel::bottom(id: ImplInto<Id>) -> Panel {
                new_panel(machine, egui::Panel::bottom, id)?
            }
            fn CentralPanel::default() -> CentralPanel {
                Builder::new(machine, egui::CentralPanel::default(), ())?
            }
            fn CentralPanel::no_frame() -> CentralPanel {
                Builder::new(machine, egui::CentralPanel::no_frame(), ())?
            }
            fn CentralPanel::default_margins() -> CentralPanel {
                Builder::new(machine, egui::CentralPanel::default_margins(), ())?
            }
        },
        setters! { Panel:
            fn resizable(resizable: bool);
            fn show_separator_line(show: bool);
            fn default_size(size: f32 => safe::length);
            fn min_size(size: f32 => safe::length);
            fn max_size(size: f32 => safe::length);
            fn exact_size(size: f32 => safe::length);
            fn size_range(range: ImplInto<Rangef> => safe_range);
            fn frame(frame: Frame => safe::frame);
        },
        setters! { CentralPanel:
            fn frame(frame: Frame => safe::frame);
        },
        ui_methods! { machine, [ui];
            fn show(this: Panel, ui: &mut Ui, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                show_panel(machine, &this, ui, &mut add)?
            }
            /// Is an older name for `show`.
            fn show_inside(this: Panel, ui: &mut Ui, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                show_panel(machine, &this, ui, &mut add)?
            }
            fn show(this: CentralPanel, ui: &mut Ui, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                show_central_panel(machine, &this, ui, &mut add)?
            }
            /// Is an older name for `show`.
            fn show_inside(
                this: CentralPanel, ui: &mut Ui, add: Fn<&mut Ui, R>
            ) -> InnerResponse<R> {
                show_central_panel(machine, &this, ui, &mut add)?
            }
        },
    ],
    formats: &[],
};
