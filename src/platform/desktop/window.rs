//! The window's size, title and icon, and the files that are dropped on it.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{Monitor, PrimaryMonitor, PrimaryWindow, WindowCreated},
    winit::WINIT_WINDOWS,
};

use crate::{
    data_file::{MAX_WORK_BYTES, read_bytes},
    platform::PlatformMessage,
};

/// The size that the classic look was made for.
const SIZE: UVec2 = UVec2::new(1360, 850);
/// Room for a border, a title bar and a task bar. winit cannot say how much those really take.
const MARGIN: Vec2 = Vec2::new(32.0, 112.0);

pub fn window() -> Window {
    let name = Some("tictactoe".to_owned());
    Window { name, resolution: SIZE.into(), visible: false, ..default() }
}

pub fn set_title(window: &mut Window, title: &str) {
    title.clone_into(&mut window.title);
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (set_icon, fit_and_show.run_if(on_message::<WindowCreated>.and_then(run_once))),
    );
}

pub fn file_drop_plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_dropped_files);
}

fn read_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut messages: MessageWriter<PlatformMessage>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let bytes = read_bytes(path, MAX_WORK_BYTES).ok();
            messages.write(PlatformMessage::Opened { name, bytes });
        }
    }
}

/// Bevy knows no monitor until there is a window, so it starts hidden and is fitted here.
fn fit_and_show(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    monitors: Query<(Entity, &Monitor, Has<PrimaryMonitor>)>,
) {
    window.visible = true;
    // Wayland has no primary monitor, so there it must fit the lowest.
    let height =
        |monitor: &Monitor| (f64::from(monitor.physical_height) / monitor.scale_factor) as u32;
    let chosen =
        monitors.iter().min_by_key(|(_, monitor, is_primary)| (!is_primary, height(monitor)));
    let Some((entity, monitor, _)) = chosen else {
        return;
    };

    let room = monitor.physical_size().as_vec2() / window.scale_factor() - MARGIN;
    let size = window.size().min(room.max(Vec2::splat(320.0))).floor();
    if size != window.size().floor() {
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Entity(entity));
    }
}

/// Bevy has no setting for the icon, so this asks winit. Wayland and macOS take theirs from
/// elsewhere, and ignore it.
fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) -> Result {
    for WindowCreated { window } in created.read() {
        let image = image::load_from_memory(include_bytes!("../../../assets/art/icon-192.png"))?
            .into_rgba8();
        let icon = winit::window::Icon::from_rgba(image.to_vec(), image.width(), image.height())?;
        WINIT_WINDOWS.with_borrow(|windows| {
            windows.get_window(*window).map(|window| window.set_window_icon(Some(icon)))
        });
    }
    Ok(())
}
