//! The World as a table: a row for each entity, and a column for each component.

use bevy::{ecs::entity_disabling::Disabled, prelude::Name};
use bevy_egui::egui::Painter;
use egui_extras::{Column, TableBuilder, TableRow};

use super::{
    prelude::*,
    rows::{Row, rows},
};
use crate::{
    data_kind::DataKind,
    world::{Selection, first_field},
};

/// From this many entities up there is a field to filter them by.
const FILTERED_FROM: usize = 30;
/// These two widths are in characters.
const WIDEST_VALUE: usize = 28;
const VERDICT_WIDTH: usize = 18;

/// What a column shows.
enum Field<'a> {
    Id,
    /// The `Name`, or else what sort of entity it is.
    Name,
    Component(DataKind),
    /// Whether the typed query matches, and why not.
    Verdict(&'a Verdicts<'a>),
}

pub struct Verdicts<'a> {
    pub heading: String,
    pub of: &'a dyn Fn(&Row) -> String,
}

impl Panel<'_> {
    pub(super) fn entities_page(&mut self, ui: &mut Ui) {
        let rows = rows(self.view, &self.state.filter);
        if rows.len() >= FILTERED_FROM || !self.state.filter.is_empty() {
            self.filter_field(ui, rows.len());
        }
        self.entity_table(ui, &rows, None);
    }

    pub(super) fn entity_table(&mut self, ui: &mut Ui, rows: &[Row], verdicts: Option<&Verdicts>) {
        if rows.is_empty() {
            return self.note(ui, self.text("lab-no-entities"));
        }
        let fields = self.fields(ui, rows, verdicts);
        let space = ui.available_rect_before_wrap();
        let ui = &mut region(ui, "table", space);
        lengthen_scroll_handles(ui);
        let shown = ScrollArea::horizontal()
            .auto_shrink(false)
            .show(ui, |ui| self.table(ui, rows, &fields));
        let (view, height) = shown.inner;
        self.sign_of_more(ui, view.with_max_x(space.right() - 10.0), height);
    }

    pub(super) fn filter_field(&mut self, ui: &mut Ui, count: usize) {
        let hint = self.text("lab-filter");
        let height = self.style.px(32.0);
        ui.spacing_mut().interact_size.y = height;
        ui.horizontal(|ui| {
            let field = TextEdit::singleline(&mut self.state.filter)
                .id(Id::new("ecs_lab filter"))
                .return_key(None)
                .hint_text(&hint)
                .vertical_align(Align::Center);
            let field = ui.add_sized([ui.available_width() * 0.6, height], field.char_limit(60));
            rename(&field, hint);
            if field.lost_focus() {
                take_escape(ui);
            }
            self.note(ui, self.text_with_count("lab-entity-count", count));
        });
        ui.spacing_mut().interact_size.y = self.style.touch();
    }

    fn text_of(&self, row: &Row, field: &Field) -> String {
        let text = match field {
            Field::Id => row.entity.to_string(),
            Field::Verdict(verdicts) => (verdicts.of)(row),
            Field::Name => self.row_name(row),
            // A marker has no value, and a lesson's facts call it this too.
            Field::Component(kind) => match self.view.text(row.entity, kind) {
                Some(text) if text.is_empty() => "yes".to_owned(),
                Some(text) if text.chars().count() > WIDEST_VALUE => {
                    let value = self.view.value(row.entity, kind).flatten();
                    value.and_then(|value| first_field(value.as_partial_reflect())).unwrap_or(text)
                }
                text => text.unwrap_or_default(),
            },
        };
        elided(&text, WIDEST_VALUE)
    }

    fn row_name(&self, row: &Row) -> String {
        let name = match self.view.get::<Name>(row.entity) {
            Some(name) => name.to_string(),
            None => format!("({})", self.view.category(row.archetype)),
        };
        let disabled = self.view.world.component_id::<Disabled>();
        if disabled.is_some_and(|id| self.view.world.archetypes()[row.archetype].contains(id)) {
            return self.text_with("lab-disabled", &[("name", &name)]);
        }
        name
    }

    /// The columns and their widths, judged by one row of each archetype and by the last row.
    fn fields<'v>(
        &self,
        ui: &Ui,
        rows: &[Row],
        verdicts: Option<&'v Verdicts>,
    ) -> Vec<(Field<'v>, f32)> {
        let mut samples: Vec<&Row> = rows.last().into_iter().collect();
        for run in rows.chunk_by(|a, b| a.archetype == b.archetype) {
            if !samples.iter().any(|sample| sample.archetype == run[0].archetype) {
                samples.push(&run[0]);
            }
        }
        let archetypes = self.view.world.archetypes();
        let is_shown = |kind: &&DataKind| {
            !kind.is::<Name>()
                && samples.iter().any(|row| archetypes[row.archetype].contains(kind.id))
        };
        let mut kinds: Vec<_> = self.view.scope.kinds.iter().filter(is_shown).cloned().collect();
        // A swarm of nameless entities must not push the columns of the named ones out of view.
        let named = || samples.iter().filter(|row| self.view.get::<Name>(row.entity).is_some());
        kinds.sort_by_key(|kind| !named().any(|row| archetypes[row.archetype].contains(kind.id)));
        let components = kinds.into_iter().map(Field::Component);

        let char_width = width_of(ui.painter(), "0", &self.style.code(14.0));
        let with_width = |field: Field<'v>| {
            let indent = |row: &Row| if let Field::Name = field { 2 * row.depth } else { 0 };
            let values =
                samples.iter().map(|row| self.text_of(row, &field).chars().count() + indent(row));
            // Rows of one archetype can differ in their verdicts.
            let min_width =
                if let Field::Verdict(_) = field { VERDICT_WIDTH } else { heading(&field).len() };
            let chars = values.max().unwrap_or(0).max(min_width) + 1;
            (field, chars as f32 * char_width + self.style.px(14.0))
        };
        let mut fields: Vec<_> =
            [Field::Id, Field::Name].into_iter().chain(components).map(with_width).collect();
        // On a phone, a wide column would push the rest out of view.
        fields[2..].sort_by_key(|(_, width)| !self.state.is_wide && *width > 19.0 * char_width);
        if let Some(verdicts) = verdicts {
            fields.insert(2, with_width(Field::Verdict(verdicts)));
        }
        fields
    }

    /// Returns the place of the rows in view, and the height of those and the ones below.
    fn table(&mut self, ui: &mut Ui, rows: &[Row], fields: &[(Field, f32)]) -> (Rect, f32) {
        ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
        let height = self.style.px(if self.style.is_tight { 24.0 } else { 28.0 });
        let heading_height = self.style.px(if self.style.is_tight { 30.0 } else { 36.0 });
        let on_screen = self.state.hovered_on_screen;
        let has_moved = has_changed(ui, "on screen", on_screen);
        let pointed = self.state.hovered_in_table.take().or(on_screen);
        let names: Vec<_> = fields.iter().map(|(field, _)| heading(field)).collect();

        let painter = ui.painter().clone();
        let mut name_heading = Rect::NOTHING;
        let mut table = TableBuilder::new(ui)
            .id_salt((names, self.style.zoom.to_bits(), self.style.is_tight))
            .resizable(self.state.is_wide)
            .sense(Sense::CLICK)
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .animate_scrolling(false);
        for (_, width) in fields {
            table = table.column(Column::initial(*width).at_least(40.0).clip(true));
        }
        let is_hovered = |row: &Row| Some(row.entity) == on_screen;
        if has_moved && let Some(index) = rows.iter().position(is_hovered) {
            table = table.scroll_to_row(index, Some(Align::Center));
        }

        let shown = table
            .header(heading_height + 4.0, |mut header| {
                for (field, _) in fields {
                    let (_, cell) = header.col(|ui| self.column_heading(ui, field, heading_height));
                    if let Field::Name = field {
                        name_heading = cell.rect;
                    }
                }
            })
            // Only the rows in view are drawn, which keeps 100,000 about as quick as ten.
            .body(|body| {
                body.rows(height, rows.len(), |table_row| {
                    let row = &rows[table_row.index()];
                    self.row(table_row, &painter, row, fields, pointed == Some(row.entity));
                });
            });
        self.pin(&painter, name_heading, heading(&Field::Name), self.style.panel);
        (shown.inner_rect, shown.content_size.y - shown.state.offset.y)
    }

    /// Once a cell of the names' column has scrolled out to the left, this draws it over the other columns.
    fn pin(&self, table: &Painter, cell: Rect, text: &str, fill: Color32) {
        let hidden = table.clip_rect().left() - cell.left();
        if hidden > 0.0 {
            let rect = cell.translate(vec2(hidden, 0.0));
            table.rect_filled(rect, 0, fill);
            table.vline(rect.right(), rect.y_range(), (1.0, self.style.shade(0.25)));
            let room = rect.shrink2(vec2(8.0, 0.0));
            fit(table, room, Align2::LEFT_CENTER, text, self.style.code(14.0), self.style.ink);
        }
    }

    fn column_heading(&mut self, ui: &mut Ui, field: &Field, height: f32) {
        let rect =
            Rect::from_min_size(ui.max_rect().min, vec2(ui.max_rect().width() - 4.0, height));
        let kind = match field {
            Field::Component(kind) => Some(kind),
            Field::Name => self.view.scope.kinds.iter().find(|kind| kind.is::<Name>()),
            Field::Id | Field::Verdict(_) => None,
        };
        let Some(selection) = kind.cloned().map(Selection::Data) else {
            let at = rect.left_center() + vec2(8.0, 0.0);
            let font = self.style.bold(15.0);
            ui.painter().text(at, Align2::LEFT_CENTER, heading(field), font, self.style.faint());
            return;
        };
        let is_on = self.inspector.selected.as_ref() == Some(&selection);
        if self.switch_at(ui, rect, heading(field), heading(field), is_on) {
            self.inspector.toggle(selection);
        }
    }

    fn row(
        &mut self,
        mut cells: TableRow,
        table: &Painter,
        row: &Row,
        fields: &[(Field, f32)],
        is_pointed: bool,
    ) {
        let archetype = &self.view.world.archetypes()[row.archetype];
        let is_lit = match &self.inspector.matched {
            Some(matched) => matched.contains(&row.entity),
            None => self.subject().is_some_and(|subject| subject.highlights(archetype)),
        };
        let fill = if is_pointed {
            self.style.highlight
        } else if is_lit {
            self.style.selected()
        } else {
            self.style.shade(if cells.index().is_multiple_of(2) { 0.05 } else { 0.0 })
        };

        let mut is_clicked = false;
        let mut name_cell = Rect::NOTHING;
        let mut rows_in_view = table.clip_rect();
        for (field, _) in fields {
            cells.col(|ui| {
                let rect = ui.max_rect();
                if ui.is_rect_visible(rect) {
                    let indent = if let Field::Name = field { row.depth as f32 } else { 0.0 };
                    let at = rect.left_center() + vec2(8.0 + indent * self.style.px(16.0), 0.0);
                    let text = self.text_of(row, field);
                    let font = self.style.code(14.0);
                    ui.painter().rect_filled(rect, 0, fill);
                    ui.painter().text(at, Align2::LEFT_CENTER, text, font, self.style.ink);
                }
                if let Field::Name = field {
                    name_cell = rect;
                    rows_in_view =
                        Rect::from_x_y_ranges(rows_in_view.x_range(), ui.clip_rect().y_range());
                }
                if let Field::Id = field {
                    is_clicked = self.row_button(ui, row, fields, is_lit || is_pointed);
                }
            });
        }
        self.pin(&table.with_clip_rect(rows_in_view), name_cell, &self.row_name(row), fill);
        if cells.response().contains_pointer() {
            self.state.hovered_in_table = Some(row.entity);
        }
        if is_clicked || cells.response().clicked() {
            self.state.tab = Tab::Experiments;
            self.state.experiments = ExperimentPage::Entity;
            self.inspector.entity = Some(row.entity);
        }
    }

    /// The first cell stands for the whole row, to the keyboard and to a screen reader.
    fn row_button(&self, ui: &Ui, row: &Row, fields: &[(Field, f32)], is_lit: bool) -> bool {
        let rect = ui.max_rect();
        let response = ui.interact(rect, ui.id().with("row"), Sense::click());
        response.widget_info(|| {
            let texts: Vec<_> = fields.iter().map(|(field, _)| self.text_of(row, field)).collect();
            WidgetInfo::selected(WidgetType::Button, true, is_lit, texts.join(" | "))
        });
        // A bar as well as a colour.
        if is_lit {
            ui.painter().rect_filled(rect.with_max_x(rect.left() + 4.0), 0, self.style.accent);
        }
        if response.has_focus() {
            ui.painter().rect_stroke(rect, 4, (2.0, self.style.accent), StrokeKind::Inside);
        }
        // Rows out of view do not exist, so the next must be brought in before Tab can reach it.
        if response.gained_focus() {
            ui.scroll_to_rect(rect.expand2(vec2(0.0, rect.height())), None);
        }
        response.clicked()
    }
}

fn heading<'a>(field: &'a Field) -> &'a str {
    match field {
        Field::Verdict(verdicts) => &verdicts.heading,
        Field::Id => "Entity",
        Field::Name => "Name",
        Field::Component(kind) => &kind.name,
    }
}
