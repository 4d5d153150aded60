//! The row of tabs, and the page under it. Tabs that do not fit are behind the last, More.

use super::prelude::*;
use crate::workbench;

impl Panel<'_> {
    /// The tabs that a newcomer needs come first.
    fn all_tabs(&self) -> Vec<Tab> {
        use Tab::*;
        let mut tabs = if self.state.is_wide {
            vec![Systems, Entities, Workbench, Lessons]
        } else {
            vec![Systems, Steps, Entities, Lessons, Workbench]
        };
        tabs.extend(if self.state.is_for_program {
            vec![Resources, Summary, Experiments]
        } else {
            vec![Experiments, Resources]
        });
        tabs.extend([Watch, Archetypes, Parallel]);
        // A wide panel always shows the latest step, so it needs the list of steps least.
        tabs.extend(self.state.is_wide.then_some(Steps));
        let has_lessons = self.course.lessons.len() + self.course.errors.len() > 0;
        tabs.retain(|&tab| tab != Lessons || has_lessons);
        tabs.retain(|&tab| {
            tab != Workbench || (workbench::IS_ENABLED && !self.state.is_for_program)
        });
        tabs.push(Differences);
        tabs
    }

    fn tab_name(&self, tab: Tab) -> String {
        self.text(match tab {
            Tab::Systems => "lab-systems",
            Tab::Steps => "lab-steps",
            Tab::Entities => "lab-entities",
            Tab::Resources => "lab-resources",
            Tab::Archetypes => "lab-archetypes",
            Tab::Parallel => "lab-parallel",
            Tab::Experiments => "lab-experiments",
            Tab::Watch => "lab-watch",
            Tab::Workbench => "lab-workbench",
            Tab::Lessons => "lab-lessons",
            Tab::Summary => "studio-summary",
            Tab::Differences => "lab-differences",
            Tab::More => "lab-more",
        })
    }

    /// The open tab's page, under the row of tabs if it `has_row`.
    pub(super) fn tabs(&mut self, ui: &mut Ui, mut space: Rect, has_row: bool) {
        let open = self.state.tab;
        let mut hidden = self.all_tabs();
        if has_row {
            let whole = space;
            hidden =
                self.tab_row(ui, cut_top(&mut space, self.style.touch(), self.style.gap()), whole);
        }
        if space.height() >= 24.0 {
            self.page(&mut region(ui, "page", space), open, &hidden);
        }
    }

    /// Returns the tabs that it had no room for. `whole` is the row together with its page.
    fn tab_row(&mut self, ui: &Ui, row: Rect, whole: Rect) -> Vec<Tab> {
        let gap = self.style.gap();
        let open = self.state.tab;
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
        let mut region = None;
        for tab in shown {
            let rect =
                row.with_min_x(left.round()).with_max_x((left + width(tab) + stretch).round());
            left += width(tab) + stretch + gap;
            let name = self.tab_name(tab);
            let tool = ToolButton { is_on: Some(tab == open), ..ToolButton::text(&name) };
            let button = tool.put(ui, &self.style, rect, tab);
            if tab == open {
                region = Some(Region { rect: whole, widget: button.id });
            }
            clicked = clicked.or(button.clicked().then_some(tab));
        }
        self.regions.extend(region);
        self.state.tab = clicked.unwrap_or(open);
        hidden
    }

    fn page(&mut self, ui: &mut Ui, tab: Tab, hidden: &[Tab]) {
        match tab {
            Tab::Systems => self.systems_page(ui),
            Tab::Entities => self.entities_page(ui),
            Tab::Experiments => self.experiments_page(ui),
            Tab::Watch => self.watch_page(ui),
            Tab::Workbench if workbench::IS_ENABLED => self.workbench_page(ui),
            Tab::Workbench => {}
            Tab::Steps => self.scroll(ui, tab, Self::steps_page),
            Tab::Resources => self.scroll(ui, tab, Self::resources_page),
            Tab::Archetypes => self.scroll(ui, tab, Self::archetypes_page),
            Tab::Parallel => self.scroll(ui, tab, Self::parallel_page),
            Tab::Lessons => self.scroll(ui, tab, Self::lessons_page),
            Tab::Summary => self.scroll(ui, tab, Self::summary_page),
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
                        self.state.tab = tab;
                    }
                }
            });
        }
        self.placement_buttons(ui);
    }
}
