//! The panel's colours and typefaces.

use bevy_egui::egui::{Color32, Context, FontFamily};

/// How the panel looks. It styles only the lab, and never the app's own egui.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Theme {
    /// The panel and its buttons.
    pub panel: Color32,
    /// Behind a lesson's card, where that is not on the panel.
    pub ground: Color32,
    /// Text.
    pub ink: Color32,
    /// What is selected or read.
    pub accent: Color32,
    /// Behind the system that has just run, and behind a warning. `ink` must be legible on it.
    pub highlight: Color32,
    /// What is written, or wrong.
    pub warm: Color32,
    /// Comments, and what is right.
    pub good: Color32,
    /// For text. A family that egui does not have counts as its proportional one.
    pub text_font: FontFamily,
    /// For buttons and headings.
    pub bold_font: FontFamily,
    /// For code and values. A family that egui does not have counts as its monospace one.
    pub code_font: FontFamily,
}

const OWN_FAMILIES: [&str; 3] = ["ecs_lab text", "ecs_lab bold", "ecs_lab code"];

impl Default for Theme {
    fn default() -> Self {
        let [text_font, bold_font, code_font] =
            OWN_FAMILIES.map(|name| FontFamily::Name(name.into()));
        Self {
            panel: Color32::from_rgb(0x1e, 0x24, 0x33),
            ground: Color32::from_rgb(0x13, 0x17, 0x22),
            ink: Color32::from_rgb(0xe9, 0xed, 0xf6),
            accent: Color32::from_rgb(0x86, 0xb9, 0xff),
            highlight: Color32::from_rgb(0x57, 0x47, 0x17),
            warm: Color32::from_rgb(0xff, 0xab, 0x85),
            good: Color32::from_rgb(0x92, 0xd9, 0xa8),
            text_font,
            bold_font,
            code_font,
        }
    }
}

impl Theme {
    /// The theme with only such families as egui has, since it panics at any other.
    pub(crate) fn for_context(&self, ctx: &Context) -> Self {
        let mut theme = self.clone();
        for (family, fallback) in [
            (&mut theme.text_font, FontFamily::Proportional),
            (&mut theme.bold_font, FontFamily::Proportional),
            (&mut theme.code_font, FontFamily::Monospace),
        ] {
            if !ctx.fonts(|fonts| fonts.definitions().families.contains_key(family)) {
                #[cfg(feature = "fonts")]
                install(ctx, family);
                *family = fallback;
            }
        }
        theme
    }
}

/// If `family` is one of the lab's own, egui will have it from the next frame.
#[cfg(feature = "fonts")]
fn install(ctx: &Context, family: &FontFamily) {
    use bevy_egui::egui::{
        FontData,
        epaint::text::{FontInsert, FontPriority, InsertFontFamily},
    };
    const FILES: [&[u8]; 3] = [
        include_bytes!("../../fonts/Nunito-SemiBold.ttf"),
        include_bytes!("../../fonts/Nunito-ExtraBold.ttf"),
        include_bytes!("../../fonts/JetBrainsMono-Medium.ttf"),
    ];
    for (name, file) in OWN_FAMILIES.into_iter().zip(FILES) {
        if *family == FontFamily::Name(name.into()) {
            let place =
                InsertFontFamily { family: family.clone(), priority: FontPriority::Highest };
            ctx.add_font(FontInsert::new(name, FontData::from_static(file), vec![place]));
            ctx.request_repaint();
        }
    }
}
