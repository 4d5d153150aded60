//! The page that lists everything that the interpreter has, with a field to search it.

use ecs_script::{ReferenceEntry, reference};

use crate::panel::prelude::*;

/// A long list is shown this many entries at a time.
const PAGE_LENGTH: usize = 40;

#[derive(Default)]
pub struct ReferenceSearch {
    text: String,
    found: Vec<&'static ReferenceEntry>,
    shown: usize,
}

impl ReferenceSearch {
    /// A section's whole title finds that section. Otherwise an entry must have every word, and those
    /// that are named by the words come first.
    fn search(&mut self) {
        let text = self.text.trim().to_lowercase();
        let words: Vec<_> =
            text.split([' ', '.', ':', '(', ')']).filter(|word| !word.is_empty()).collect();
        let has_every_word = |entry: &&ReferenceEntry| {
            let all =
                format!("{} {} {}", entry.section, entry.signature, entry.summary).to_lowercase();
            words.iter().all(|word| all.contains(word))
        };
        let is_word = |name: &str| words.iter().any(|word| name.eq_ignore_ascii_case(word));
        self.found = reference().iter().filter(|entry| title(entry) == self.text).collect();
        if self.found.is_empty() {
            self.found = reference().iter().filter(has_every_word).collect();
            self.found.sort_by_key(|entry| (!is_word(&entry.name), !is_word(&entry.owner)));
        }
        self.shown = PAGE_LENGTH;
    }
}

fn title(entry: &ReferenceEntry) -> String {
    entry.section.replace('`', "")
}

impl Panel<'_> {
    pub(in crate::panel) fn reference_page(&mut self, ui: &mut Ui) {
        let mut space = ui.max_rect();
        let label = self.text("studio-search");
        let search = &mut self.state.editor.reference;
        let field = TextEdit::singleline(&mut search.text)
            .id(Id::new("ecs_lab reference"))
            .char_limit(200)
            .hint_text(&label)
            .margin(vec2(10.0, 4.0))
            .vertical_align(Align::Center);
        let field = ui.place(cut_top(&mut space, self.style.touch(), self.style.gap()), field);
        rename(&field, label);
        self.regions.push(Region { rect: ui.max_rect(), widget: field.id });
        if field.changed() {
            search.search();
        }
        let text = search.text.trim().to_owned();
        let contents = if text.is_empty() { Self::sections } else { Self::search_results };
        self.scroll(&mut region(ui, "entries", space), text, contents);
    }

    fn sections(&mut self, ui: &mut Ui) {
        self.note(ui, self.text("studio-reference-intro"));
        ui.horizontal_wrapped(|ui| {
            for entries in reference().chunk_by(|first, second| first.section == second.section) {
                if ui.button(title(&entries[0])).clicked() {
                    self.state.editor.reference.text = title(&entries[0]);
                    self.state.editor.reference.search();
                }
            }
        });
    }

    fn search_results(&mut self, ui: &mut Ui) {
        if ui.button(self.text("studio-all-sections")).clicked() {
            self.state.editor.reference.text.clear();
        }
        let ReferenceSearch { found, shown, .. } = &self.state.editor.reference;
        let count = RichText::new(self.text_with_count("studio-found", found.len()));
        announce(&ui.label(count.font(self.style.text(14.0)).color(self.style.faint())));
        for entry in found.iter().take(*shown) {
            self.card().show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.label(highlight(&entry.signature, &self.style.code(13.0), &self.style));
                if !entry.summary.is_empty() {
                    ui.label(self.prose_in(14.0, entry.summary, self.style.faint()));
                }
            });
        }
        if found.len() > *shown && ui.button(self.text("studio-show-more")).clicked() {
            self.state.editor.reference.shown += PAGE_LENGTH;
        }
    }
}
