//! The game's typefaces. `assets/fonts/subset` cuts them down to the characters in use.

use bevy_egui::egui::{
    Align2, Color32, Context, FontData, FontFamily, FontId, Painter, Rect,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};

pub const TEXT: &[u8] = include_bytes!("../../../assets/fonts/Nunito-SemiBold.ttf");
const BOLD: &[u8] = include_bytes!("../../../assets/fonts/Nunito-ExtraBold.ttf");
const CODE: &[u8] = include_bytes!("../../../assets/fonts/JetBrainsMono-Medium.ttf");
const CHINESE: &[u8] = include_bytes!("../../../assets/fonts/NotoSansSC-Medium.ttf");

/// Adds the fonts behind any that egui already has, so a host app keeps its own.
pub fn install(ctx: &Context) {
    add(ctx, "text", TEXT, &[FontFamily::Proportional]);
    add(ctx, "code", CODE, &[FontFamily::Monospace]);
    add(ctx, "bold", BOLD, &[bold_family()]);
    add(ctx, "chinese", CHINESE, &[FontFamily::Proportional, FontFamily::Monospace, bold_family()]);
}

pub fn text(size: f32) -> FontId {
    FontId::proportional(whole(size))
}

pub fn bold(size: f32) -> FontId {
    FontId::new(whole(size), bold_family())
}

/// Returns `font`, made as much smaller as it takes for `text` to fit in `width`.
pub fn fitted(painter: &Painter, width: f32, text: &str, mut font: FontId) -> FontId {
    let needed = painter.layout_no_wrap(text.to_owned(), font.clone(), Color32::BLACK).size().x;
    font.size = whole(font.size.min((font.size * width / needed).floor()));
    font
}

/// Writes one line in the middle of `rect`, as large as fits, and returns the room that it took.
pub fn fit(painter: &Painter, rect: Rect, text: &str, font: FontId, colour: Color32) -> Rect {
    let font = fitted(painter, rect.width(), text, font);
    painter.text(rect.center(), Align2::CENTER_CENTER, text, font, colour)
}

/// The characters of `text` that no font has.
pub fn missing(ctx: &Context, text: &str) -> Vec<char> {
    ctx.fonts_mut(|fonts| {
        let mut font = fonts.fonts.font(&FontFamily::Proportional);
        text.chars().filter(|character| !font.characters().contains_key(character)).collect()
    })
}

/// Each size takes room in egui's glyph atlas, so a window being dragged should not ask for all.
fn whole(size: f32) -> f32 {
    size.round().max(1.0)
}

pub fn bold_family() -> FontFamily {
    FontFamily::Name("tictactoe-bold".into())
}

fn add(ctx: &Context, name: &str, font: &'static [u8], families: &[FontFamily]) {
    let families = families
        .iter()
        .map(|family| InsertFontFamily { family: family.clone(), priority: FontPriority::Lowest });
    let data = FontData::from_static(font);
    ctx.add_font(FontInsert::new(&format!("tictactoe-{name}"), data, families.collect()));
}
