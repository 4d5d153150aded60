//! Adding the lab to an app.

use std::{
    io::{self, Read},
    sync::Mutex,
    time::Duration,
};

use bevy::{
    log::{tracing, tracing_subscriber},
    prelude::*,
};
use ecs_lab::EcsLabPlugin;

use crate::harness;

/// What is logged as `app` gets the lab and is made ready to run.
fn log_of(mut app: App) -> String {
    let (mut reader, writer) = io::pipe().unwrap();
    let subscriber = tracing_subscriber::fmt().with_writer(Mutex::new(writer)).finish();
    tracing::subscriber::with_default(subscriber, || {
        app.add_plugins(EcsLabPlugin::default()).finish();
    });
    let mut log = String::new();
    reader.read_to_string(&mut log).unwrap();
    log
}

#[test]
fn an_app_without_egui_is_warned() {
    assert!(log_of(App::new()).contains("has no `bevy_egui::EguiPlugin`"));
    assert!(!log_of(harness::app(Duration::ZERO)).contains("ECS lab"));
}
