//! The save, in localStorage, and a tab's own part of it, in sessionStorage.

use std::path::Path;

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::platform::StorageError;

#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove(key: &str) -> Result<(), JsValue>;
}

#[wasm_bindgen(js_namespace = sessionStorage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get_for_tab(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set_for_tab(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove_for_tab(key: &str) -> Result<(), JsValue>;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn error_text(error: JsValue) -> String;
}

/// Access to the save. localStorage has no locks, and needs none to keep a value whole.
pub struct Storage {
    key: String,
}

impl Storage {
    /// The browser sets this limit, for the whole site.
    pub const LIMIT: &str = "5 MB";

    pub fn open(prefix: &Path) -> Self {
        Self { key: format!("{}.save", prefix.display()) }
    }

    /// Returns the save, or `None` if nothing has been saved yet.
    pub fn read(&self) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(get(&self.key)?.map(String::into_bytes))
    }

    pub fn write(&self, text: &str) -> Result<(), StorageError> {
        Ok(set(&self.key, text)?)
    }

    /// What this tab kept for itself before it was reloaded.
    pub fn read_for_tab(&self) -> Option<String> {
        get_for_tab(&self.key).ok().flatten()
    }

    /// If there is no room for it, a reload opens the board of the save, and not an outdated one.
    pub fn write_for_tab(&self, text: &str) {
        if set_for_tab(&self.key, text).is_err() {
            remove_for_tab(&self.key).ok();
        }
    }

    /// Moves the save to a key that is not in use, and returns that.
    pub fn set_aside(&self) -> Result<String, StorageError> {
        let mut keys = (1..).map(|number| format!("{}.kept-{number}", self.key));
        let key = keys.find(|key| !matches!(get(key), Ok(Some(_)))).unwrap_or_default();
        set(&key, &get(&self.key)?.unwrap_or_default())?;
        remove(&self.key)?;
        Ok(key)
    }
}

impl From<JsValue> for StorageError {
    fn from(error: JsValue) -> Self {
        let cause = error_text(error);
        if cause.starts_with("QuotaExceededError") { Self::TooLarge } else { Self::Other(cause) }
    }
}
