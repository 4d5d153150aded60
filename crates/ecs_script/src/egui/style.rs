//! The spacing and the colors that widgets are drawn with.

use std::collections::BTreeMap;

use egui::{
    Context, FontId, Response, Spacing, Style, TextStyle, Theme, Visuals,
    style::{Interaction, Selection, WidgetVisuals, Widgets, default_text_styles},
};

use super::{
    contents::call_with_mutable,
    cost, safe,
    shared::partial_structs,
    ui::{draft_style, get, ui_methods},
};
use crate::{
    library::{Data, Section, bindings, enumeration, methods, structs},
    run::{Arc, Evaluated, Machine, Value},
};

/// These are the positions of two of `Style`'s fields.
const SPACING: usize = 0;
const VISUALS: usize = 1;

partial_structs! {
    Style { spacing, visuals, override_font_id, override_text_style, wrap_mode, text_styles, interaction }
    Interaction { selectable_labels, tooltip_delay }
    Spacing {
        item_spacing, button_padding, interact_size, window_margin, indent, slider_width,
        text_edit_width, combo_width, icon_width, icon_spacing
    }
    Visuals {
        dark_mode, override_text_color, widgets, selection, faint_bg_color, extreme_bg_color,
        warn_fg_color, error_fg_color, window_fill, window_stroke, window_corner_radius,
        window_shadow, panel_fill, hyperlink_color, code_bg_color, button_frame, striped
    }
}
structs! {
    Widgets { noninteractive, inactive, hovered, active, open }
    WidgetVisuals { bg_fill, weak_bg_fill, bg_stroke, corner_radius, fg_stroke, expansion }
    Selection { bg_fill, stroke }
}
enumeration!(THEME = "#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]", Theme { Dark Light });

impl Data for BTreeMap<TextStyle, FontId> {
    fn from_value(value: &Value) -> Evaluated<Self> {
        // egui panics at a text style that has no font, so one that is left out keeps its default.
        let mut fonts = default_text_styles();
        for (style, font) in value.as_map()? {
            fonts.insert(get(style)?, safe::font(get(font)?));
        }
        Ok(fonts)
    }

    fn to_value(self) -> Value {
        let entries = self.into_iter().map(|(style, font)| (style.to_value(), font.to_value()));
        Value::Map(Arc::new(entries.collect()))
    }
}

/// Tames every number in a style that a script can set.
pub fn safe_style(mut style: Style) -> Style {
    style.override_font_id = style.override_font_id.map(safe::font);
    style.interaction.tooltip_delay = safe::length(style.interaction.tooltip_delay);
    let spacing = &mut style.spacing;
    for size in [&mut spacing.item_spacing, &mut spacing.button_padding, &mut spacing.interact_size]
    {
        *size = safe::size(*size);
    }
    for length in [
        &mut spacing.indent,
        &mut spacing.slider_width,
        &mut spacing.text_edit_width,
        &mut spacing.combo_width,
        &mut spacing.icon_width,
        &mut spacing.icon_spacing,
    ] {
        *length = safe::length(*length);
    }
    // A slider needs room for its handle to move in.
    spacing.slider_width = spacing.slider_width.max(spacing.interact_size.y + 20.0);
    spacing.window_margin = safe::margin(spacing.window_margin);

    let visuals = &mut style.visuals;
    visuals.window_stroke = safe::stroke(visuals.window_stroke);
    visuals.selection.stroke = safe::stroke(visuals.selection.stroke);
    let Widgets { noninteractive, inactive, hovered, active, open } = &mut visuals.widgets;
    for widget in [noninteractive, inactive, hovered, active, open] {
        widget.bg_stroke = safe::stroke(widget.bg_stroke);
        widget.fg_stroke = safe::stroke(widget.fg_stroke);
        widget.expansion = safe::between(widget.expansion, 0.0, 16.0);
    }
    style
}

/// Converts a style, or a part of one, and pays for that.
fn paid(machine: &mut Machine, style: &(impl Data + Clone)) -> Evaluated {
    machine.spend(cost::STYLE)?;
    machine.memory.allocate(150)?;
    Ok(style.clone().to_value())
}

/// Lets a script's closure change the style of a theme.
fn change_style(
    machine: &mut Machine,
    context: &Context,
    theme: Theme,
    change: &mut Value,
) -> Evaluated<()> {
    let style = paid(machine, &*context.style_of(theme))?;
    let (_, style) = call_with_mutable(machine, change, style)?;
    context.set_style_of(theme, safe_style(get(&style)?));
    Ok(())
}

fn draft_field(machine: &mut Machine, ui: &Value, field: usize) -> Evaluated {
    let style = draft_style(machine, ui)?.as_place()?;
    machine.memory.part(style, field).map(Value::Pointer)
}

const TYPES: &str = "
    #[derive(Clone, Debug, Default)] struct Style {
        spacing: Spacing, visuals: Visuals, override_font_id: Option<FontId>,
        override_text_style: Option<TextStyle>, wrap_mode: Option<TextWrapMode>,
        text_styles: BTreeMap<TextStyle, FontId>, interaction: Interaction, _rest: (),
    }
    #[derive(Clone, Debug)] struct Spacing {
        item_spacing: Vec2, button_padding: Vec2, interact_size: Vec2, window_margin: Margin,
        indent: f32, slider_width: f32, text_edit_width: f32, combo_width: f32, icon_width: f32,
        icon_spacing: f32, _rest: (),
    }
    #[derive(Clone, Debug, Default)] struct Visuals {
        dark_mode: bool, override_text_color: Option<Color32>, widgets: Widgets,
        selection: Selection,
        faint_bg_color: Color32, extreme_bg_color: Color32, warn_fg_color: Color32,
        error_fg_color: Color32, window_fill: Color32, window_stroke: Stroke,
        window_corner_radius: CornerRadius, window_shadow: Shadow, panel_fill: Color32,
        hyperlink_color: Color32, code_bg_color: Color32, button_frame: bool, striped: bool,
        _rest: (),
    }";

const WIDGET_TYPES: &str = "
    #[derive(Clone, Debug)]
    struct Interaction { selectable_labels: bool, tooltip_delay: f32, _rest: () }
    #[derive(Clone, Debug, PartialEq)] struct Widgets {
        noninteractive: WidgetVisuals, inactive: WidgetVisuals, hovered: WidgetVisuals,
        active: WidgetVisuals, open: WidgetVisuals,
    }
    #[derive(Clone, Copy, Debug, PartialEq)] struct WidgetVisuals {
        bg_fill: Color32, weak_bg_fill: Color32, bg_stroke: Stroke, corner_radius: CornerRadius,
        fg_stroke: Stroke, expansion: f32,
    }
    #[derive(Clone, Copy, Debug, PartialEq)] struct Selection { bg_fill: Color32, stroke: Stroke }";

pub const SECTION: Section = Section {
    title: "egui: styles",
    crate_name: "egui",
    types: &[("", TYPES), ("", THEME), ("style", WIDGET_TYPES)],
    functions: &[
        ui_methods! { machine, [this];
            fn style(this: &Ui) -> &Style { paid(machine, &**this.style())? }
            fn spacing(this: &Ui) -> &Spacing { paid(machine, this.spacing())? }
            fn set_style(this: &mut Ui, style: Style) {
                machine.spend(cost::STYLE)?;
                this.set_style(safe_style(get(&style)?))
            }
            fn reset_style(this: &mut Ui) { this.reset_style() }
            fn text_style_height(this: &Ui, style: &TextStyle) -> f32 {
                machine.spend(cost::COPY)?;
                this.text_style_height(&get(&style)?)
            }
            fn visuals(this: &Ui) -> &Visuals { paid(machine, this.visuals())? }
        },
        bindings! { machine;
            fn resolve(this: &TextStyle, style: &Style) -> FontId {
                machine.spend(cost::STYLE)?;
                this.resolve(style)
            }
            fn interact(this: &Style, response: &Response) -> WidgetVisuals {
                machine.spend(cost::STYLE)?;
                *this.interact(response)
            }
            fn text_color(this: &WidgetVisuals) -> egui::Color32 { .. }
        },
        methods! { machine;
            fn style_mut(this: &mut Ui) -> &mut Style { draft_style(machine, &this)? }
            fn spacing_mut(this: &mut Ui) -> &mut Spacing { draft_field(machine, &this, SPACING)? }
            fn visuals_mut(this: &mut Ui) -> &mut Visuals { draft_field(machine, &this, VISUALS)? }

            fn Style::default() -> Style { paid(machine, &Style::default())? }
            fn Visuals::default() -> Visuals { paid(machine, &Visuals::default())? }
            fn Visuals::dark() -> Visuals { paid(machine, &Visuals::dark())? }
            fn Visuals::light() -> Visuals { paid(machine, &Visuals::light())? }
            fn text_color(this: &Visuals) -> Color32 {
                machine.spend(cost::COPY)?;
                get::<Visuals>(&this)?.text_color()
            }
            fn noninteractive(this: &Visuals) -> &WidgetVisuals {
                machine.spend(cost::COPY)?;
                *get::<Visuals>(&this)?.noninteractive()
            }
            fn window_fill(this: &Visuals) -> Color32 {
                machine.spend(cost::COPY)?;
                get::<Visuals>(&this)?.window_fill()
            }
            fn strong_text_color(this: &Visuals) -> Color32 {
                machine.spend(cost::COPY)?;
                get::<Visuals>(&this)?.strong_text_color()
            }
            fn weak_text_color(this: &Visuals) -> Color32 {
                machine.spend(cost::COPY)?;
                get::<Visuals>(&this)?.weak_text_color()
            }

            fn set_theme(this: &Context, theme: Theme) {
                get::<Context>(&this)?.set_theme(get::<Theme>(&theme)?)
            }
            fn set_visuals(this: &Context, visuals: Visuals) {
                machine.spend(cost::STYLE)?;
                let context: Context = get(&this)?;
                let mut style = Style::clone(&context.global_style());
                style.visuals = get(&visuals)?;
                context.set_global_style(safe_style(style))
            }
            fn global_style(this: &Context) -> &Style {
                paid(machine, &*get::<Context>(&this)?.global_style())?
            }
            fn set_global_style(this: &Context, style: Style) {
                machine.spend(cost::STYLE)?;
                get::<Context>(&this)?.set_global_style(safe_style(get(&style)?))
            }
            fn global_style_mut(this: &Context, change: Fn<&mut Style, ()>) {
                let context: Context = get(&this)?;
                change_style(machine, &context, context.theme(), &mut change)?
            }
            fn style_mut_of(this: &Context, theme: Theme, change: Fn<&mut Style, ()>) {
                change_style(machine, &get(&this)?, get(&theme)?, &mut change)?
            }
            fn all_styles_mut(this: &Context, change: Fn<&mut Style, ()>) {
                for theme in [Theme::Dark, Theme::Light] {
                    change_style(machine, &get(&this)?, theme, &mut change)?;
                }
            }
        },
    ],
    formats: &[],
};
