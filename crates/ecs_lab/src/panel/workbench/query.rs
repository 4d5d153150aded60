//! A field for a query, and the table of entities with those that it matches highlighted.

use std::sync::Arc;

use bevy::{
    ecs::{change_detection::Tick, entity::EntityHashSet},
    prelude::World,
};
use bevy_egui::egui::{
    scroll_area::ScrollBarVisibility,
    text::{CCursor, CCursorRange, CharIndex},
    text_edit::TextEditState,
};
use ecs_script::{Diagnostic, DynamicQuery};

use super::completion::{Completed, closing_brackets, complete, is_part_of_word};
use crate::{
    panel::{
        entities::Verdicts,
        prelude::*,
        rows::{Row, rows},
    },
    stepping,
    translations::Translations,
};

const FIRST_QUERY: &str = "Query<Entity>";
const MAX_CHARS: usize = 400;

/// The field's text, parsed. egui keeps it from frame to frame.
#[derive(Clone)]
struct ParsedQuery {
    text: String,
    /// The brackets that the text has yet to close. They are added before it is parsed.
    unclosed: String,
    query: Result<Arc<DynamicQuery>, Diagnostic>,
    completions: Vec<String>,
    /// `Changed` and `Added` count from here.
    since: Tick,
}

impl ParsedQuery {
    fn new(text: String, since: Tick, world: &World) -> Self {
        let unclosed = closing_brackets(&text);
        let query = DynamicQuery::parse(&format!("{text}{unclosed}"), world).map(Arc::new);
        Self { text, unclosed, query, completions: DynamicQuery::completions(world), since }
    }
}

impl Panel<'_> {
    pub(super) fn query_page(&mut self, ui: &mut Ui) {
        let id = Id::new("ecs_lab query");
        let world = self.view.world;
        let now = world.read_change_tick();
        let text = self.inspector.query.clone().unwrap_or_else(|| FIRST_QUERY.to_owned());
        let known =
            ui.data(|data| data.get_temp::<ParsedQuery>(id)).filter(|parsed| parsed.text == text);
        let mut parsed = known.unwrap_or_else(|| ParsedQuery::new(text, now, world));
        let text = self.query_field(ui, id, &parsed);
        self.inspector.query = Some(text.clone());
        // A script brings types of its own.
        let script = (self.drafts.last_run.clone(), self.interpreter().is_running());
        let has_new_types = has_changed(ui, "types", (script, world.components().len()));
        if text != parsed.text {
            parsed = ParsedQuery::new(text, now, world);
        } else if has_new_types {
            parsed = ParsedQuery::new(text, parsed.since, world);
        }

        match parsed.query.clone() {
            Ok(query) => self.matches(ui, &mut parsed, &query),
            Err(error) => {
                // Most of what is typed on the way to a query is not valid Rust yet.
                let is_unfinished = error.is_syntax_error() || !parsed.text.contains('<');
                let message = if is_unfinished {
                    self.text("query-is-no-query")
                } else {
                    self.notice_text(&error.message())
                };
                announce(&ui.label(self.prose_in(14.0, &message, self.style.warm)));
                self.inspector.matched = Some(EntityHashSet::new());
                self.entity_table(ui, &rows(self.view, ""), None);
            }
        }
        ui.data_mut(|data| data.insert_temp(id, parsed));
    }

    fn matches(&mut self, ui: &mut Ui, parsed: &mut ParsedQuery, query: &DynamicQuery) {
        let world = self.view.world;
        let translations = self.lab.get::<Translations>();
        let since = parsed.since;
        let rows = rows(self.view, "");
        let mismatch = |row: &Row| query.mismatch(world, row.entity, row.archetype, since);
        let matched: EntityHashSet =
            rows.iter().filter(|row| mismatch(row).is_none()).map(|row| row.entity).collect();
        let [count, all] = [matched.len(), rows.len()].map(|number| self.number(number));
        let mut message = self.text_with("query-count", &[("count", &count), ("all", &all)]);
        if !parsed.unclosed.is_empty() {
            let advice = self.text_with("query-unclosed", &[("rest", &parsed.unclosed)]);
            message = format!("{message}. {advice}");
        }
        announce(&ui.label(self.prose_in(14.0, &message, self.style.ink)));
        if query.uses_change_detection() {
            // A recording has values, but not when they were written.
            if self.log.recording().is_some() {
                self.send(stepping::go_to_present);
            }
            if ui.button(self.text("query-from-now")).clicked() {
                parsed.since = world.read_change_tick();
            }
        }

        self.inspector.matched = Some(matched);
        let of = &|row: &Row| match mismatch(row) {
            Some(reason) => translations.notice(&reason),
            None => translations.get("query-matches"),
        };
        self.entity_table(ui, &rows, Some(&Verdicts { heading: self.text("query-verdict"), of }));
    }

    /// The field, and under it the words that could come next. Returns its text.
    fn query_field(&mut self, ui: &mut Ui, id: Id, parsed: &ParsedQuery) -> String {
        let font = self.style.code(14.0);
        let height = self.style.px(32.0);
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| {
            ui.painter().layout_job(highlight(text.as_str(), &font, &self.style))
        };
        let mut text = parsed.text.clone();
        let field =
            TextEdit::singleline(&mut text).id(id).font(font.clone()).layouter(&mut layouter);
        let field = field.char_limit(MAX_CHARS).return_key(None).vertical_align(Align::Center);
        ui.spacing_mut().interact_size.y = height;
        let field = ui.add_sized([ui.available_width(), height], field);
        rename(&field, self.text("query-field"));
        self.regions.push(Region { rect: field.rect, widget: id });
        if field.lost_focus() {
            take_escape(ui);
        }

        let mut state = TextEditState::load(ui.ctx(), id).unwrap_or_default();
        let end = CCursor::new(text.chars().count());
        let cursor = state.cursor.char_range().map_or(end, |range| range.sorted_cursors()[0]);
        let (before, after) = text.split_at(text.char_range(CharIndex(0)..cursor.index).len());
        let begun = &before[before.trim_end_matches(is_part_of_word).len()..];
        let fits = |word: &&String| {
            word.to_lowercase().starts_with(&begun.to_lowercase()) && *word != begun
        };
        let offered: Vec<_> = parsed.completions.iter().filter(fits).collect();

        let is_entered = field.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let first = offered.first().copied().filter(|_| is_entered && !begun.is_empty());
        let Some(word) = self.completions(ui, &offered).or(first) else {
            return text;
        };
        let Completed { before, after } = complete(before, after, word);
        state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(before.chars().count()))));
        state.store(ui.ctx(), id);
        field.request_focus();
        before.chars().chain(after.chars()).take(MAX_CHARS).collect()
    }

    /// Draws a button for each word, and returns the word that was clicked.
    fn completions<'w>(&self, ui: &mut Ui, words: &[&'w String]) -> Option<&'w String> {
        let mut clicked = None;
        let area =
            ScrollArea::horizontal().scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden);
        area.show(ui, |ui| {
            ui.horizontal(|ui| {
                // With no word to offer it keeps its height, so that the table stays still.
                ui.allocate_space(vec2(0.0, ui.spacing().interact_size.y));
                for &word in words {
                    let button = ui.button(RichText::new(word).font(self.style.code(13.0)));
                    if button.gained_focus() {
                        button.scroll_to_me(None);
                    }
                    clicked = clicked.or(button.clicked().then_some(word));
                }
            });
        });
        clicked
    }
}
