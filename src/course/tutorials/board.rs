//! A student's tic-tac-toe, as a player and the lab would see it.
//!
//! It assumes only what the steps ask for: nine buttons in a grid, a component named `Owner`, and resources
//! with `Turn` and `Result` in their names. It learns what their values mean by watching them change.

use bevy::prelude::Entity;
use bevy_egui::egui::{Color32, Rect, Shape, epaint::ColorMode};

use super::{
    grid,
    trial::{Checked, Fields, Trial, declared_name, fail},
};

/// A cell is numbered from 0 at the top left to 8 at the bottom right.
pub type Cell = usize;

/// What is drawn on a cell.
#[derive(PartialEq)]
pub struct Look {
    texts: Vec<String>,
    colours: Vec<Color32>,
}

pub struct Board<'t, 'c> {
    pub trial: &'t mut Trial<'c>,
    /// Where each cell's button was last seen.
    places: [Rect; 9],
    /// The entities that the moves of this game have taken.
    taken: Vec<Entity>,
    /// What each player's moves write into an `Owner`.
    marks: [Option<String>; 2],
}

pub fn owners(trial: &mut Trial) -> Vec<(Entity, Fields)> {
    let data = trial.data(|name| name == "Owner");
    let mut owners: Vec<_> = data.into_iter().map(|datum| (datum.entity, datum.fields)).collect();
    owners.sort_by_key(|(entity, _)| *entity);
    owners
}

/// Fails with a message that names the `cell`, and has these other `values`.
pub fn fail_at<T>(
    id: &'static str,
    cell: Cell,
    values: &[(&'static str, &dyn ToString)],
) -> Checked<T> {
    let row = cell / 3 + 1;
    let column = cell % 3 + 1;
    fail(id, &[values, &[("row", &row), ("column", &column)]].concat())
}

/// Writes a value for a message.
pub fn shown(fields: &[String]) -> String {
    fields.join(", ").chars().filter(|&letter| letter != '`').take(60).collect()
}

impl<'t, 'c> Board<'t, 'c> {
    pub fn find(trial: &'t mut Trial<'c>) -> Checked<Self> {
        let controls = &trial.screen.controls;
        let Some(grid) = grid::find(controls) else {
            return fail("failed-no-grid", &[("count", &controls.len())]);
        };
        let places = grid.map(|index| controls[index].rect);
        Ok(Self { trial, places, taken: Vec::new(), marks: [None, None] })
    }

    /// Clicks a control, and then finds out where the cells now are.
    pub fn press(&mut self, index: usize) -> Checked {
        self.trial.click(index)?;
        let controls = &self.trial.screen.controls;
        if let Some(grid) = grid::find_again(controls, &self.places) {
            self.places = grid.map(|index| controls[index].rect);
        }
        Ok(())
    }

    /// A cell that is no longer a button cannot be clicked, so this then does nothing.
    pub fn click(&mut self, cell: Cell) -> Checked {
        let centre = self.places[cell].center();
        match self.trial.screen.controls.iter().position(|control| control.rect.contains(centre)) {
            Some(index) => self.press(index),
            None => Ok(()),
        }
    }

    /// Clicks an empty cell, and checks that it goes to the player whose turn it is.
    pub fn take(&mut self, cell: Cell) -> Checked {
        let before = owners(self.trial);
        let look = self.look(cell);
        self.click(cell)?;
        let mut changed = owners(self.trial);
        changed.retain(|owner| !before.contains(owner));
        let (entity, fields) = match &changed[..] {
            [] => return fail_at("failed-move-nothing", cell, &[]),
            [one] => one,
            many => return fail_at("failed-move-many", cell, &[("count", &many.len())]),
        };
        if self.taken.contains(entity) {
            return fail_at("failed-move-other", cell, &[]);
        }

        // An `Owner` may also hold its cell's place, so the player is in the first field that has changed.
        let old = before.iter().find(|(other, _)| other == entity).map(|(_, old)| old);
        let is_new = |&index: &usize| old.and_then(|old| old.get(index)) != fields.get(index);
        let mark =
            (0..fields.len()).find(is_new).map(|index| fields[index].clone()).unwrap_or_default();
        let player = self.taken.len() % 2;
        let is_opponents = self.marks[1 - player].as_ref() == Some(&mark);
        if is_opponents || *self.marks[player].get_or_insert(mark.clone()) != mark {
            let values: [(_, &dyn ToString); 2] =
                [("player", &(player + 1)), ("value", &shown(fields))];
            return fail_at("failed-move-player", cell, &values);
        }
        if self.look(cell) == look {
            return fail_at("failed-move-unseen", cell, &[]);
        }
        self.taken.push(*entity);
        Ok(())
    }

    pub fn take_all(&mut self, cells: &[Cell]) -> Checked {
        cells.iter().try_for_each(|&cell| self.take(cell))
    }

    /// The indices of the controls that are not cells.
    pub fn other_controls(&self) -> Vec<usize> {
        let controls = &self.trial.screen.controls;
        (0..controls.len()).filter(|&index| !self.is_on_a_cell(controls[index].rect)).collect()
    }

    /// The button that says Reset or, in a game in another language, the only one that is not a cell.
    pub fn reset_button(&self) -> Option<usize> {
        let others = self.other_controls();
        let label = |index: usize| self.trial.screen.controls[index].label.trim().to_lowercase();
        let exact = others.iter().find(|&&index| label(index) == "reset");
        let longer = others.iter().find(|&&index| label(index).contains("reset"));
        exact.or(longer).or(others.first().filter(|_| others.len() == 1)).copied()
    }

    pub fn reset(&mut self) -> Checked {
        let Some(index) = self.reset_button() else { return fail("failed-no-reset", &[]) };
        self.taken.clear();
        self.press(index)
    }

    /// The value of the resource whose name is `word`, or else has it in it.
    pub fn resource(&mut self, word: &str) -> Checked<Fields> {
        let declarations = self.trial.screen.program.outline().resources;
        let is_resource =
            |name: &str| declarations.iter().any(|other| declared_name(other) == name);
        let found = self.trial.data(|name| name.contains(word) && is_resource(name));
        match found.into_iter().min_by_key(|datum| datum.type_name.len()) {
            Some(datum) => Ok(datum.fields),
            None => fail("failed-no-resource", &[("name", &word)]),
        }
    }

    /// A piece may be a text, a colour or a drawing.
    pub fn look(&self, cell: Cell) -> Look {
        let place = self.places[cell].expand(4.0);
        let mut look = Look { texts: Vec::new(), colours: Vec::new() };
        for shape in &self.trial.screen.shapes {
            let bounds = shape.visual_bounding_rect();
            if !place.contains(bounds.center()) || bounds.width() > place.width() {
                continue;
            }
            match shape {
                Shape::Text(text) => {
                    look.texts.push(text.galley.text().trim().to_owned());
                    look.colours.extend(
                        text.galley.job.sections.iter().map(|section| section.format.color),
                    );
                }
                Shape::Rect(rect) => look.colours.extend([rect.fill, rect.stroke.color]),
                Shape::Circle(circle) => look.colours.extend([circle.fill, circle.stroke.color]),
                Shape::LineSegment { stroke, .. } => look.colours.push(stroke.color),
                Shape::Path(path) => {
                    look.colours.push(path.fill);
                    if let ColorMode::Solid(colour) = path.stroke.color {
                        look.colours.push(colour);
                    }
                }
                _ => {}
            }
        }
        look
    }

    pub fn texts_beside_cells(&self) -> Vec<String> {
        let texts = self.trial.screen.texts();
        let is_piece =
            |rect: Rect| self.places.iter().any(|place| place.expand(4.0).contains_rect(rect));
        texts
            .filter(|&(text, rect)| !text.trim().is_empty() && !is_piece(rect))
            .map(|(text, _)| text.to_owned())
            .collect()
    }

    fn is_on_a_cell(&self, rect: Rect) -> bool {
        self.places.iter().any(|place| place.contains(rect.center()))
    }
}
