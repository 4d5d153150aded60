//! A picture that stays smooth at any size.

use std::{
    io::Cursor,
    sync::{Arc, OnceLock},
};

use bevy_egui::egui::{self, Color32, ColorImage, Painter, Rect, TextureHandle, Vec2, pos2};
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

pub const MAX_BYTES: u64 = 32_000_000;
const MAX_SIDE: u32 = 8192;
/// Every graphics adapter can hold a texture of this size.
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
    /// The picture halved once, twice and so on. Its copies share these.
    halves: Arc<[OnceLock<Arc<ColorImage>>; LEVELS]>,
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
        let mut image = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
        image.apply_orientation(orientation);
        let size = [image.width() as usize, image.height() as usize];
        // A background has millions of pixels, and the general conversion would hold up the start.
        let mut pixels = if let DynamicImage::ImageRgb8(opaque) = &image {
            let colour = |&[red, green, blue]: &[u8; 3]| Color32::from_rgb(red, green, blue);
            ColorImage::new(size, opaque.as_chunks().0.iter().map(colour).collect())
        } else {
            ColorImage::from_rgba_unmultiplied(size, &image.into_rgba8())
        };
        while pixels.width().max(pixels.height()) > MAX_TEXTURE_SIDE {
            pixels = halve(&pixels);
        }
        Ok(Self { pixels: Arc::new(pixels), halves: Arc::default(), textures: Arc::default() })
    }

    /// The same pixels, without the textures, which belong to one egui context.
    pub fn copy(&self) -> Self {
        Self { textures: Arc::default(), ..self.clone() }
    }

    /// The colours of a grid of points, spread over the whole picture.
    pub fn samples(&self) -> impl Iterator<Item = Color32> {
        const ACROSS: usize = 48;
        let [width, height] = self.pixels.size;
        (0..ACROSS * ACROSS).map(move |index| {
            self.pixels[(index % ACROSS * width / ACROSS, index / ACROSS * height / ACROSS)]
        })
    }

    /// Draws the whole picture as large as fits in `rect`.
    pub fn fit(&self, painter: &Painter, rect: Rect, opacity: f32) {
        self.paint(painter, rect, (rect.size() / self.size()).min_elem(), opacity);
    }

    /// Fills `rect` with the picture, cropping what sticks out.
    pub fn cover(&self, painter: &Painter, rect: Rect) {
        let scale = (rect.size() / self.size()).max_elem();
        self.paint(&painter.with_clip_rect(rect), rect, scale, 1.0);
    }

    fn size(&self) -> Vec2 {
        egui::vec2(self.pixels.width() as f32, self.pixels.height() as f32)
    }

    fn paint(&self, painter: &Painter, rect: Rect, scale: f32, opacity: f32) {
        let shrink = 1.0 / (scale * painter.pixels_per_point());
        let level = (shrink.log2().floor() as usize).min(LEVELS - 1);
        let texture = self.textures[level].get_or_init(|| {
            let mut pixels = &self.pixels;
            for half in &self.halves[..level] {
                pixels = half.get_or_init(|| Arc::new(halve(pixels)));
            }
            painter.ctx().load_texture("picture", pixels.clone(), egui::TextureOptions::LINEAR)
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
    let bytes = image.as_raw();
    let mut pixels = Vec::with_capacity(width.div_ceil(2) * height.div_ceil(2));
    for y in (0..height).step_by(2) {
        let (top, bottom) = (y * width, (y + 1).min(height - 1) * width);
        for left in (0..width).step_by(2) {
            let right = (left + 1).min(width - 1);
            let mean = |channel: usize| {
                let at = |pixel: usize| u16::from(bytes[4 * pixel + channel]);
                let sum = at(top + left) + at(top + right) + at(bottom + left) + at(bottom + right);
                ((sum + 2) / 4) as u8
            };
            pixels.push(Color32::from_rgba_premultiplied(mean(0), mean(1), mean(2), mean(3)));
        }
    }
    ColorImage::new([width.div_ceil(2), height.div_ceil(2)], pixels)
}
