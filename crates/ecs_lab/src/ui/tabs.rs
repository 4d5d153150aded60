//! The row of tabs, and the page under it. Tabs that do not fit are behind the last, More.

use bevy_egui::egui::{Button, Rect, Ui, vec2};

use super::{
    Panel,
    widgets::{Tool, cut_top, region, width_of},
};
use crate::selection::Tab;

impl Panel<'_> {
    /// Those that a newcomer needs come first.
    fn all_tabs(&self) -> Vec<Tab> {
        use Tab::*;
        let mut tabs = if self.lab.panel.is_wide {
            vec![
                Systems,
                Entities,
                Workbench,
                Lessons,
                Experiments,
                Resources,
                Archetypes,
                Parallel,
                Steps,
            ]
        } else {
            vec![
                Systems,
                Steps,
                Entities,
                Lessons,
                Workbench,
                Experiments,
                Resources,
                Archetypes,
                Parallel,
            ]
        };
        let course = &self.lab.course;
        tabs.retain(|&tab| tab != Lessons || course.lessons.len() + course.errors.len() > 0);
        tabs.retain(|&tab| tab != Workbench || cfg!(feature = "workbench"));
        tabs.push(Differences);
        tabs
    }

    fn tab_name(&self, tab: Tab) -> String {
        self.words.get(match tab {
            Tab::Systems => "lab-systems",
            Tab::Steps => "lab-steps",
            Tab::Entities => "lab-entities",
            Tab::Resources => "lab-resources",
            Tab::Archetypes => "lab-archetypes",
            Tab::Parallel => "lab-parallel",
            Tab::Experiments => "lab-experiments",
            Tab::Workbench => "lab-workbench",
            Tab::Lessons => "lab-lessons",
            Tab::Differences => "lab-differences",
            Tab::More => "lab-more",
        })
    }

    /// The open tab's page, under the row of tabs if it `has_row`.
    pub(super) fn tabs(&mut self, ui: &mut Ui, mut space: Rect, has_row: bool) {
        let open = self.lab.panel.tab;
        let mut hidden = self.all_tabs();
        if has_row {
            hidden = self.tab_row(ui, cut_top(&mut space, self.style.touch(), self.style.gap()));
        }
        if space.height() >= 24.0 {
            self.page(&mut region(ui, "page", space), open, &hidden);
        }
    }

    /// Returns the tabs that it had no room for.
    fn tab_row(&mut self, ui: &Ui, row: Rect) -> Vec<Tab> {
        let (gap, open) = (self.style.gap(), self.lab.panel.tab);
        let width = |tab| {
            width_of(ui.painter(), &self.tab_name(tab), &self.style.bold(15.0)).ceil() + 3.5 * gap
        };

        let mut shown = self.all_tabs();
        let mut hidden = Vec::new();
        let needed = |tabs: &[Tab]| tabs.iter().map(|&tab| width(tab) + gap).sum::<f32>();
        // The open tab always stays, and the last page is only ever reached through More.
        while (hidden.is_empty() || needed(&shown) + width(Tab::More) > row.width())
            && let Some(last) = shown.iter().rposition(|&tab| tab != open)
        {
            hidden.insert(0, shown.remove(last));
        }
        shown.push(Tab::More);

        let stretch = ((row.width() + gap - needed(&shown)) / shown.len() as f32).min(4.0 * gap);
        let mut left = row.left();
        let mut clicked = None;
        for tab in shown {
            let rect =
                row.with_min_x(left.round()).with_max_x((left + width(tab) + stretch).round());
            left += width(tab) + stretch + gap;
            let name = self.tab_name(tab);
            let tool = Tool { is_on: Some(tab == open), ..Tool::text(&name) };
            clicked = clicked.or(tool.put(ui, &self.style, rect, tab).clicked().then_some(tab));
        }
        self.lab.panel.tab = clicked.unwrap_or(open);
        hidden
    }

    fn page(&mut self, ui: &mut Ui, tab: Tab, hidden: &[Tab]) {
        match tab {
            Tab::Systems => self.systems_page(ui),
            Tab::Entities => self.entities_page(ui),
            Tab::Experiments => self.experiments_page(ui),
            Tab::Workbench => {
                #[cfg(feature = "workbench")]
                self.workbench_page(ui);
            }
            Tab::Steps => self.scroll(ui, tab, Self::steps_page),
            Tab::Resources => self.scroll(ui, tab, Self::resources_page),
            Tab::Archetypes => self.scroll(ui, tab, Self::archetypes_page),
            Tab::Parallel => self.scroll(ui, tab, Self::parallel_page),
            Tab::Lessons => self.scroll(ui, tab, Self::lessons_page),
            Tab::Differences => self.scroll(ui, tab, Self::differences_page),
            Tab::More => self.scroll(ui, tab, |panel, ui| panel.more_page(ui, hidden)),
        }
    }

    fn more_page(&mut self, ui: &mut Ui, hidden: &[Tab]) {
        let half = ((ui.available_width() - self.style.gap()) / 2.0).floor();
        for pair in hidden.chunks(2) {
            ui.horizontal(|ui| {
                for &tab in pair {
                    let button = Button::new(self.tab_name(tab)).truncate();
                    if ui.add_sized(vec2(half, self.style.touch()), button).clicked() {
                        self.lab.panel.tab = tab;
                    }
                }
            });
        }
    }
}
