//! A theme at a size: the fonts, measures and egui style that the panel is drawn with.

use bevy::prelude::Deref;
use bevy_egui::egui::{
    Color32, CornerRadius, CursorIcon, FontId, Stroke, Style, TextStyle, Ui, Visuals,
    style::ScrollStyle, vec2,
};

use super::Theme;

#[derive(Clone, Deref)]
pub struct PanelStyle {
    #[deref]
    pub theme: Theme,
    /// The zoom is the lab's own. egui's would also move the toolbar, and the app's own UI.
    pub zoom: f32,
    /// On a small screen, text is a little smaller and buttons a little lower.
    pub is_tight: bool,
}

impl PanelStyle {
    /// A length at this zoom.
    pub fn px(&self, length: f32) -> f32 {
        (length * self.zoom).round()
    }

    /// The height of anything meant for a finger.
    pub fn touch(&self) -> f32 {
        self.px(if self.is_tight { 40.0 } else { 44.0 })
    }

    pub fn gap(&self) -> f32 {
        self.px(if self.is_tight { 4.0 } else { 6.0 })
    }

    fn font_size(&self, size: f32) -> f32 {
        self.px(if self.is_tight && size > 13.0 { size - 1.0 } else { size })
    }

    pub fn text(&self, size: f32) -> FontId {
        FontId::new(self.font_size(size), self.text_font.clone())
    }

    pub fn bold(&self, size: f32) -> FontId {
        FontId::new(self.font_size(size), self.bold_font.clone())
    }

    pub fn code(&self, size: f32) -> FontId {
        FontId::new(self.font_size(size), self.code_font.clone())
    }

    /// The panel's colour, `amount` of the way to the ink.
    pub fn shade(&self, amount: f32) -> Color32 {
        self.panel.lerp_to_gamma(self.ink, amount)
    }

    pub fn faint(&self) -> Color32 {
        self.shade(0.75)
    }

    /// Behind whatever is selected.
    pub fn selected(&self) -> Color32 {
        self.panel.lerp_to_gamma(self.accent, 0.18)
    }

    pub fn apply_to(&self, ui: &mut Ui) {
        let mut style = Style { animation_time: ui.style().animation_time, ..Style::default() };
        style.text_styles = [
            (TextStyle::Small, self.text(13.0)),
            (TextStyle::Body, self.text(16.0)),
            (TextStyle::Button, self.bold(15.0)),
            (TextStyle::Heading, self.bold(18.0)),
            (TextStyle::Monospace, self.code(14.0)),
        ]
        .into();
        style.spacing.item_spacing = vec2(self.gap(), self.gap());
        style.spacing.button_padding = vec2(2.0 * self.gap(), self.px(4.0));
        style.spacing.interact_size = vec2(self.touch(), self.touch());
        // A bar that is always there says that there is more to see.
        style.spacing.scroll = ScrollStyle {
            floating_width: 6.0,
            floating_allocated_width: 10.0,
            dormant_handle_opacity: 0.4,
            // egui panics at a click on a scroll bar that is shorter than its handle.
            handle_min_length: 0.0,
            ..ScrollStyle::floating()
        };
        style.interaction.selectable_labels = false;
        style.visuals = self.visuals();
        ui.set_style(style);
    }

    fn visuals(&self) -> Visuals {
        let is_dark = self.panel.intensity() < 0.5;
        let mut visuals = if is_dark { Visuals::dark() } else { Visuals::light() };
        let edge = Stroke::new(1.0, self.shade(0.25));
        let states = &mut visuals.widgets;
        for (state, shade, edge) in [
            (&mut states.noninteractive, 0.0, Stroke::new(1.0, self.shade(0.15))),
            (&mut states.inactive, 0.0, edge),
            (&mut states.open, 0.0, edge),
            (&mut states.hovered, 0.07, Stroke::new(1.0, self.ink)),
            // Also whatever has the keyboard's focus.
            (&mut states.active, 0.12, Stroke::new(3.0, self.accent)),
        ] {
            state.bg_fill = self.shade(shade);
            state.weak_bg_fill = self.shade(shade);
            state.bg_stroke = edge;
            state.fg_stroke = Stroke::new(2.0, self.ink);
            state.corner_radius = CornerRadius::same(10);
            state.expansion = 0.0;
        }
        visuals.selection.bg_fill = self.selected();
        visuals.selection.stroke = Stroke::new(2.0, self.ink);
        visuals.weak_text_color = Some(self.faint());
        visuals.panel_fill = self.panel;
        visuals.window_fill = self.panel;
        visuals.extreme_bg_color = self.shade(0.06);
        visuals.faint_bg_color = self.shade(0.04);
        visuals.interact_cursor = Some(CursorIcon::PointingHand);
        visuals.text_cursor.stroke.color = self.ink;
        // Blinking would keep an app awake that sleeps between inputs.
        visuals.text_cursor.blink = false;
        visuals
    }
}
