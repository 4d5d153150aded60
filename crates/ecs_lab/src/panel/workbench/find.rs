//! The bar that finds a text in the open draft.

use std::ops::Range;

use crate::panel::prelude::*;

/// Each match is painted in every frame, so there is a limit.
const MAX_MATCHES: usize = 999;

#[derive(Default)]
pub struct Find {
    wanted: String,
    /// The index of the match that is selected.
    current: usize,
}

impl Find {
    /// Returns the places of the characters of each match. Capitals count as small letters.
    pub fn matches(&self, text: &str) -> Vec<Range<usize>> {
        let small = |text: &str| -> Vec<char> {
            text.chars().map(|letter| letter.to_lowercase().next().unwrap_or(letter)).collect()
        };
        let wanted = small(&self.wanted);
        if wanted.is_empty() {
            return Vec::new();
        }
        let letters = small(text);
        let starts =
            letters.windows(wanted.len()).enumerate().filter(|(_, found)| **found == wanted);
        starts.map(|(start, _)| start..start + wanted.len()).take(MAX_MATCHES).collect()
    }

    pub fn current(&self) -> usize {
        self.current
    }
}

pub fn field_id() -> Id {
    Id::new("ecs_lab find")
}

impl Panel<'_> {
    pub(super) fn open_find(&mut self, ui: &Ui) {
        self.state.editor.find.get_or_insert_default();
        ui.memory_mut(|memory| memory.request_focus(field_id()));
    }

    /// Takes its place from the top of `space`. Enter goes to the next match, and Esc back to the `editor`.
    pub(super) fn find_bar(&mut self, ui: &mut Ui, space: &mut Rect, editor: Id) {
        let Some(mut find) = self.state.editor.find.take() else { return };
        let side = self.style.px(36.0);
        let stride = side + self.style.gap();
        let bar = cut_top(space, side, self.style.gap());
        let square = |from_right: f32| {
            bar.with_min_x(bar.right() - side).translate(vec2(-from_right * stride, 0.0))
        };
        let counter = square(3.0).with_min_x(square(3.0).left() - side);

        let has_focus = ui.memory(|memory| memory.has_focus(field_id()));
        let take =
            |modifiers| has_focus && ui.input_mut(|input| input.consume_key(modifiers, Key::Enter));
        let mut is_backwards = take(Modifiers::SHIFT);
        let mut is_forwards = take(Modifiers::NONE);
        let label = self.text("workbench-find");
        let field = TextEdit::singleline(&mut find.wanted)
            .id(field_id())
            .char_limit(200)
            .hint_text(&label)
            .font(self.style.code(14.0))
            .margin(vec2(8.0, 4.0))
            .vertical_align(Align::Center);
        let field = ui.place(bar.with_max_x(counter.left().max(bar.left())), field);
        rename(&field, label);

        let button = |icon, id, from_right| {
            ToolButton::icon(icon, &self.text(id))
                .put(ui, &self.style, square(from_right), id)
                .clicked()
        };
        is_backwards |= button(Icon::Up, "workbench-find-previous", 2.0);
        is_forwards |= button(Icon::Down, "workbench-find-next", 1.0);
        let matches = find.matches(self.drafts.text());
        if button(Icon::Close, "workbench-find-close", 0.0)
            || (field.lost_focus() && take_escape(ui))
        {
            // egui keeps a selection only in the field that has the focus.
            self.state.editor.jump = matches.get(find.current).cloned();
            return ui.memory_mut(|memory| memory.request_focus(editor));
        }

        let count = matches.len();
        let moved = find.current + count + usize::from(is_forwards);
        find.current = match moved.saturating_sub(usize::from(is_backwards)).checked_rem(count) {
            Some(current) if !field.changed() => current,
            _ => 0,
        };
        if field.changed() || is_forwards || is_backwards {
            self.state.editor.jump = matches.get(find.current).cloned();
        }
        let text = format!("{} / {count}", (find.current + 1).min(count));
        announce(&ui.place(counter, Label::new(RichText::new(text).font(self.style.text(13.0)))));
        self.state.editor.find = Some(find);
    }
}
