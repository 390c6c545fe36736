// Every sound is synthesised, so there is nothing to download. Where a browser lacks audio or
// vibration, all of this does nothing.
import { createSubscriber } from 'svelte/reactivity';
import { recall, remember } from './storage';

/** A pitch that slides from `from` to `to` hertz. For noise, that is the centre of its band. */
type Note = [
  wave: OscillatorType | 'noise',
  startMs: number,
  lengthMs: number,
  volume: number,
  from: number,
  to?: number,
];

function tune(wave: OscillatorType, stepMs: number, volume: number, pitches: number[]): Note[] {
  return pitches.map((pitch, index) => {
    const rings = index === pitches.length - 1 ? 4 : 1.8;
    return [wave, index * stepMs, stepMs * rings, volume, pitch];
  });
}

// Phone speakers give next to nothing under 300 Hz, so every low note has harmonics or noise too.
const SOUNDS = {
  turn: tune('triangle', 110, 0.5, [659, 988]),
  draw: [['noise', 0, 150, 0.6, 900, 3800]],
  play: [
    ['noise', 0, 70, 0.8, 2200, 700],
    ['triangle', 0, 90, 0.45, 380, 150],
  ],
  stop: [
    ['noise', 0, 220, 1, 1400, 200],
    ['sine', 0, 260, 0.7, 170, 45],
    ['square', 0, 130, 0.18, 220, 110],
  ],
  mirror: [['sine', 0, 160, 0.35, 500, 1900], ...tune('sine', 60, 0.2, [1568, 2093, 2637, 3136])],
  shuffle: Array.from({ length: 9 }, (_, i): Note => ['noise', i * 48, 60, 0.6, 1500 + i * 220]),
  steal: [
    ['sine', 0, 110, 0.4, 700, 400],
    ['sine', 100, 200, 0.4, 400, 1600],
  ],
  fatto: [
    ['noise', 0, 700, 0.9, 1800, 120],
    ['sawtooth', 0, 1100, 0.3, 440, 70],
    ['sawtooth', 0, 1100, 0.3, 466, 78],
    ['sine', 0, 600, 0.6, 120, 40],
  ],
  saved: tune('triangle', 80, 0.45, [523, 659, 784, 1047]),
  out: [
    ['sawtooth', 0, 420, 0.25, 311, 294],
    ['sawtooth', 300, 420, 0.25, 294, 277],
    ['sawtooth', 600, 420, 0.25, 277, 262],
    ['sawtooth', 900, 1100, 0.28, 262, 208],
  ],
  tick: [['triangle', 0, 50, 0.35, 1300, 900]],
  win: [
    ...tune('square', 130, 0.12, [523, 523, 523, 698, 880, 784, 1047]),
    ...tune('triangle', 130, 0.35, [262, 330, 392, 440, 523, 587, 659]),
  ],
  siren: [440, 587, 440, 587, 440, 587].map((pitch, i): Note => [
    'square',
    i * 280,
    520,
    0.16,
    pitch,
  ]),
  hoot: [
    ['sine', 0, 130, 0.4, 440, 400],
    ['sine', 190, 320, 0.4, 420, 330],
  ],
  reaction: [['sine', 0, 110, 0.35, 420, 1100]],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

const VIBRATIONS: Partial<Record<Sound, number[]>> = {
  turn: [60, 60, 60],
  stop: [50],
  fatto: [250, 70, 120],
  out: [350],
  win: [70, 50, 70, 50, 200],
};

const MASTER_VOLUME = 0.45;

let audio: AudioContext | undefined;
let hiss: AudioBuffer | undefined;
let muted = recall<boolean>('muted', false);
let announce: (() => void) | undefined;
const watch = createSubscriber((update) => void (announce = update));

/** Whether sound and vibration are off. Reading it is reactive. */
export function isMuted(): boolean {
  watch();
  return muted;
}

/** Whether the browser is still waiting for a tap before it plays sound. Reading it is reactive. */
export function isSoundLocked(): boolean {
  watch();
  return audio?.state !== 'running';
}

export function setMuted(value: boolean): void {
  muted = value;
  remember('muted', value);
  announce?.();
}

/** Browsers allow sound only after a tap or a key, and again after a phone has slept. */
export function unlockSoundOnFirstTap(): void {
  for (const type of ['pointerup', 'touchend', 'keydown']) {
    addEventListener(type, unlock, { capture: true, passive: true });
  }
}

function unlock(): void {
  try {
    audio ??= new AudioContext();
    audio.onstatechange = () => announce?.();
    announce?.();
    if (audio.state !== 'running') audio.resume().catch(() => undefined);
  } catch {
    // No audio on this device: the game is silent.
  }
}

export function playSound(sound: Sound, delayMs = 0): void {
  if (muted) return;
  const pattern = VIBRATIONS[sound];
  // Chromium logs an error for a vibration before the first tap.
  if (pattern && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.([0, delayMs, ...pattern]);
  }
  // A suspended context would keep the notes and play them all at once on the next tap.
  if (audio?.state !== 'running') return;
  for (const note of SOUNDS[sound]) playNote(audio, note, delayMs);
}

/** Says `text` aloud, with a voice of this device only: the others send it to an outside host. */
export function speak(text: string, language: string): void {
  if (muted || !('speechSynthesis' in window)) return;
  const voice = speechSynthesis
    .getVoices()
    .find(({ lang, localService }) => localService && lang.startsWith(language));
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice }));
}

function playNote(context: AudioContext, note: Note, delayMs: number): void {
  const [wave, startMs, lengthMs, volume, from, to = from] = note;
  const start = context.currentTime + (delayMs + startMs) / 1000;
  const end = start + lengthMs / 1000;

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume * MASTER_VOLUME, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.004, end);

  const pitched =
    wave === 'noise'
      ? new BiquadFilterNode(context, { type: 'bandpass' })
      : new OscillatorNode(context, { type: wave });
  pitched.frequency.setValueAtTime(from, start);
  pitched.frequency.exponentialRampToValueAtTime(to, end);
  pitched.connect(envelope).connect(context.destination);

  const source = pitched instanceof OscillatorNode ? pitched : noiseInto(pitched);
  source.start(start);
  source.stop(end);
}

function noiseInto(filter: AudioNode): AudioScheduledSourceNode {
  const { context } = filter;
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
  source.connect(filter);
  return source;
}
