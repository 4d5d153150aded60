//! A picture that stays smooth at any size.

use std::{
    io::Cursor,
    sync::{Arc, OnceLock},
};

use bevy_egui::egui::{self, Color32, ColorImage, Painter, Rect, TextureHandle, Vec2, pos2};
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

pub const MAX_BYTES: u64 = 32_000_000;
const MAX_SIDE: u32 = 8192;
/// What every graphics adapter can hold.
const MAX_TEXTURE_SIDE: usize = 2048;
/// How many times a picture may be halved: enough to bring the largest down to a small cell.
const LEVELS: usize = 8;

/// A picture, and its textures once it has been drawn.
///
/// bevy_egui makes no mipmaps, and a big picture in a small cell would come out jagged. So the
/// picture is halved on demand, and drawn from the level just above the size it is shown at.
#[derive(Clone)]
pub struct Picture {
    pixels: Arc<ColorImage>,
    textures: Arc<[OnceLock<TextureHandle>; LEVELS]>,
}

impl Picture {
    /// Reads a PNG file, or on the desktop a JPEG. One that is too large is refused unread.
    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err("the picture is larger than 32 MB".to_owned());
        }
        let unreadable = |error: ImageError| format!("not a readable PNG or JPEG picture: {error}");
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
        let mut decoder = reader
            .map_err(ImageError::from)
            .and_then(ImageReader::into_decoder)
            .map_err(unreadable)?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > MAX_SIDE || width.min(height) == 0 {
            return Err(format!(
                "the picture is {width}x{height}, and a side must be 1 to {MAX_SIDE} px"
            ));
        }

        // A phone stores its photographs sideways, with a note of which way is up.
        let orientation = decoder.orientation().map_err(unreadable)?;
        let mut image =
            DynamicImage::from_decoder(decoder).map_err(unreadable)?.into_rgba8().into();
        DynamicImage::apply_orientation(&mut image, orientation);
        let size = [image.width() as usize, image.height() as usize];
        let mut pixels = ColorImage::from_rgba_unmultiplied(size, image.as_bytes());
        while pixels.width().max(pixels.height()) > MAX_TEXTURE_SIDE {
            pixels = halve(&pixels);
        }
        Ok(Self { pixels: Arc::new(pixels), textures: Arc::default() })
    }

    /// The same pixels, without the textures, which belong to one egui context.
    pub fn copy(&self) -> Self {
        Self { pixels: self.pixels.clone(), textures: Arc::default() }
    }

    /// Draws the whole picture as large as fits in `rect`.
    pub fn fit(&self, painter: &Painter, rect: Rect, opacity: f32) {
        self.paint(painter, rect, (rect.size() / self.size()).min_elem(), opacity);
    }

    /// Fills `rect` with the picture, cropping what sticks out.
    pub fn cover(&self, painter: &Painter, rect: Rect) {
        self.paint(
            &painter.with_clip_rect(rect),
            rect,
            (rect.size() / self.size()).max_elem(),
            1.0,
        );
    }

    fn size(&self) -> Vec2 {
        egui::vec2(self.pixels.width() as f32, self.pixels.height() as f32)
    }

    fn paint(&self, painter: &Painter, rect: Rect, scale: f32, opacity: f32) {
        let shrink = 1.0 / (scale * painter.pixels_per_point());
        let level = (shrink.log2().floor() as usize).min(LEVELS - 1);
        let texture = self.textures[level].get_or_init(|| {
            let pixels = (0..level).fold(self.pixels.clone(), |pixels, _| Arc::new(halve(&pixels)));
            painter.ctx().load_texture("picture", pixels, egui::TextureOptions::LINEAR)
        });
        painter.image(
            texture.id(),
            Rect::from_center_size(rect.center(), self.size() * scale),
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            Color32::WHITE.gamma_multiply(opacity),
        );
    }
}

/// Averages each square of four pixels. They are premultiplied, so clear ones leave no fringe.
fn halve(image: &ColorImage) -> ColorImage {
    let [width, height] = image.size;
    let pixel = |x: usize, y: usize| image[(x.min(width - 1), y.min(height - 1))];
    let mean = |a: Color32, b| a.lerp_to_gamma(b, 0.5);
    let mut pixels = Vec::new();
    for y in (0..height).step_by(2) {
        for x in (0..width).step_by(2) {
            pixels.push(mean(
                mean(pixel(x, y), pixel(x + 1, y)),
                mean(pixel(x, y + 1), pixel(x + 1, y + 1)),
            ));
        }
    }
    ColorImage::new([width.div_ceil(2), height.div_ceil(2)], pixels)
}
