//! The save, in localStorage.

use std::path::Path;

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove(key: &str) -> Result<(), JsValue>;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn in_words(error: JsValue) -> String;
}

pub struct Storage {
    key: String,
}

impl Storage {
    pub fn new(prefix: &Path) -> Self {
        Self { key: format!("{}.save", prefix.display()) }
    }

    /// `None` if nothing has been saved yet.
    pub fn read(&self) -> Result<Option<Vec<u8>>, String> {
        Ok(get(&self.key).map_err(in_words)?.map(String::into_bytes))
    }

    /// The browser replaces a value whole or not at all.
    pub fn write(&self, text: &str) -> Result<(), String> {
        set(&self.key, text).map_err(in_words)
    }

    /// Moves the save to a key that is not in use, and returns that.
    pub fn set_aside(&self) -> Result<String, String> {
        let mut keys = (1..).map(|number| format!("{}.kept-{number}", self.key));
        let key = keys.find(|key| !matches!(get(key), Ok(Some(_)))).unwrap_or_default();
        let moved = get(&self.key)
            .and_then(|text| set(&key, &text.unwrap_or_default()))
            .and_then(|()| remove(&self.key));
        moved.map(|()| key).map_err(in_words)
    }
}
