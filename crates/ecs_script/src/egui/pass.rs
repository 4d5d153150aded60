//! Runs a pass of egui, and gives a script the context as bevy_egui does.

use std::mem;

use bevy::prelude::Resource;
use egui::{Context, FullOutput, Id, IdMap, LayerId, RawInput, Rect};

use super::safe::MAX_FONT_SIZE;
use crate::{
    diagnostics::ErrorKind,
    library::{Data, ErrorValue, Section, methods, structs},
    run::{ChangeFlags, Evaluated, Machine, Value},
};

/// egui remembers every window and widget that it has ever seen, and a script may invent new ids in
/// every frame. Beyond these counts it is made to forget.
const MAX_REMEMBERED_LAYERS: usize = 2_000;
const MAX_REMEMBERED_STATES: usize = 50_000;
const MAX_ATLAS_SIDE: usize = 4096;

/// The resource behind a script's `EguiContexts` parameter.
#[derive(Resource, Clone, Default)]
pub struct EguiContexts {
    pub context: Option<Context>,
}

structs!(EguiContexts { context });

/// What a program has drawn in one frame.
pub struct Pass {
    /// egui insists that its `textures_delta` is applied or cleared before it is dropped.
    pub output: FullOutput,
    /// The script's buttons, check boxes and radio buttons, in the order drawn.
    pub controls: Vec<Control>,
}

/// A widget that a pointer can click.
#[derive(Clone, Debug)]
pub struct Control {
    /// The text on it.
    pub label: String,
    /// Where it is on the program's screen.
    pub rect: Rect,
    /// Whether it is a button, and not a check box or a radio button.
    pub is_button: bool,
}

/// What the bindings note during a pass. It is kept in egui's own memory.
#[derive(Clone, Default)]
pub(super) struct PassState {
    is_running: bool,
    pub controls: Vec<Control>,
    pub panel_layers: IdMap<LayerId>,
}

pub(super) fn with_state<R>(context: &Context, work: impl FnOnce(&mut PassState) -> R) -> R {
    context.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}

/// Runs one frame of egui. `draw` is called again if egui needs a second pass to measure something.
pub fn run_pass(context: &Context, mut input: RawInput, mut draw: impl FnMut()) -> Pass {
    fit_glyphs_in_atlas(context, &mut input);
    context.memory_mut(|memory| {
        if memory.layer_ids().len() > MAX_REMEMBERED_LAYERS {
            memory.reset_areas();
        }
        if memory.data.len() > MAX_REMEMBERED_STATES {
            memory.data.clear();
        }
    });
    let mut controls = Vec::new();
    let output = context.run_ui(input, |_| {
        with_state(context, |state| state.is_running = true);
        draw();
        controls = with_state(context, mem::take).controls;
    });
    Pass { output, controls }
}

/// Limits the font atlas, and the screen's density so that the widest glyph fits in that atlas.
fn fit_glyphs_in_atlas(context: &Context, input: &mut RawInput) {
    let side =
        input.max_texture_side.unwrap_or_else(|| context.input(|input| input.max_texture_side));
    let side = side.min(MAX_ATLAS_SIDE);
    input.max_texture_side = Some(side);
    let max_density = side as f32 / (2.0 * MAX_FONT_SIZE);
    for viewport in input.viewports.values_mut() {
        viewport.native_pixels_per_point =
            viewport.native_pixels_per_point.map(|density| density.min(max_density));
    }
}

/// Pays for something that egui can do only during a pass.
pub(super) fn pay_to_draw(machine: &mut Machine, context: &Context, steps: usize) -> Evaluated<()> {
    if !with_state(context, |state| state.is_running) {
        return Err(ErrorKind::OutsideEguiPass.into());
    }
    machine.spend(steps)
}

/// Returns the context in an `EguiContexts`, which may be behind pointers, or bevy_egui's error.
fn primary_context(machine: &mut Machine, mut contexts: Value) -> Evaluated<Result<Value, Value>> {
    while let Value::Pointer(_) = contexts {
        contexts = machine.read(&contexts)?;
    }
    machine.memory.allocate(8)?;
    Ok(contexts.item(0)?.as_option()?.ok_or_else(|| {
        let query = "bevy_egui::EguiContextsPrimaryQuery";
        let debug = format!("NoEntities({query:?})");
        ErrorValue { debug, display: format!("No entities fit the query {query}") }.to_value()
    }))
}

const CONDITIONS: &str = "
    fn egui_wants_any_keyboard_input(contexts: EguiContexts) -> bool {
        contexts.ctx().is_ok_and(|context| context.egui_wants_keyboard_input())
    }

    fn egui_wants_any_pointer_input(contexts: EguiContexts) -> bool {
        contexts.ctx().is_ok_and(|context| context.is_pointer_over_egui() || context.egui_wants_pointer_input())
    }
";

pub(super) const SECTION: Section = Section {
    title: "bevy_egui",
    crate_name: "bevy_egui",
    types: &[
        (
            "",
            "#[prelude] #[opaque] #[derive(SystemParam, ProgramOnly)] struct EguiContexts;
        #[prelude] #[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
        struct EguiPrimaryContextPass;
        #[prelude] #[derive(Plugin, Default)] struct EguiPlugin;
        #[prelude] #[derive(Component, ProgramOnly, Clone)] struct PrimaryEguiContext;
        #[derive(SystemSet, ProgramOnly, Clone, Debug, PartialEq, Eq, Hash)]
        enum EguiStartupSet { InitContexts }",
        ),
        ("input", CONDITIONS),
    ],
    functions: &[methods! { machine;
        /// Gives the context that windows are shown in.
        fn ctx_mut(this: &mut EguiContexts) -> Result<&mut egui::Context, bevy::QuerySingleError> {
            let context = primary_context(machine, this)?;
            context.map(|context| machine.memory.add_cell(context, ChangeFlags::default()))
        }
        fn ctx(this: &EguiContexts) -> Result<&egui::Context, bevy::QuerySingleError> {
            primary_context(machine, this)?
        }
    }],
    formats: &[],
};
