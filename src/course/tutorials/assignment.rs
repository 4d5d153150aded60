//! The assignment: a game of the student's own. The checks look for its parts, and cannot say whether it is good.

use ecs_lab::TutorialStep;

use super::trial::{
    Checked, Trial, check, declared_name, draws, fail, keeps_running, survives_any_clicks,
};

const STARTER: &str = include_str!("../../../assets/workbench/new_game.rs");

pub fn step() -> TutorialStep {
    let checks = vec![
        check("check-runs", keeps_running),
        check("check-draws", draws_something),
        check("check-components", has_entities),
        check("check-resource", has_resource),
        check("check-two-rules", has_rules),
        check("check-any-clicks", survives_any_clicks),
    ];
    TutorialStep::new(checks).with_starter(STARTER)
}

fn draws_something(trial: &mut Trial) -> Checked {
    if trial.screen.shapes.is_empty() { fail("failed-draws-nothing", &[]) } else { Ok(()) }
}

/// A game may spawn its things only after a menu or with time, so this clicks and waits until it has two.
fn has_entities(trial: &mut Trial) -> Checked {
    let declarations = trial.screen.program.outline().components;
    let is_component = |name: &str| declarations.iter().any(|other| declared_name(other) == name);
    let mut most = 0;
    for round in 0..12 {
        let mut entities: Vec<_> =
            trial.data(is_component).iter().map(|datum| datum.entity).collect();
        entities.sort();
        entities.dedup();
        most = most.max(entities.len());
        if most >= 2 {
            return Ok(());
        }
        trial.click(round % trial.screen.controls.len().max(1))?;
        trial.wait(3)?;
    }
    fail("failed-few-entities", &[("count", &most)])
}

fn has_resource(trial: &mut Trial) -> Checked {
    let outline = trial.screen.program.outline();
    if outline.resources.is_empty() && outline.states.is_empty() {
        return fail("failed-no-own-resource", &[]);
    }
    Ok(())
}

fn has_rules(trial: &mut Trial) -> Checked {
    let count = trial.running_systems().iter().filter(|system| !draws(system)).count();
    if count < 2 { fail("failed-few-rules", &[("count", &count)]) } else { Ok(()) }
}
