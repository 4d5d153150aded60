//! The widgets that only show something: labels, progress bars, separators and spinners.

use egui::{Align, Color32, CornerRadius, Response, Sense, TextWrapMode, Ui};

use super::{
    builder::{Builder, setters},
    cost, safe,
    text::{WidgetText, paid_text},
    ui::{get, ui_methods},
    widget::Widget,
};
use crate::{
    library::{ImplInto, Section, bindings},
    run::{Evaluated, Machine},
};

pub type Label = Builder<egui::Label>;
pub type ProgressBar = Builder<egui::ProgressBar>;
pub type Separator = Builder<egui::Separator>;
pub type Spinner = Builder<egui::Spinner>;

/// A widget that needs no notes is simply added.
impl<T: egui::Widget + 'static> Widget for Builder<T> {
    const PARTS: usize = 2;

    fn show(self, _: &mut Machine, ui: &mut Ui) -> Evaluated<Response> {
        Ok(ui.add(self.real))
    }
}

fn label(machine: &mut Machine, ui: &mut Ui, text: egui::RichText) -> Evaluated<Response> {
    machine.spend(cost::WIDGET)?;
    Ok(ui.label(text))
}

const TYPES: &str = "
    #[opaque] struct Label;
    #[opaque] struct ProgressBar;
    #[opaque] #[derive(Default)] struct Separator;
    #[opaque] #[derive(Default)] struct Spinner;";

pub const SECTION: Section = Section {
    title: "egui: labels and progress bars",
    crate_name: "egui",
    types: &[("", TYPES)],
    functions: &[
        ui_methods! { machine, [this];
            fn label(this: &mut Ui, text: ImplInto<WidgetText>) -> Response {
                let text = paid_text(machine, &text)?;
                label(machine, this, text)?
            }
            fn colored_label(this: &mut Ui, color: ImplInto<Color32>, text: ImplInto<RichText>) -> Response {
                let text = paid_text(machine, &text)?;
                label(machine, this, text.color(get::<Color32>(&color)?))?
            }
            fn heading(this: &mut Ui, text: ImplInto<RichText>) -> Response {
                let text = paid_text(machine, &text)?;
                label(machine, this, text.heading())?
            }
            fn monospace(this: &mut Ui, text: ImplInto<RichText>) -> Response {
                let text = paid_text(machine, &text)?;
                label(machine, this, text.monospace())?
            }
            fn code(this: &mut Ui, text: ImplInto<RichText>) -> Response {
                let text = paid_text(machine, &text)?;
                label(machine, this, text.code())?
            }
            fn small(this: &mut Ui, text: ImplInto<RichText>) -> Response {
                let text = paid_text(machine, &text)?;
                label(machine, this, text.small())?
            }
            fn strong(this: &mut Ui, text: ImplInto<RichText>) -> Response {
                let text = paid_text(machine, &text)?;
                label(machine, this, text.strong())?
            }
            fn weak(this: &mut Ui, text: ImplInto<RichText>) -> Response {
                let text = paid_text(machine, &text)?;
                label(machine, this, text.weak())?
            }
            fn separator(this: &mut Ui) -> Response {
                machine.spend(cost::WIDGET)?;
                this.separator()
            }
            fn spinner(this: &mut Ui) -> Response {
                machine.spend(cost::WIDGET)?;
                this.spinner()
            }
        },
        bindings! { machine;
            fn Label::new(text: ImplInto<WidgetText>) -> Label {
                let label = egui::Label::new(text.pay(machine)?);
                Builder::new(machine, label, ())?
            }
            fn ProgressBar::new(progress: f32) -> ProgressBar {
                Builder::new(machine, egui::ProgressBar::new(safe::fraction(progress)), ())?
            }
            fn text(this: ProgressBar, text: ImplInto<WidgetText>) -> ProgressBar {
                let text = text.pay(machine)?;
                this.map(|bar| bar.text(text))
            }
            fn Separator::default() -> Separator {
                Builder::new(machine, egui::Separator::default(), ())?
            }
            fn Spinner::new() -> Spinner { Builder::new(machine, egui::Spinner::new(), ())? }
            fn Spinner::default() -> Spinner { Builder::new(machine, egui::Spinner::new(), ())? }
        },
        setters! { Label:
            fn wrap();
            fn truncate();
            fn extend();
            fn wrap_mode(mode: TextWrapMode);
            fn halign(align: Align);
            fn selectable(selectable: bool);
            fn sense(sense: Sense);
        },
        setters! { ProgressBar:
            fn desired_width(width: f32 => safe::length);
            fn desired_height(height: f32 => safe::length);
            fn fill(color: Color32);
            fn corner_radius(radius: ImplInto<CornerRadius>);
            fn show_percentage();
            fn animate(animate: bool);
        },
        setters! { Separator:
            fn spacing(spacing: f32 => safe::length);
            fn grow(extra: f32 => safe::length);
            fn horizontal();
            fn vertical();
        },
        setters! { Spinner:
            fn size(size: f32 => safe::length);
            fn color(color: ImplInto<Color32>);
        },
    ],
    formats: &[],
};
