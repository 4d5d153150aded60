//! Dresses egui's stock widgets in a look's colours.

use bevy_egui::egui::{
    Color32, Context, CornerRadius, CursorIcon, FontId, Shadow, Stroke, TextStyle, Theme, Visuals,
    vec2,
};

use super::{Colours, fonts};

/// The smallest side of anything meant for a finger.
pub const TOUCH_TARGET: f32 = 44.0;

impl Colours {
    /// The card colour, shaded `amount` of the way to the ink.
    pub fn shade(&self, amount: f32) -> Color32 {
        self.card.lerp_to_gamma(self.ink, amount)
    }

    /// The card colour with a wash of the accent: for whatever is selected.
    pub fn selected(&self) -> Color32 {
        self.card.lerp_to_gamma(self.accent, 0.18)
    }

    /// Text that matters less.
    pub fn faint_ink(&self) -> Color32 {
        self.shade(0.75)
    }

    pub fn is_dark(&self) -> bool {
        self.card.intensity() < 0.5
    }
}

/// `colour`, partly see-through. bevy_egui blends in linear light, where egui's own way of fading
/// a colour also turns it grey.
pub fn faded(colour: Color32, opacity: f32) -> Color32 {
    let [red, green, blue, _] = colour.gamma_multiply(opacity.powf(1.0 / 2.2)).to_array();
    Color32::from_rgba_premultiplied(red, green, blue, (opacity * 255.0) as u8)
}

/// The soft shadow under cards and the board.
pub fn shadow(scale: f32) -> Shadow {
    let (offset, blur) = ([0, (5.0 * scale) as i8], (16.0 * scale) as u8);
    Shadow { offset, blur, spread: 0, color: Color32::from_black_alpha(38) }
}

pub fn apply(ctx: &Context, colours: &Colours) {
    let theme = if colours.is_dark() { Theme::Dark } else { Theme::Light };
    ctx.set_theme(theme);
    ctx.style_mut_of(theme, |style| {
        style.text_styles = [
            (TextStyle::Small, fonts::text(13.0)),
            (TextStyle::Body, fonts::text(16.0)),
            (TextStyle::Button, fonts::bold(15.0)),
            (TextStyle::Heading, fonts::bold(20.0)),
            (TextStyle::Monospace, FontId::monospace(14.0)),
        ]
        .into();
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.button_padding = vec2(12.0, 4.0);
        style.spacing.interact_size = vec2(TOUCH_TARGET, TOUCH_TARGET);
        style.interaction.selectable_labels = false;
        style.visuals = visuals(theme.default_visuals(), colours);
    });
}

fn visuals(mut visuals: Visuals, colours: &Colours) -> Visuals {
    let widgets = &mut visuals.widgets;
    let hairline = Stroke::new(1.0, colours.shade(0.25));
    for (widget, fill, stroke) in [
        (&mut widgets.noninteractive, colours.card, Stroke::new(1.0, colours.shade(0.15))),
        (&mut widgets.inactive, colours.card, hairline),
        (&mut widgets.hovered, colours.shade(0.07), Stroke::new(1.0, colours.ink)),
        // Also the widget that has the keyboard's focus.
        (&mut widgets.active, colours.shade(0.12), Stroke::new(3.0, colours.accent)),
        (&mut widgets.open, colours.shade(0.07), hairline),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, stroke);
        widget.fg_stroke = Stroke::new(2.0, colours.ink);
        widget.corner_radius = CornerRadius::same(10);
        widget.expansion = 0.0;
    }
    visuals.selection.bg_fill = colours.selected();
    visuals.selection.stroke = Stroke::new(2.0, colours.ink);
    visuals.weak_text_color = Some(colours.faint_ink());
    (visuals.panel_fill, visuals.window_fill) = (colours.card, colours.card);
    visuals.extreme_bg_color = colours.shade(0.05);
    visuals.faint_bg_color = colours.shade(0.04);
    (visuals.window_corner_radius, visuals.window_stroke) = (CornerRadius::same(16), hairline);
    (visuals.window_shadow, visuals.popup_shadow) = (shadow(1.5), shadow(1.0));
    visuals.interact_cursor = Some(CursorIcon::PointingHand);
    // A blinking cursor would keep the app awake.
    visuals.text_cursor.blink = false;
    visuals
}
