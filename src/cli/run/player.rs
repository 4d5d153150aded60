//! Does the steps to a program, and passes on what it prints after every frame.

use std::time::Duration;

use bevy::prelude::KeyCode;
use bevy_egui::{
    egui::{Event, Key, Modifiers},
    helpers::bevy_to_egui_physical_key,
};

use super::{step::Target, transcript::Transcript};
use crate::course::{headless::Headless, script::ScriptFile};

const FRAME_SECONDS: f64 = 1.0 / 60.0;

pub struct Player<'a> {
    headless: Headless,
    file: ScriptFile,
    transcript: &'a mut Transcript,
}

impl<'a> Player<'a> {
    pub fn start(file: ScriptFile, transcript: &'a mut Transcript) -> Result<Self, String> {
        let headless = Headless::start(file.text()?, Duration::from_secs_f64(FRAME_SECONDS))
            .map_err(|error| file.explain(&error))?;
        let mut player = Self { headless, file, transcript };
        player.pass_on_output()?;
        Ok(player)
    }

    pub fn wait(&mut self, frames: u32) -> Result<(), String> {
        (0..frames).try_for_each(|_| self.frame())
    }

    /// The button is down for one frame and up for the next, and the pointer stays where it is.
    pub fn click(&mut self, target: &Target) -> Result<(), String> {
        let place = target.find(&self.headless.controls)?.rect.center();
        for pressed in [true, false] {
            self.headless.set_pointer(place, pressed);
            self.frame()?;
        }
        Ok(())
    }

    /// The key is down for one frame. Whichever frame comes next sees it released.
    pub fn press(&mut self, code: KeyCode) -> Result<(), String> {
        self.set_key(code, true);
        self.frame()?;
        self.set_key(code, false);
        Ok(())
    }

    fn set_key(&mut self, code: KeyCode, pressed: bool) {
        self.headless.program.set_key(code, pressed);
        if let Some(key) = bevy_to_egui_physical_key(&code) {
            self.headless.events.push(Event::Key {
                key,
                physical_key: Some(key),
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            });
            self.headless.events.extend(typed_text(key).filter(|_| pressed).map(Event::Text));
        }
    }

    /// Every text of the last frame, in the order drawn.
    pub fn screen(&self) -> Vec<String> {
        self.headless.texts().map(|(text, _)| text.to_owned()).collect()
    }

    fn frame(&mut self) -> Result<(), String> {
        self.headless.frame();
        self.pass_on_output()
    }

    fn pass_on_output(&mut self) -> Result<(), String> {
        self.file.warn(self.headless.program.take_warnings());
        let (lines, error) = self.headless.program.take_output();
        lines.into_iter().try_for_each(|line| self.transcript.print(line))?;
        error.map_or(Ok(()), |error| Err(self.file.explain(&error)))
    }
}

/// Only the keys of letters and digits have names of one character, and only they type anything.
fn typed_text(key: Key) -> Option<String> {
    Some(key.name().to_lowercase()).filter(|name| name.len() == 1)
}
