//! Choosing the look, the language and how much things move.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Ui, style::ScrollAnimation},
};

use super::{
    Options, StartupSet,
    menu::{self, Page},
    settings::Settings,
};
use crate::screen::{
    Notice, Notices, UiSet,
    look::{BUILT_IN, Look, fonts},
    translations::{Language, Translations},
};

const ANIMATION_SECONDS: f32 = 0.12;

pub fn plugin(app: &mut App) {
    app.add_systems(PostStartup, apply_saved_appearance.in_set(StartupSet::ApplyOptions));
    app.add_systems(EguiPrimaryContextPass, honour_reduced_motion.before(UiSet::Panels));
    app.add_systems(
        EguiPrimaryContextPass,
        warn_of_missing_letters.run_if(resource_changed::<Look>),
    );
    menu::add_section(app, Page::Look, look_section);
    menu::add_section(app, Page::Look, language_section);
    menu::add_section(app, Page::Look, motion_section);
}

fn apply_saved_appearance(
    options: Res<Options>,
    settings: Res<Settings>,
    mut look: ResMut<Look>,
    mut translations: ResMut<Translations>,
) {
    // A save can name only the game's own themes, never a file.
    let saved =
        settings.theme.as_ref().filter(|theme| BUILT_IN.iter().any(|(name, _)| name == theme));
    if let Some(chosen) = options.look.clone().or_else(|| Look::load(saved?).ok()) {
        *look = chosen;
    }
    let language = options.language.or(settings.language);
    *translations = Translations::new(language.unwrap_or_else(Language::of_the_system));
}

fn warn_of_missing_letters(
    mut contexts: EguiContexts,
    look: Res<Look>,
    mut notices: ResMut<Notices>,
) -> Result {
    for (number, name) in (1..).zip(&look.names) {
        let missing = fonts::missing(contexts.ctx_mut()?, name.as_deref().unwrap_or_default());
        // The letters themselves cannot be shown, so they are named by their code points.
        let codes: Vec<_> =
            missing.iter().map(|&letter| format!("U+{:04X}", u32::from(letter))).collect();
        if !codes.is_empty() {
            let notice = Notice::new("look-missing-letters").with("number", number);
            notices.push(notice.with("letters", codes.join(", ")));
        }
    }
    Ok(())
}

fn look_section(
    InMut(ui): InMut<Ui>,
    options: Res<Options>,
    translations: Res<Translations>,
    mut look: ResMut<Look>,
    mut settings: ResMut<Settings>,
) {
    let built_in =
        BUILT_IN.map(|(name, _)| (name.to_owned(), translations.get(&format!("look-{name}"))));
    let own =
        options.look.as_ref().filter(|own| built_in.iter().all(|(name, _)| *name != own.name));
    let all =
        built_in.into_iter().chain(own.map(|own| (own.name.clone(), translations.get("look-own"))));

    let Some(name) = menu::choose(ui, translations.get("look"), &look.name, all) else {
        return;
    };
    if let Some(own) = own
        && own.name == name
    {
        *look = own.clone();
    } else {
        *look = Look::load(&name).unwrap_or_default();
        settings.theme = Some(name);
    }
}

fn language_section(
    InMut(ui): InMut<Ui>,
    mut translations: ResMut<Translations>,
    mut settings: ResMut<Settings>,
) {
    let follows_system =
        settings.language.is_none() && translations.language == Language::of_the_system();
    let chosen = (!follows_system).then_some(translations.language);
    let languages = Language::ALL.map(|language| (Some(language), language.own_name().to_owned()));
    let all = [(None, translations.get("as-system"))].into_iter().chain(languages);
    if let Some(language) = menu::choose(ui, translations.get("language"), &chosen, all) {
        settings.language = language;
        *translations = Translations::new(language.unwrap_or_else(Language::of_the_system));
    }
}

fn motion_section(
    InMut(ui): InMut<Ui>,
    translations: Res<Translations>,
    mut settings: ResMut<Settings>,
) {
    let options =
        [(false, translations.get("motion-full")), (true, translations.get("motion-reduced"))];
    let chosen = settings.reduces_motion();
    if let Some(reduced) = menu::choose(ui, translations.get("motion"), &chosen, options) {
        settings.reduced_motion = Some(reduced);
    }
}

/// Every animation, the board's too, reads its length from egui's style.
fn honour_reduced_motion(mut contexts: EguiContexts, settings: Res<Settings>) -> Result {
    let ctx = contexts.ctx_mut()?;
    let (seconds, scrolling) = if settings.reduces_motion() {
        (0.0, ScrollAnimation::none())
    } else {
        (ANIMATION_SECONDS, ScrollAnimation::default())
    };
    if ctx.global_style().animation_time != seconds {
        ctx.all_styles_mut(|style| {
            style.animation_time = seconds;
            style.scroll_animation = scrolling;
        });
    }
    Ok(())
}
