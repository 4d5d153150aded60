//! Runs an exercise in the studio, in the same World as its check does.

use std::{pin::pin, time::Duration};

use bevy::{
    ecs::schedule::ScheduleLabel, platform::time::Instant, prelude::*, tasks::futures::now_or_never,
};
use bevy_egui::egui::{Response, Ui};
use ecs_lab::{CheckFailure, Harness, Scene, TurnSchedules};
use ecs_script::{Diagnostic, Program};

use super::{board, field, for_the_card};
use crate::{
    course::{
        exercises::{Interpreted, Replay, Rule, judge_replay},
        lab::register_text_parsers,
        tutorials::trial::fail,
    },
    schedule::{EndOfPass, GameSet, NewGame, RuleLoop},
    systems::despawn_cells,
};

/// The page stands still during a replay. A failing game is short, but one from a link may not be.
const MAX_REPLAY_TIME: Duration = Duration::from_secs(2);

pub struct ExerciseHarness(pub Rule);

impl Harness for ExerciseHarness {
    fn check(&self, code: &str) -> Result<(), Diagnostic> {
        Interpreted(code).check(self.0.new_game())
    }

    fn start(&self, code: &str) -> Result<Program, Diagnostic> {
        Interpreted(code).program(self.0.new_game().map(prepare_for_lab))
    }

    fn turn_schedules(&self) -> Option<TurnSchedules> {
        let schedules =
            TurnSchedules { stepped: RuleLoop.intern(), after_pass: EndOfPass.intern() };
        (!self.0.has_own_app).then_some(schedules)
    }

    fn replay(&self, world: &mut World, replay: &str) {
        if let Ok(replay) = replay.parse::<Replay>() {
            // The World has the code already, so the answer needs no text.
            run_at_once(replay.play_up_to_last_frame(self.0, &Interpreted(""), world));
        }
    }

    fn check_replay(&self, code: &str, replay: &str) -> Result<(), CheckFailure> {
        let Ok(replay) = replay.parse() else { return fail("failed-exercise-link", &[]) };
        match run_at_once(judge_replay(self.0, &Interpreted(code), &replay)) {
            Some(outcome) => outcome.map_err(for_the_card),
            None => fail("failed-too-slow", &[]),
        }
    }

    fn show(&self, ui: &mut Ui, scene: Scene) -> Response {
        if self.0.has_own_app { field::show(ui, scene) } else { board::show(ui, scene) }
    }
}

/// Returns `None` if the replay has had to be given up.
fn run_at_once<T>(replay: impl Future<Output = T>) -> Option<T> {
    let began = Instant::now();
    let mut replay = pin!(replay);
    while began.elapsed() < MAX_REPLAY_TIME {
        if let Some(result) = now_or_never(&mut replay) {
            return Some(result);
        }
    }
    None
}

/// Lets the studio's lab run the rule loop, as the game's own lab does.
fn prepare_for_lab(mut game: App) -> App {
    register_text_parsers(&mut game);
    game.configure_sets(Update, GameSet::Play.run_if(not(ecs_lab::has_systems)));
    let take_turn = ecs_lab::take_turn.run_if(ecs_lab::has_systems);
    game.add_systems(Update, take_turn.after(GameSet::Load).before(GameSet::Play));
    game.add_systems(NewGame, ecs_lab::start_over.before(despawn_cells));
    game
}
