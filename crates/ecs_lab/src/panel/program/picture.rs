//! What a program has drawn, as triangles that the app's own egui can paint.

use bevy::platform::collections::HashMap;
use bevy_egui::egui::{
    ClippedPrimitive, Context, FullOutput, Painter, Rect, TextureHandle, TextureId,
    emath::GuiRounding,
    epaint::{ImageDelta, Primitive},
};

#[derive(Default)]
pub struct Picture {
    primitives: Vec<ClippedPrimitive>,
    /// The app's copy of each of the program's textures. Dropping a handle frees its copy.
    textures: HashMap<TextureId, TextureHandle>,
}

impl Picture {
    /// Takes the `output` of a frame of the `program`'s context.
    pub fn replace(&mut self, app: &Context, program: &Context, mut output: FullOutput) {
        for (id, deltas) in output.textures_delta.set.drain() {
            for delta in deltas {
                self.update_texture(app, id, delta);
            }
        }
        for id in output.textures_delta.free.drain() {
            self.textures.remove(&id);
        }
        self.primitives = program.tessellate(output.shapes, output.pixels_per_point);
    }

    /// egui sends its font texture whole at first, and then a patch for each new letter.
    fn update_texture(&mut self, app: &Context, id: TextureId, delta: ImageDelta) {
        let ImageDelta { image, options, pos } = delta;
        match (self.textures.get_mut(&id), pos) {
            (Some(texture), Some(corner)) => texture.set_partial(corner, image, options),
            (Some(texture), None) => texture.set(image, options),
            (None, _) => {
                self.textures.insert(id, app.load_texture("ecs_lab program", image, options));
            }
        }
    }

    pub fn paint(&self, painter: &Painter, screen: Rect) {
        // Text is sharp only if it is moved by whole pixels.
        let offset = screen.min.to_vec2().round_to_pixels(painter.pixels_per_point());
        for ClippedPrimitive { clip_rect, primitive } in &self.primitives {
            if let Primitive::Mesh(mesh) = primitive
                && let Some(texture) = self.textures.get(&mesh.texture_id)
            {
                let mut mesh = mesh.clone();
                mesh.texture_id = texture.id();
                mesh.translate(offset);
                painter.with_clip_rect(clip_rect.translate(offset).intersect(screen)).add(mesh);
            }
        }
    }
}
