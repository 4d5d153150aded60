//! A canvas in a page. The page's half of this is `web/page.js`.

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// The part of the page's address after `#`.
    pub fn fragment() -> String;
    #[wasm_bindgen(js_name = setTitle)]
    fn set_page_title(title: &str);
    #[wasm_bindgen(js_name = crashed)]
    fn crashed(message: &str);
}

pub fn window() -> Window {
    Window {
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // Until the page's size is known. A desktop size, times a phone's pixel ratio, is more
        // than some phones can draw.
        resolution: (320, 480).into(),
        // F5, F12 and Ctrl+L stay the browser's. The page holds back the keys that would scroll.
        prevent_default_event_handling: false,
        ..default()
    }
}

/// Has the page say that the game has stopped, where there would be a blank or frozen canvas.
pub fn explain_start_up_failures() {
    std::panic::set_hook(Box::new(|panic| crashed(&panic.to_string())));
}

/// winit leaves the page's title alone.
pub fn set_title(_: &mut Window, title: &str) {
    set_page_title(title);
}
