// The table's sounds, synthesised: filtered noise for card on felt, and soft bells.

const VOLUME = 0.5;
const SILENT = 0.0001; // An exponential fade cannot reach zero.
let audio, noise;

// A gain that swells to `level` and dies away, wired to the speakers.
function envelope(source, delay, length, level, attack) {
  const start = audio.currentTime + delay;
  const node = new GainNode(audio, { gain: 0 });
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(level * VOLUME, start + attack);
  node.gain.exponentialRampToValueAtTime(SILENT, start + length);
  node.connect(audio.destination);
  source.start(start);
  source.stop(start + length);
  return node;
}

// The pitch wanders, so that no two cards sound alike.
function brush(hertz, length, level, delay = 0, attack = 0.004) {
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const frequency = hertz * (0.9 + Math.random() / 5);
  source
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency }))
    .connect(envelope(source, delay, length, level, attack));
}

function tone(frequency, length, level, delay = 0) {
  const source = new OscillatorNode(audio, { frequency });
  source.connect(envelope(source, delay, length, level, 0.006));
}

// Notes are semitones from the A at 440 Hz. The overtone carries low ones on a phone's speaker.
function bells(notes, gap, length) {
  notes.forEach((note, i) => {
    const hertz = 440 * 2 ** (note / 12);
    tone(hertz, length, 0.14, i * gap);
    tone(hertz * 3, length / 2, 0.03, i * gap);
  });
}

const SOUNDS = {
  deal() {
    for (let i = 0; i < 9; i++) brush(2400, 0.09, 0.3, i * 0.06);
  },
  select: () => brush(3200, 0.05, 0.25),
  pass: () => brush(1800, 0.5, 0.22, 0, 0.12),
  card() {
    brush(1500, 0.11, 0.55);
    tone(150, 0.08, 0.14);
  },
  gather: () => brush(1000, 0.4, 0.26, 0, 0.09),
  refuse: () => bells([-10, -12], 0.09, 0.18),
  turn: () => bells([7, 14], 0.1, 0.6),
  hearts: () => bells([15, 10], 0.11, 0.9),
  queen: () => bells([-9, -15, -12], 0.13, 1.4),
  moon: () => bells([-2, 3, 5, 10, 15, 17, 22], 0.11, 1.8),
  win: () => bells([3, 7, 10, 15], 0.14, 1.6),
  lose: () => bells([3, -2, -5], 0.24, 1.3),
};

export function play(name) {
  // Browsers warn about audio that starts before the player has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  try {
    if (!audio) {
      audio = new AudioContext();
      noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
      noise.getChannelData(0).forEach((_, i, samples) => (samples[i] = Math.random() * 2 - 1));
    }
    if (audio.state !== "running") audio.resume().catch(() => {});
    SOUNDS[name]();
  } catch {
    // A device without sound still plays cards.
  }
}
