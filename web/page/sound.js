// Plays the sounds that the game makes.

/** @type {AudioContext | undefined} */
let audio;
let playing = 0;

function suspendIfSilent() {
  // A running context costs CPU even in silence.
  if (playing === 0) void audio?.suspend();
}

// A browser lets sound start only within a gesture, and the game answers a frame later.
for (const gesture of ["pointerup", "keydown", "click"]) {
  addEventListener(
    gesture,
    () => {
      if (audio) return;
      audio = new AudioContext();
      void audio.resume();
      setTimeout(suspendIfSilent, 1000);
    },
    true,
  );
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
export function play(samples, sampleRate) {
  if (!audio) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.onended = () => {
    playing -= 1;
    suspendIfSilent();
  };
  playing += 1;
  void audio.resume();
  source.start();
}
