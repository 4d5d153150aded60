//! A game that has come in a link. It has the whole window but for a bar, which says whose it is not.
//!
//! The game can draw only inside its frame, so it can neither cover that bar nor pass for the app.

use bevy::prelude::{ButtonInput, KeyCode};

use crate::{
    panel::{self, PanelState, prelude::*, program::RunningProgram},
    resources::LabResources,
    workbench::{self, Drafts, ProgramPhase, ProgramRun},
};

pub fn open(lab: &mut LabResources, text: &str) {
    panel::close(lab);
    super::open(lab);
    *lab.get_mut() = ProgramRun::default();
    lab.get_mut::<Drafts>().last_run = None;
    lab.get_mut::<PanelState>().shared_game = Some(text.to_owned());
}

/// Makes the game one of the user's drafts, and shows that in the studio. A game that is being played goes on.
fn show_code(lab: &mut LabResources) {
    let Some(text) = lab.get_mut::<PanelState>().shared_game.take() else { return };
    lab.get_mut::<PanelState>().show_editor();
    lab.get_mut::<Drafts>().receive(&text);
    lab.dismiss_notice();
    if lab.get::<ProgramRun>().phase != ProgramPhase::Absent {
        lab.get_mut::<Drafts>().mark_as_run();
    }
}

impl Panel<'_> {
    pub(super) fn shared_game(
        &mut self,
        ui: &mut Ui,
        window: Rect,
        running: Option<&mut RunningProgram>,
        keys: Option<&ButtonInput<KeyCode>>,
    ) {
        let gap = self.style.gap();
        let mut rest = window.shrink(gap + 2.0);
        let bar = cut_top(&mut rest, self.style.touch(), gap + 2.0);
        let close = bar.with_min_x(bar.right() - bar.height());
        let label = self.text("studio-see-how");
        let width = width_of(ui.painter(), &label, &self.style.bold(15.0)) + 28.0;
        let width = width.min(bar.width() * 0.42);
        let see_how = bar.with_max_x(close.left() - gap).with_min_x(close.left() - gap - width);

        self.studio_title(ui, window, bar.with_max_x(see_how.left()), "studio-shared");
        match running {
            Some(running) => self.program(ui, rest, running, keys),
            None => self.play_button(ui, rest),
        }
        if self.button_at(ui, see_how, "studio-see-how") {
            self.send(show_code);
        }
        let label = self.text("studio-shared-close");
        if ToolButton::icon(Icon::Close, &label).put(ui, &self.style, close, "close").clicked() {
            self.send(panel::close);
        }
    }

    fn play_button(&mut self, ui: &mut Ui, rect: Rect) {
        let text = self.state.shared_game.clone().unwrap_or_default();
        ui.painter().rect_filled(rect, 8, self.style.shade(0.05));
        let button = Rect::from_center_size(rect.center(), vec2(200.0, 56.0));
        let column = Rect::from_center_size(rect.center(), vec2(560.0, rect.height()))
            .intersect(rect.shrink(16.0));

        let above = &mut region(ui, "title", column.with_max_y(button.top() - 20.0));
        let title = RichText::new(elided(workbench::title(&text), 120)).font(self.style.bold(22.0));
        above.with_layout(Layout::bottom_up(Align::Center), |ui| {
            ui.add(Label::new(title).halign(Align::Center).wrap())
        });

        if ToolButton::text(&self.text("studio-play"))
            .put_as_main(ui, &self.style, button)
            .clicked()
        {
            self.send(move |lab| *lab.get_mut() = ProgramRun::of(text));
        }

        let message = match &self.lab.get::<ProgramRun>().output.error {
            Some(error) => self.prose_in(14.0, &self.error_text(error), self.style.warm),
            None => self.prose_in(14.0, &self.text("studio-shared-note"), self.style.faint()),
        };
        let below = &mut region(ui, "note", column.with_min_y(button.bottom() + 20.0));
        below.vertical_centered(|ui| announce(&ui.label(message)));
    }
}
