//! The save, in localStorage.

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

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn in_words(error: JsValue) -> String;
}

/// Access to the save. localStorage has no locks, and needs none to keep a value whole.
pub struct Storage {
    key: String,
}

impl Storage {
    /// The browser sets it, for the whole site.
    pub const LIMIT: &str = "5 MB";

    pub fn open(prefix: &Path) -> Self {
        Self { key: format!("{}.save", prefix.display()) }
    }

    /// `None` if nothing has been saved yet.
    pub fn read(&self) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(get(&self.key)?.map(String::into_bytes))
    }

    pub fn write(&self, text: &str) -> Result<(), StorageError> {
        Ok(set(&self.key, text)?)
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
        let cause = in_words(error);
        if cause.starts_with("QuotaExceededError") { Self::TooLarge } else { Self::Other(cause) }
    }
}
