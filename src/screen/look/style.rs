//! Styles egui's stock widgets with a look's colours.

use bevy_egui::egui::{
    Button, Color32, Context, CornerRadius, CursorIcon, FontId, IntoAtoms, Rgba, Shadow, Stroke,
    StrokeKind, TextStyle, Theme, Ui, Vec2, Visuals, Widget, vec2,
};

use super::{Colours, Picture, fonts};

/// The smallest side of anything meant for a finger.
pub const TOUCH_TARGET: f32 = 44.0;

/// The contrast that text needs, by WCAG's level AA.
const READABLE: f32 = 4.5;

/// WCAG's contrast ratio.
fn contrast(a: Color32, b: Color32) -> f32 {
    let luminance = |rgb: Rgba| 0.2126 * rgb.r() + 0.7152 * rgb.g() + 0.0722 * rgb.b();
    let [a, b] = [a, b].map(|colour| luminance(colour.into()) + 0.05);
    a.max(b) / a.min(b)
}

impl Colours {
    /// A colour to put under text, unless the ink can be read on all but specks of the background.
    pub(super) fn plate_for(&self, background: Option<&Picture>) -> Option<Color32> {
        let is_readable = |under: &Color32| contrast(self.ink, *under) >= READABLE;
        let samples: Vec<_> = background.into_iter().flat_map(Picture::samples).collect();
        let unreadable =
            samples.iter().filter(|&&sample| !is_readable(&self.ground.blend(sample))).count();
        if is_readable(&self.ground) && unreadable <= samples.len() / 100 {
            return None;
        }
        [self.card, Color32::WHITE, Color32::BLACK].into_iter().find(is_readable)
    }

    /// The card colour, shaded `amount` of the way to the ink.
    pub fn shade(&self, amount: f32) -> Color32 {
        self.card.lerp_to_gamma(self.ink, amount)
    }

    /// The card colour with a wash of the accent: for whatever is selected.
    pub fn selected(&self) -> Color32 {
        self.card.lerp_to_gamma(self.accent, 0.18)
    }

    /// Text on the board's colour: the ink or the card, whichever stands out more.
    pub fn on_board(&self) -> Color32 {
        let contrast = |colour: Color32| (colour.intensity() - self.board.intensity()).abs();
        if contrast(self.ink) > contrast(self.card) { self.ink } else { self.card }
    }

    /// The colour of text that matters less.
    pub fn faint_ink(&self) -> Color32 {
        self.shade(0.85)
    }

    /// A second accent, for what is written or wrong.
    pub fn warm(&self) -> Color32 {
        if self.is_dark() {
            Color32::from_rgb(0xff, 0xa5, 0x80)
        } else {
            Color32::from_rgb(0xb0, 0x38, 0x14)
        }
    }

    /// A third accent, for comments and for what is right.
    pub fn green(&self) -> Color32 {
        if self.is_dark() {
            Color32::from_rgb(0x8f, 0xd6, 0xa5)
        } else {
            Color32::from_rgb(0x24, 0x6b, 0x40)
        }
    }

    pub fn is_dark(&self) -> bool {
        self.card.intensity() < 0.5
    }
}

/// The soft shadow under cards and the board.
pub fn shadow(scale: f32) -> Shadow {
    let offset = [0, (5.0 * scale) as i8];
    let blur = (16.0 * scale) as u8;
    Shadow { offset, blur, spread: 0, color: Color32::from_black_alpha(38) }
}

/// One of several buttons of which one is chosen. The chosen one has a frame as well as a colour.
pub fn choice<'a>(chosen: bool, label: impl IntoAtoms<'a>) -> impl Widget {
    move |ui: &mut Ui| {
        let button = Button::new(label).selected(chosen).min_size(Vec2::splat(TOUCH_TARGET));
        let response = ui.add(button);
        // egui tells a screen reader only of the one that is chosen.
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(chosen.into()));
        let stroke = if response.has_focus() {
            ui.visuals().widgets.active.bg_stroke
        } else {
            ui.visuals().selection.stroke
        };
        if chosen {
            ui.painter().rect_stroke(response.rect, 10, stroke, StrokeKind::Inside);
        }
        response
    }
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
        // egui panics at a click on a scroll bar that is shorter than its handle, as in a tiny window.
        style.spacing.scroll.handle_min_length = 0.0;
        style.interaction.selectable_labels = false;
        style.visuals = visuals(theme.default_visuals(), colours);
        // Bevy's renderer blends in linear light, which thins dark text and fattens light text.
        // egui expects the opposite, so there each theme takes the other's correction.
        if cfg!(feature = "ui") {
            let other = if colours.is_dark() { Visuals::light() } else { Visuals::dark() };
            style.visuals.text_options = other.text_options;
        }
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
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = stroke;
        widget.fg_stroke = Stroke::new(2.0, colours.ink);
        widget.corner_radius = CornerRadius::same(10);
        widget.expansion = 0.0;
    }
    visuals.selection.bg_fill = colours.selected();
    visuals.selection.stroke = Stroke::new(2.0, colours.ink);
    visuals.weak_text_color = Some(colours.faint_ink());
    visuals.panel_fill = colours.card;
    visuals.window_fill = colours.card;
    visuals.extreme_bg_color = colours.shade(0.05);
    visuals.faint_bg_color = colours.shade(0.04);
    visuals.window_corner_radius = CornerRadius::same(16);
    visuals.window_stroke = hairline;
    visuals.window_shadow = shadow(1.5);
    visuals.popup_shadow = shadow(1.0);
    visuals.interact_cursor = Some(CursorIcon::PointingHand);
    // A blinking cursor would keep the app awake.
    visuals.text_cursor.blink = false;
    visuals
}

#[cfg(test)]
mod tests {
    use super::contrast;
    use crate::screen::look::{BUILT_IN, Look, Piece};

    #[test]
    fn text_gets_a_plate_only_on_a_background_that_would_swallow_it() {
        let [classic, dark] = ["classic", "dark"].map(|name| Look::load(name).unwrap());
        for (look, other) in [(&classic, &dark), (&dark, &classic)] {
            assert_eq!(look.plate, None);
            let plate = look.colours.plate_for(other.background.as_ref()).unwrap();
            assert!(contrast(look.colours.ink, plate) >= 4.5);
        }
    }

    #[test]
    fn text_and_marks_meet_wcag_aa_in_every_theme() {
        for (name, _) in BUILT_IN {
            let look = Look::load(name).unwrap();
            let colours = look.colours;
            let panels = [colours.card, colours.shade(0.05), colours.selected()];
            let mut text = vec![(colours.on_board(), colours.board), (colours.ink, colours.ground)];
            for under in panels.into_iter().chain([colours.winning, colours.shade(0.2)]) {
                text.extend([(colours.ink, under), (colours.faint_ink(), under)]);
            }
            for ink in [colours.accent, colours.warm(), colours.green()] {
                text.extend(panels.map(|under| (ink, under)));
            }
            for (ink, under) in text {
                assert!(contrast(ink, under) >= 4.5, "{name}: {ink:?} on {under:?}");
            }

            let shapes = look.pieces.iter().filter_map(|piece| match *piece {
                Piece::Shape { colour, outline, .. } => Some(outline.unwrap_or(colour)),
                Piece::Picture(_) => None,
            });
            for mark in shapes.chain([colours.accent]) {
                let least = contrast(mark, colours.cell).min(contrast(mark, colours.winning));
                assert!(least >= 3.0, "{name}: {mark:?}");
            }
        }
    }
}
