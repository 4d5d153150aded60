//! A headless game that remembers what has been done to it, so that a failure can tell the story.

use std::{fmt::Debug, time::Duration};

use bevy::{
    prelude::*,
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
};
use tictactoe::{
    RuleLoop, TicTacToePlugin,
    components::{Cell, Owner},
    resources::{self, Actions, Rules, Turn},
    rules::{GameError, Player},
};

const FRAME: Duration = Duration::from_millis(100);

/// Success, or what was expected and what happened instead.
pub type Outcome = Result<(), String>;

/// A game under test.
pub struct Trial {
    app: App,
    story: String,
}

impl Trial {
    pub(crate) fn new(install: impl FnOnce(&mut App)) -> Self {
        let mut app = App::new();
        app.add_plugins((TimePlugin, StatesPlugin, TicTacToePlugin));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        install(&mut app);
        app.update();
        Self { app, story: "On an empty board".to_owned() }
    }

    /// Starts again on an empty board with this header, such as `3x3` or `4x4k3 first=2`.
    pub fn start(&mut self, header: &str) -> Outcome {
        let game = header.parse().map_err(|error: GameError| error.to_string())?;
        self.app.world_mut().resource_mut::<Actions>().load(game);
        self.app.update();
        self.story = format!("In a new game on {header}");
        Ok(())
    }

    /// Clicks cells. Each click gets exactly one pass of the rule loop.
    pub fn click(&mut self, cells: &str) -> Outcome {
        for cell in cells.split(' ') {
            let at = cell.parse().map_err(|error: GameError| error.to_string())?;
            self.app.world_mut().resource_mut::<Actions>().place(at);
            self.app.update();
        }
        self.story += &format!(", after clicking {cells}");
        Ok(())
    }

    /// Lets frames go by with no click, ten to the second.
    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME.as_secs_f32()).round() as u32 {
            self.app.update();
        }
        self.story += &format!(", after waiting {seconds} s");
    }

    /// The World, for a check that looks at the student's own data.
    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    /// Fails unless `found` is `wanted`. `what` names the thing in the message.
    pub fn expect<T: PartialEq + Debug>(&self, what: &str, found: T, wanted: T) -> Outcome {
        let failure = || format!("{}:\n{what} should be {wanted:?}, but is {found:?}.", self.story);
        (found == wanted).then_some(()).ok_or_else(failure)
    }

    /// Expects the `Result` resource.
    pub fn expect_result(&self, wanted: resources::Result) -> Outcome {
        self.expect("Result", *self.app.world().resource(), wanted)
    }

    /// Expects the `Turn` resource.
    pub fn expect_turn(&self, wanted: Player) -> Outcome {
        self.expect("Turn", self.app.world().resource::<Turn>().0, wanted)
    }

    /// Expects exactly the `wanted` cells, in reading order, to have the component `T`.
    pub fn expect_marked<T: Component>(&mut self, wanted: &str) -> Outcome {
        let mut query = self.world().query_filtered::<&Cell, With<T>>();
        let mut found: Vec<_> = query.iter(self.app.world()).map(|cell| cell.at()).collect();
        found.sort();
        let found: Vec<_> = found.iter().map(ToString::to_string).collect();
        self.expect(
            &format!("The list of cells with {}", ShortName::of::<T>()),
            found.join(" ").as_str(),
            wanted,
        )
    }

    /// Expects this many entities to have the component `T`.
    pub fn expect_count<T: Component>(&mut self, wanted: usize) -> Outcome {
        let found = self.world().query::<&T>().iter(self.app.world()).count();
        self.expect(&format!("The number of entities with {}", ShortName::of::<T>()), found, wanted)
    }

    /// Fails if two systems touch the same data, one of them writing, with no order between them.
    /// Such a game can work by luck.
    pub fn expect_a_fixed_order(&self) -> Outcome {
        let schedule = self.app.get_schedule(RuleLoop).ok_or("The rule loop is gone.")?;
        let Some(&(first, second, _)) = schedule.graph().conflicting_systems().first() else {
            return Ok(());
        };
        let pair = schedule
            .systems()
            .into_iter()
            .flatten()
            .filter(|(key, _)| [first, second].contains(key));
        let names: Vec<_> = pair.map(|(_, system)| system.name().shortname().to_string()).collect();
        Err(format!(
            "The game plays correctly, but by luck: {} touch the same data,\n\
             and nothing says which runs first. Order yours with `.after` and `.before`.",
            names.join(" and ")
        ))
    }

    /// Expects the pieces, row by row, as in `O.. .X. ...`. X is Player 1.
    pub fn expect_board(&mut self, wanted: &str) -> Outcome {
        let columns = usize::from(self.world().resource::<Rules>().columns());
        let mut query = self.world().query::<(&Cell, &Owner)>();
        let mut cells: Vec<_> = query.iter(self.app.world()).collect();
        cells.sort_by_key(|(cell, _)| cell.at());
        let row = |row: &[(_, &Owner)]| {
            row.iter().map(|(_, owner)| ['.', 'X', 'O'][**owner as usize]).collect()
        };
        let found: Vec<String> = cells.chunks(columns).map(row).collect();
        if found.join(" ") == wanted {
            return Ok(());
        }
        let rows: String = wanted
            .split(' ')
            .zip(found)
            .map(|(wanted, found)| format!("\n    {wanted:21}{found}"))
            .collect();
        Err(format!("{}:\nThe board should be      but is{rows}", self.story))
    }
}
