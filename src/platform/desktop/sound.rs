//! Sound, behind the `sound` feature because on Linux it needs ALSA's headers to build.

pub const HAS_SOUND: bool = cfg!(feature = "sound");

/// Plays `samples` and returns at once. With no sound device there is silence.
#[cfg(feature = "sound")]
pub fn play(samples: Vec<f32>) {
    use std::{num::NonZero, thread, time::Duration};

    let rate = crate::platform::SAMPLE_RATE;
    let length = Duration::from_secs_f32(samples.len() as f32 / rate.get() as f32 + 0.2);
    // The device is open only while a sound lasts. An open one costs CPU even in silence.
    thread::spawn(move || {
        if let Ok(mut device) = rodio::DeviceSinkBuilder::open_default_sink() {
            device.log_on_drop(false);
            let mono = NonZero::<u16>::MIN;
            device.mixer().add(rodio::buffer::SamplesBuffer::new(mono, rate, samples));
            thread::sleep(length);
        }
    });
}

#[cfg(not(feature = "sound"))]
pub fn play(_: Vec<f32>) {}
