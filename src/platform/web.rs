//! A canvas in a page. The page's half of this is `web/page.js`.

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// The part of the page's address after `#`.
    pub fn fragment() -> String;
    #[wasm_bindgen(js_name = setTitle)]
    fn set_page_title(title: &str);
    #[wasm_bindgen(js_name = crashed)]
    fn crashed(message: &str);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = addEventListener)]
    fn add_event_listener(event: &str, listener: &JsValue);
    #[cfg(feature = "lab")]
    #[wasm_bindgen(js_namespace = lessons, js_name = files)]
    fn fetched_lessons(limit: u32) -> Option<String>;
}

/// Lets the page wake the game when it has news, such as a download that has finished.
pub fn plugin(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let wake = Closure::<dyn Fn()>::new(move || drop(proxy.send_event(WinitUserEvent::WakeUp)));
    add_event_listener("tictactoe-wake", &wake.into_js_value());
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

/// The files that `lessons/index.txt` lists, or `None` while they are on their way.
#[cfg(feature = "lab")]
pub fn lesson_files(limit: u64) -> Option<Vec<super::NamedFile>> {
    #[derive(serde::Deserialize)]
    struct Fetched {
        name: String,
        bytes: Option<Vec<u8>>,
        fault: Option<String>,
    }
    let files: Vec<Fetched> =
        serde_json::from_str(&fetched_lessons(limit as u32)?).unwrap_or_default();
    Some(
        files
            .into_iter()
            .map(|file| (file.name, file.bytes.ok_or(file.fault.unwrap_or_default())))
            .collect(),
    )
}
