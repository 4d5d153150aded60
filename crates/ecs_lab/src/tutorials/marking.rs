//! Runs a tutorial's checks on the user's saved code, with no screen.

use super::{CheckRun, CheckStatus, Tutorial};
use crate::{resources::LabResources, translations::Translations, workbench::Drafts};

/// Gives each step `None` if the user has written nothing for it, and otherwise the result of its checks.
/// A step's code is the version that passed it, or else the latest version of its file.
pub fn check_drafts(lab: &LabResources, tutorial: &Tutorial) -> Vec<Option<Result<(), String>>> {
    let drafts = lab.get::<Drafts>();
    let translations = lab.get::<Translations>();
    let mut results = Vec::new();
    for (index, step) in tutorial.steps.iter().enumerate() {
        let latest = || drafts.texts.get(&tutorial.draft_name(tutorial.first_step_of_file(index)));
        let code = drafts.passed(&tutorial.draft_name(index)).or_else(|| Some(latest()?));
        results.push(code.filter(|code| !code.trim().is_empty()).map(|code| {
            let mut run = CheckRun::new(code.to_owned());
            while run.status(&step.checks) == CheckStatus::Checking {
                run.run_for_a_frame(&step.checks);
            }
            let Some(failure) = run.failure else { return Ok(()) };
            let check = translations.notice(&step.checks[run.passed].description);
            Err(format!("{check} {}", failure.reason(translations)))
        }));
    }
    results
}
