// A pocket calculator. Click the keys, or type digits and press Enter.
use bevy::prelude::*;
use bevy_egui::egui::{Align2, Button, Color32, RichText};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
use std::collections::VecDeque;

const KEYS: [&str; 4] = ["789/", "456*", "123-", "0.=+"];
const TAPE_LENGTH: usize = 3;

#[derive(Message)]
struct Pressed(char);

#[derive(Resource, Default)]
struct Calculator {
    entry: String,
    pending: Option<(f64, char)>,
    error: Option<String>,
    tape: VecDeque<String>,
}

impl Calculator {
    fn press(&mut self, key: char) -> Result<(), String> {
        match key {
            '0'..='9' => self.entry.push(key),
            '.' if !self.entry.contains('.') => self.entry.push('.'),
            '+' | '-' | '*' | '/' => self.pending = Some((self.total()?, key)),
            '=' => self.entry = self.total()?.to_string(),
            '<' => {
                self.entry.pop();
            }
            'C' => *self = Self { tape: std::mem::take(&mut self.tape), ..default() },
            _ => {}
        }
        Ok(())
    }

    fn total(&mut self) -> Result<f64, String> {
        let right: f64 = self.entry.parse().map_err(|_| "Type a number first".to_string())?;
        self.entry.clear();
        let Some((left, operator)) = self.pending.take() else {
            return Ok(right);
        };
        let answer = match operator {
            '+' => left + right,
            '-' => left - right,
            '*' => left * right,
            '/' if right == 0.0 => return Err("Cannot divide by zero".into()),
            '/' => left / right,
            _ => unreachable!(),
        };
        println!("{left} {operator} {right} = {answer}");
        self.tape.push_front(format!("{left} {operator} {right} = {answer:.2}"));
        self.tape.truncate(TAPE_LENGTH);
        Ok(answer)
    }
}

fn main() {
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin {
            primary_window: Some(Window { title: "Calculator".into(), ..default() }),
            ..default()
        }))
        .add_plugins(EguiPlugin::default())
        .init_resource::<Calculator>()
        .add_message::<Pressed>()
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn(Camera2d);
        })
        .add_systems(Update, (keyboard, calculate).chain())
        .add_systems(EguiPrimaryContextPass, (keypad, tape).chain())
        .run();
}

fn keyboard(keys: Res<ButtonInput<KeyCode>>, mut pressed: MessageWriter<Pressed>) {
    let bindings = [
        (KeyCode::Digit0, '0'),
        (KeyCode::Digit1, '1'),
        (KeyCode::Digit2, '2'),
        (KeyCode::Minus, '-'),
        (KeyCode::Backspace, '<'),
        (KeyCode::Escape, 'C'),
    ];
    for (code, key) in bindings {
        if keys.just_pressed(code) {
            pressed.write(Pressed(key));
        }
    }
    if keys.any_just_pressed([KeyCode::Enter, KeyCode::NumpadEnter]) {
        pressed.write(Pressed('='));
    }
}

fn calculate(mut pressed: MessageReader<Pressed>, mut calculator: ResMut<Calculator>) {
    for Pressed(key) in pressed.read() {
        calculator.error = calculator.press(*key).err();
        if let Some(error) = &calculator.error {
            println!("{key:?}: {error}");
        }
    }
}

fn keypad(
    mut contexts: EguiContexts,
    calculator: Res<Calculator>,
    mut pressed: MessageWriter<Pressed>,
) -> Result {
    egui::Window::new("Calculator")
        .anchor(Align2::CENTER_CENTER, [0.0, 0.0])
        .collapsible(false)
        .resizable(false)
        .show(contexts.ctx_mut()?, |ui| {
            let shown = if calculator.entry.is_empty() { "_" } else { &calculator.entry };
            ui.label(RichText::new(shown).monospace().size(28.0).strong());
            if let Some(error) = &calculator.error {
                ui.label(RichText::new(error).color(Color32::LIGHT_RED).italics());
            }
            ui.add_space(8.0);
            egui::Grid::new("keys").spacing([4.0, 4.0]).show(ui, |ui| {
                for row in KEYS {
                    for key in row.chars() {
                        let mut button = Button::new(RichText::new(key.to_string()).size(20.0));
                        if !key.is_ascii_digit() {
                            button = button.fill(Color32::from_rgb(200, 120, 20));
                        }
                        if ui.add_sized(egui::vec2(48.0, 40.0), button).clicked() {
                            pressed.write(Pressed(key));
                        }
                    }
                    ui.end_row();
                }
            });
            ui.horizontal(|ui| {
                if ui.button("Clear").on_hover_text("Escape does this too").clicked() {
                    pressed.write(Pressed('C'));
                }
                if ui.add_enabled(!calculator.entry.is_empty(), Button::new("Delete")).clicked() {
                    pressed.write(Pressed('<'));
                }
            });
        });
    Ok(())
}

fn tape(mut contexts: EguiContexts, calculator: Res<Calculator>) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    egui::Window::new("Tape")
        .title_bar(false)
        .anchor(Align2::RIGHT_TOP, egui::vec2(-10.0, 10.0))
        .show(ctx, |ui| {
            if calculator.tape.is_empty() {
                ui.weak("Nothing yet");
            }
            for line in &calculator.tape {
                ui.monospace(line);
            }
        });
}
