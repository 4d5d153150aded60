//! A canvas in a page. The page's half of this is in `web/page`.

mod storage;

use std::{io, marker::PhantomData};

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::egui;
use encoding_rs::{Encoding, UTF_8};
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

pub use self::storage::Storage;
use super::{PlatformMessage, SAMPLE_RATE};

pub const CAN_CLOSE: bool = false;
pub const HAS_PAGE: bool = true;
pub const HAS_SOUND: bool = true;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// The page's address, up to the `#`.
    pub fn address() -> String;
    #[wasm_bindgen(js_name = setFragment)]
    pub fn set_fragment(fragment: &str);
    /// Shows a description of the screen, in JSON, to screen readers.
    pub fn mirror(description: &str);
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    /// Whether the lab's code has arrived. It is a second download, which follows the first frame.
    #[wasm_bindgen(js_name = hasLabCode)]
    pub fn has_lab_code() -> bool;
    /// While the lab is wanted and its code has not arrived, the page shows how the download is going.
    #[wasm_bindgen(js_name = setLabWanted)]
    pub fn set_lab_wanted(is_wanted: bool);

    #[wasm_bindgen(js_name = setTitle)]
    fn set_page_title(title: &str);
    #[wasm_bindgen(js_name = languages)]
    fn page_languages() -> String;
    #[wasm_bindgen(js_name = play)]
    fn play_in_page(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = nextMessage)]
    fn next_message() -> Option<String>;
    #[wasm_bindgen(js_name = lessonFiles)]
    fn fetched_lessons(limit: u32) -> Option<String>;
    #[wasm_bindgen(js_name = download)]
    fn download_in_page(name: &str, text: &str) -> bool;
    #[wasm_bindgen(js_name = download)]
    fn download_bytes_in_page(name: &str, bytes: &[u8]) -> bool;
    /// Asks the browser to keep the save. Its answer arrives as [`PlatformMessage::Persistent`].
    #[wasm_bindgen(js_name = requestPersistence)]
    pub fn request_persistence();
    /// Shows the browser's dialog. The file arrives as [`PlatformMessage::Opened`].
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    fn width() -> u32;
    fn height() -> u32;
    fn copy(text: &str);
    fn paste();
    fn crashed(message: &str);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = addEventListener)]
    fn add_event_listener(event: &str, listener: &JsValue);
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;

    type TextDecoder;
    #[wasm_bindgen(constructor)]
    fn new(encoding: &str) -> TextDecoder;
    #[wasm_bindgen(method)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
}

/// Logging is left out of the download. A panic still reaches the console.
pub fn console(_: &mut App) {}

/// The page itself takes a file that is dropped on it.
pub fn file_drop_plugin(_: &mut App) {}

/// Lets the page wake the game, and passes on its messages, one a frame.
pub fn plugin(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let wake = Closure::<dyn Fn()>::new(move || {
        proxy.send_event(WinitUserEvent::WakeUp).ok();
    });
    add_event_listener("tictactoe-wake", &wake.into_js_value());

    app.add_systems(First, |mut messages: MessageWriter<PlatformMessage>| {
        messages.write_batch(next_message().and_then(|json| serde_json::from_str(&json).ok()));
    });
    // The page has text fields of its own. With bevy_egui's too, a phone's Backspace would count twice.
    app.add_systems(Startup, |mut settings: ResMut<bevy_egui::EguiGlobalSettings>| {
        settings.input_system_settings.run_write_text_agent_channel_messages_system = false;
    });
}

pub fn window() -> Window {
    Window {
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        resolution: (width(), height()).into(),
        // F5, F12 and Ctrl+L stay the browser's. The page holds back the keys that would scroll.
        prevent_default_event_handling: false,
        // The page decides that: in an iframe the keyboard may be in use elsewhere.
        focused: false,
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
pub fn lesson_files(limit: u64) -> Option<Vec<super::NamedFile>> {
    #[derive(serde::Deserialize)]
    struct Fetched {
        name: String,
        bytes: Option<Vec<u8>>,
        fault: Option<String>,
    }
    let files: Vec<Fetched> =
        serde_json::from_str(&fetched_lessons(limit as u32)?).unwrap_or_default();
    let named = |file: Fetched| (file.name, file.bytes.ok_or(file.fault.unwrap_or_default()));
    Some(files.into_iter().map(named).collect())
}

/// Hands a file to the browser.
pub fn download(name: &str, extension: &str, text: &str) -> io::Result<super::Download> {
    let name = format!("{name}.{extension}");
    let is_saved = download_in_page(&name, text);
    Ok(if is_saved { super::Download::Saved(name) } else { super::Download::Offered })
}

pub fn download_bytes(name: &str, extension: &str, bytes: &[u8]) -> io::Result<super::Download> {
    let name = format!("{name}.{extension}");
    let is_saved = download_bytes_in_page(&name, bytes);
    Ok(if is_saved { super::Download::Saved(name) } else { super::Download::Offered })
}

/// Has the browser decode text, because encoding_rs's decoders would add their tables to the download.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = Encoding::for_bom(bytes).map_or(UTF_8, |(encoding, _)| encoding);
    TextDecoder::new(encoding.name()).decode(bytes)
}

/// The browser's languages, the preferred one first.
pub fn languages() -> Vec<String> {
    page_languages().split(' ').map(str::to_owned).collect()
}

/// A number that differs from run to run.
pub fn entropy() -> u64 {
    random().to_bits()
}

pub fn play(samples: Vec<f32>) {
    play_in_page(&samples, SAMPLE_RATE.get());
}

#[derive(SystemParam)]
pub struct Clipboard<'w>(PhantomData<&'w ()>);

impl Clipboard<'_> {
    /// Whether it worked arrives as [`PlatformMessage::Copied`].
    pub fn copy(&mut self, text: &str) {
        copy(text);
    }

    /// Asks for the clipboard's text, which arrives as [`PlatformMessage::Pasted`].
    pub fn paste(&mut self) {
        paste();
    }

    /// The page's own text fields do the copying and pasting.
    pub fn event_for(&mut self, _: egui::Key) -> Option<egui::Event> {
        None
    }
}
