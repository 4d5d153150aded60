//! The World as tables: entities by components, resources, and archetypes.

use std::collections::BTreeMap;

use bevy_egui::egui::{
    Align2, FontId, Frame, Rect, RichText, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, vec2,
};

use super::{Panel, Selection};
use crate::{
    lab::{
        pipeline::DataKind,
        snapshot::{Row, Snapshot, lookup},
    },
    screen::look::style::{TOUCH_TARGET, choice},
};

const ROW_HEIGHT: f32 = 24.0;
const FONT: FontId = FontId::monospace(14.0);
/// The width of a letter of `FONT`.
const LETTER: f32 = 8.4;
const WIDEST_VALUE: usize = 24;
/// Shown for a marker component, which has no value.
const PRESENT: &str = "yes";

/// The kinds of component that any entity has.
pub fn columns(snapshot: &Snapshot) -> Vec<DataKind> {
    let kinds = archetypes(snapshot)
        .into_values()
        .flat_map(|rows| &rows[0].values)
        .map(|(kind, _)| kind.clone());
    let mut columns: Vec<_> = kinds.collect();
    // What the first entity has comes first, so that the cells' columns stand together.
    let is_on_first = |kind: &DataKind| {
        snapshot.rows.first().is_some_and(|row| lookup(&row.values, kind.id).is_some())
    };
    columns.sort_by_key(|kind| (&*kind.name != "Name", !is_on_first(kind), kind.id));
    columns.dedup();
    columns
}

fn archetypes(snapshot: &Snapshot) -> BTreeMap<usize, Vec<&Row>> {
    let mut archetypes = BTreeMap::<_, Vec<&Row>>::new();
    for row in &snapshot.rows {
        archetypes.entry(row.archetype).or_default().push(row);
    }
    archetypes
}

/// `text` without its middle, if it is longer than `most` characters.
pub fn elided(text: &str, most: usize) -> String {
    let count = text.chars().count();
    if count <= most {
        return text.to_owned();
    }
    let half = (most - 1) / 2;
    text.chars().take(half).chain(['…']).chain(text.chars().skip(count - half)).collect()
}

impl Panel<'_> {
    pub(super) fn entities(&mut self, ui: &mut Ui) {
        let snapshot = self.lab.shown().clone();
        let widths = |kind: DataKind| {
            let widest = snapshot
                .rows
                .iter()
                .filter_map(|row| lookup(&row.values, kind.id))
                .map(str::len)
                .max();
            let letters = widest.unwrap_or(0).min(WIDEST_VALUE).max(kind.name.len());
            (kind, letters as f32 * LETTER + 30.0)
        };
        let mut columns: Vec<_> = columns(&snapshot).into_iter().map(widths).collect();
        // Wide columns go last, so that on a phone they do not push the rest out of view.
        columns.sort_by_key(|&(_, width)| width > 150.0);
        let id_width = 8.0 * LETTER + 12.0;
        let width = ui
            .available_width()
            .max(id_width + columns.iter().map(|(_, width)| width).sum::<f32>());

        ScrollArea::horizontal().id_salt("entities").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
            ui.horizontal(|ui| {
                ui.add_sized(
                    [id_width - 4.0, ROW_HEIGHT],
                    bevy_egui::egui::Label::new(RichText::new("Entity").monospace()),
                );
                for (kind, width) in &columns {
                    let header = choice(
                        self.panel_state.is_selected(&kind.name),
                        RichText::new(&*kind.name).monospace(),
                    );
                    if ui.add_sized([width - 4.0, TOUCH_TARGET], header).clicked() {
                        self.panel_state.toggle(Selection::DataKind(kind.clone()));
                    }
                }
            });
            ui.add_space(4.0);

            // Only the rows in view are drawn, which keeps 400 as quick as nine.
            let mut rows = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
            let pointed = snapshot
                .rows
                .iter()
                .position(|row| row.at.is_some() && row.at == self.panel_state.on_board);
            if let Some(index) = pointed {
                let most =
                    (snapshot.rows.len() as f32 * ROW_HEIGHT - ui.available_height()).max(0.0);
                rows = rows.vertical_scroll_offset(
                    ((index as f32 + 0.5) * ROW_HEIGHT - ui.available_height() / 2.0)
                        .clamp(0.0, most),
                );
            }
            rows.show_rows(ui, ROW_HEIGHT, snapshot.rows.len(), |ui, visible| {
                for index in visible {
                    let row = &snapshot.rows[index];
                    let values =
                        columns.iter().map(|(kind, width)| match lookup(&row.values, kind.id) {
                            Some("") => (PRESENT.to_owned(), *width),
                            value => (elided(value.unwrap_or_default(), WIDEST_VALUE), *width),
                        });
                    let cells: Vec<_> =
                        [(row.entity.to_string(), id_width)].into_iter().chain(values).collect();
                    self.row(ui, row, width, &cells, index % 2 == 0);
                }
            });
        });
    }

    fn row(&mut self, ui: &mut Ui, row: &Row, width: f32, cells: &[(String, f32)], striped: bool) {
        let (rect, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::hover());
        if response.hovered() {
            self.panel_state.in_table = row.at;
        }
        let pointed =
            response.hovered() || (row.at.is_some() && row.at == self.panel_state.on_board);
        let lit = self.panel_state.highlights(row);
        response.widget_info(|| {
            let texts: Vec<_> = cells.iter().map(|(text, _)| text.as_str()).collect();
            WidgetInfo::selected(
                WidgetType::SelectableLabel,
                true,
                lit || pointed,
                texts.join(" | "),
            )
        });

        let fill = match (pointed, lit) {
            (true, _) => self.colours.winning,
            (_, true) => self.colours.selected(),
            _ => self.colours.shade(if striped { 0.05 } else { 0.0 }),
        };
        ui.painter().rect_filled(rect, 0.0, fill);
        if lit || pointed {
            ui.painter().rect_filled(
                Rect::from_min_size(rect.min, vec2(4.0, ROW_HEIGHT)),
                0.0,
                self.colours.accent,
            );
        }
        let mut at = rect.left_center() + vec2(12.0, 0.0);
        for (text, width) in cells {
            ui.painter().text(at, Align2::LEFT_CENTER, text, FONT, self.colours.ink);
            at.x += width;
        }
    }

    pub(super) fn resources(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (kind, value) in &self.lab.shown().clone().resources {
            ui.horizontal(|ui| {
                let name = choice(
                    self.panel_state.is_selected(&kind.name),
                    RichText::new(&*kind.name).monospace(),
                );
                if ui.add_sized([170.0, TOUCH_TARGET], name).clicked() {
                    self.panel_state.toggle(Selection::DataKind(kind.clone()));
                }
                ui.add(
                    bevy_egui::egui::Label::new(RichText::new(elided(value, 160)).monospace())
                        .wrap(),
                );
            });
        }
    }

    pub(super) fn archetypes(&mut self, ui: &mut Ui) {
        ui.weak(self.words.get("lab-archetypes-are"));
        for (id, rows) in archetypes(self.lab.shown()) {
            let mut kinds: Vec<_> = rows[0].values.iter().map(|(kind, _)| &*kind.name).collect();
            kinds.sort_unstable();
            let names: Vec<_> = rows.iter().map(|row| row.name.as_str()).collect();
            Frame::new().fill(self.colours.shade(0.05)).corner_radius(12).inner_margin(10).show(
                ui,
                |ui| {
                    ui.set_width(ui.available_width());
                    ui.weak(
                        self.words.with("lab-archetype", &[("id", &id), ("count", &rows.len())]),
                    );
                    ui.label(
                        RichText::new(kinds.join(" + ")).monospace().color(self.colours.accent),
                    );
                    ui.label(RichText::new(elided(&names.join(" "), 200)).monospace());
                },
            );
        }
    }
}
