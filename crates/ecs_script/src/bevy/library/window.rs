//! Stand-ins for the window and the camera, so that a program's `main` can set them up as usual.

use crate::{
    library::{Data, Native, Section, methods},
    run::{Evaluated, Value},
};

const WINDOW: &str = "
    #[prelude] #[derive(Component, ProgramOnly, Clone, Debug, Default)]
    struct Window {
        title: String, resolution: WindowResolution, _cursor: Option<Vec2>, resizable: bool,
        focused: bool, visible: bool, decorations: bool, prevent_default_event_handling: bool,
        fit_canvas_to_parent: bool, canvas: Option<String>, present_mode: PresentMode,
        position: WindowPosition,
    }

    #[derive(ProgramOnly, Clone, Copy, Debug, PartialEq, Eq)]
    enum PresentMode { Fifo, AutoVsync, AutoNoVsync, FifoRelaxed, Immediate, Mailbox }

    #[prelude] #[derive(ProgramOnly, Clone, Copy, Debug, PartialEq)]
    enum WindowPosition { Automatic, Centered(MonitorSelection), At(IVec2) }

    #[prelude] #[derive(ProgramOnly, Clone, Copy, Debug, PartialEq, Eq)]
    enum MonitorSelection { Current, Primary, Index(usize) }

    #[derive(ProgramOnly, Clone, Debug, Default, PartialEq)]
    struct WindowResolution { _width: u32, _height: u32 }

    #[derive(Component, ProgramOnly, Clone, Copy, Debug, Default)]
    struct PrimaryWindow;

    #[prelude] #[derive(Plugin, ProgramOnly, Default)]
    struct WindowPlugin { primary_window: Option<Window>, close_when_requested: bool }
";

const TOUCH: &str =
    "#[prelude] #[opaque] #[derive(Resource, ProgramOnly, Default)] struct Touches;";

const CAMERA: &str = "#[prelude] #[derive(Component, Clone, Default)] struct Camera2d;";

const DEFAULT_SIZE: (u32, u32) = (1280, 720);
/// This is the position of the field `_cursor` in a `Window`.
const CURSOR: usize = 2;

pub fn default_window() -> Value {
    Value::tuple([
        Value::string("App"),
        DEFAULT_SIZE.to_value(),
        Value::NONE,
        Value::Bool(true),
        Value::Bool(true),
        Value::Bool(true),
        Value::Bool(true),
        Value::Bool(true),
        Value::Bool(false),
        Value::NONE,
        Value::UNIT,
        Value::UNIT,
    ])
}

/// Returns a copy of a `Window` whose pointer is at `position`, unless it is there already.
#[cfg(feature = "egui")]
pub fn with_cursor(window: &Value, position: Option<bevy::math::Vec2>) -> Option<Value> {
    let mut fields = window.fields().ok()?.to_vec();
    let old = std::mem::replace(fields.get_mut(CURSOR)?, position.to_value());
    (old != fields[CURSOR]).then(|| Value::tuple(fields))
}

fn side(resolution: &Value, index: usize) -> Evaluated<f32> {
    Ok(u32::from_value(resolution.item(index)?)? as f32)
}

const FUNCTIONS: &[Native] = methods! { machine;
    fn Window::default() -> Window { default_window() }
    fn WindowPlugin::default() -> WindowPlugin { (Some(default_window()), true) }
    fn WindowResolution::default() -> WindowResolution { DEFAULT_SIZE }
    /// Asks for a size. The workbench's own screen keeps the size that it has.
    fn WindowResolution::new(width: u32, height: u32) -> WindowResolution { (width, height) }
    fn WindowResolution::from(size: (u32, u32)) -> WindowResolution { size }
    fn WindowResolution::from(size: [u32; 2]) -> WindowResolution { Value::tuple(size.fields()?.to_vec()) }
    fn WindowResolution::from(size: UVec2) -> WindowResolution { size }
    /// Does nothing, because a program is drawn at the scale of the screen around it.
    fn with_scale_factor_override(this: WindowResolution, scale: f32) -> WindowResolution { this }
    /// Asks for a size. The workbench's own screen keeps the size that it has.
    fn set(this: &mut WindowResolution, width: f32, height: f32) {
        let size = (f32::from_value(&width)? as u32, f32::from_value(&height)? as u32);
        machine.write(&this, size.to_value())?;
    }
    fn width(this: &WindowResolution) -> f32 { side(&this, 0)? }
    fn height(this: &WindowResolution) -> f32 { side(&this, 1)? }
    /// Returns the width that the program has asked for.
    fn width(this: &Window) -> f32 { side(this.item(1)?, 0)? }
    /// Returns the height that the program has asked for.
    fn height(this: &Window) -> f32 { side(this.item(1)?, 1)? }
    fn size(this: &Window) -> Vec2 { (side(this.item(1)?, 0)?, side(this.item(1)?, 1)?) }
    /// Is always false, because a program is given a finger's touch as the left mouse button.
    fn any_just_pressed(this: &Touches) -> bool { false }
    fn scale_factor(this: &Window) -> f32 { 1.0_f32 }
    /// Returns where the pointer is, from the top left corner.
    fn cursor_position(this: &Window) -> Option<Vec2> { this.item(CURSOR)?.clone() }
};

pub const SECTION: Section = Section {
    title: "The window and the camera",
    crate_name: "bevy",
    types: &[("window", WINDOW), ("camera", CAMERA), ("input::touch", TOUCH)],
    functions: &[FUNCTIONS],
    formats: &[],
};
