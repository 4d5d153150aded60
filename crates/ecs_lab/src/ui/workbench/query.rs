//! A field for a query, and the table of entities with those that it matches lit.

use std::sync::Arc;

use bevy::{
    ecs::{change_detection::Tick, entity::EntityHashSet},
    prelude::World,
};
use bevy_egui::egui::{
    Align, Button, Id, Key, RichText, ScrollArea, TextBuffer, TextEdit, Ui,
    scroll_area::ScrollBarVisibility,
    text::{CCursor, CCursorRange, CharIndex},
    text_edit::TextEditState,
    vec2,
};

use crate::{
    ui::{
        Panel,
        entities::Verdicts,
        highlight::highlight,
        rows::{Row, rows},
        widgets::{announce, has_changed, rename, take_escape},
    },
    workbench::{Fault, TypedQuery},
};

const FIRST_QUERY: &str = "Query<Entity>";
const MOST_LETTERS: usize = 400;

/// The field's text, and what has been made of it. egui keeps it from frame to frame.
#[derive(Clone)]
struct Typed {
    text: String,
    /// The brackets that the text has yet to close. It is tried with them.
    unclosed: String,
    query: Result<Arc<TypedQuery>, Fault>,
    words: Vec<String>,
    /// `Changed` and `Added` count from here.
    since: Tick,
}

impl Typed {
    fn new(text: String, since: Tick, world: &World) -> Self {
        let mut unclosed = String::new();
        for letter in text.chars() {
            match letter {
                '<' => unclosed.insert(0, '>'),
                '(' => unclosed.insert(0, ')'),
                _ if unclosed.starts_with(letter) => drop(unclosed.remove(0)),
                _ => {}
            }
        }
        let query = TypedQuery::new(&format!("{text}{unclosed}"), world).map(Arc::new);
        Self { text, unclosed, query, words: TypedQuery::words(world), since }
    }
}

impl Panel<'_> {
    pub(super) fn query_page(&mut self, ui: &mut Ui) {
        let (id, world) = (Id::new("ecs_lab query"), self.view.world);
        let now = world.read_change_tick();
        let mut typed = ui
            .data(|data| data.get_temp(id))
            .unwrap_or_else(|| Typed::new(FIRST_QUERY.to_owned(), now, world));
        let text = self.query_field(ui, id, &typed);
        // A script brings types of its own.
        let has_new_types = has_changed(
            ui,
            "types",
            (
                self.lab.drafts.last_run.clone(),
                self.workbench().is_running(),
                world.components().len(),
            ),
        );
        if text != typed.text {
            typed = Typed::new(text, now, world);
        } else if has_new_types {
            typed = Typed::new(text, typed.since, world);
        }

        let rows = rows(self.view, "");
        match typed.query.clone() {
            Ok(query) => self.matches(ui, &mut typed, &query, &rows),
            Err(fault) => {
                // Most of what is typed on the way to a query is no Rust yet.
                let is_unfinished = fault.notice.id == "script-syntax" || !typed.text.contains('<');
                let message = if is_unfinished {
                    self.words.get("query-is-no-query")
                } else {
                    self.words.notice(&fault.notice)
                };
                announce(&ui.label(self.prose_in(14.0, &message, self.style.warm)));
                self.lab.panel.matched = Some(EntityHashSet::new());
                self.entity_table(ui, &rows, None);
            }
        }
        ui.data_mut(|data| data.insert_temp(id, typed));
    }

    fn matches(&mut self, ui: &mut Ui, typed: &mut Typed, query: &TypedQuery, rows: &[Row]) {
        let (world, words, since) = (self.view.world, self.words, typed.since);
        let mismatch = |row: &Row| query.mismatch(world, (row.entity, row.archetype), since);
        let matched: EntityHashSet =
            rows.iter().filter(|row| mismatch(row).is_none()).map(|row| row.entity).collect();
        let [count, all] = [matched.len(), rows.len()].map(|number| words.count(number));
        let mut message = words.with("query-count", &[("count", &count), ("all", &all)]);
        if !typed.unclosed.is_empty() {
            message = format!(
                "{message}. {}",
                words.with("query-unclosed", &[("rest", &typed.unclosed)])
            );
        }
        announce(&ui.label(self.prose_in(14.0, &message, self.style.ink)));
        if query.looks_at_ticks() {
            // A recording has values, but not when they were written.
            self.lab.log.go_to_present();
            if ui.button(words.get("query-from-now")).clicked() {
                typed.since = world.read_change_tick();
            }
        }

        self.lab.panel.matched = Some(matched);
        let of = &|row: &Row| match mismatch(row) {
            Some((id, name)) => words.with(id, &[("name", name)]),
            None => words.get("query-matches"),
        };
        self.entity_table(ui, rows, Some(&Verdicts { heading: words.get("query-verdict"), of }));
    }

    /// The field, and under it the words that could come next. Returns its text.
    fn query_field(&self, ui: &mut Ui, id: Id, typed: &Typed) -> String {
        let (font, height) = (self.style.code(14.0), self.style.px(32.0));
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| {
            ui.painter().layout_job(highlight(text.as_str(), &font, &self.style))
        };
        let mut text = typed.text.clone();
        let field =
            TextEdit::singleline(&mut text).id(id).font(font.clone()).layouter(&mut layouter);
        let field = field.char_limit(MOST_LETTERS).vertical_align(Align::Center);
        ui.spacing_mut().interact_size.y = height;
        let field = ui.add_sized([ui.available_width(), height], field);
        rename(&field, self.words.get("query-field"));

        let mut state = TextEditState::load(ui.ctx(), id).unwrap_or_default();
        let end = CCursor::new(text.chars().count());
        let cursor = state.cursor.char_range().map_or(end, |range| range.primary);
        let before = text.char_range(CharIndex(0)..cursor.index);
        let begun =
            before.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
        let fits = |word: &&String| {
            word.to_lowercase().starts_with(&begun.to_lowercase()) && *word != begun
        };
        let offered: Vec<_> = typed.words.iter().filter(fits).collect();

        let is_entered = field.lost_focus()
            && !take_escape(ui)
            && ui.input(|input| input.key_pressed(Key::Enter));
        let first = offered.first().copied().filter(|_| is_entered && !begun.is_empty());
        if let Some(word) = self.completions(ui, &offered).or(first) {
            let mut cursor =
                text.delete_selected_ccursor_range([cursor - begun.chars().count(), cursor]);
            text.insert_text_at(&mut cursor, word, MOST_LETTERS);
            state.cursor.set_char_range(Some(CCursorRange::one(cursor)));
            state.store(ui.ctx(), id);
            field.request_focus();
        }
        text
    }

    /// Returns the one that was clicked.
    fn completions<'w>(&self, ui: &mut Ui, words: &[&'w String]) -> Option<&'w String> {
        let mut clicked = None;
        ScrollArea::horizontal().scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden).show(
            ui,
            |ui| {
                ui.horizontal(|ui| {
                    // With no word to offer it keeps its height, so that the table stays still.
                    ui.allocate_space(vec2(0.0, ui.spacing().interact_size.y));
                    for &word in words {
                        let button =
                            ui.add(Button::new(RichText::new(word).font(self.style.code(13.0))));
                        if button.gained_focus() {
                            button.scroll_to_me(None);
                        }
                        clicked = clicked.or(button.clicked().then_some(word));
                    }
                });
            },
        );
        clicked
    }
}
