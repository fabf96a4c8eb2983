import { createRandom, uniform, type Random } from '../../math/random';

/** What every sound is made with and sent to. */
export interface Studio {
  context: BaseAudioContext;
  /** Decoration draws from its own stream, never from the game's. */
  random: Random;
  /** Pink noise, which has the same power in every octave: a band of it keeps its loudness as it is swept. */
  noise: AudioBuffer;
  /** Straight to the ear. */
  dry: AudioNode;
  /** By way of the far shore. */
  echo: AudioNode;
  /** The gain of everything, ahead of the limiter. It starts at 0. */
  master: AudioParam;
}

const NOISE_SECONDS = 5.3;
/** At this RMS a band of the noise peaks near 1, as a tone does. */
const NOISE_RMS = 0.6;
/** Three low-passes, a decade apart, whose sum falls by about 3 dB an octave. In Hz. */
const PINK_CORNERS = [50, 500, 5000];

const ECHO_SECONDS = 1.8;
/** Seconds before the first of the echo comes back, and for it to fall by 1/e. */
const ECHO_GAP = 0.06;
const ECHO_DECAY = 0.32;
/** Hz: forest sends little treble back. */
const ECHO_CORNER = 1800;

/** The limiter leaves samples under the knee alone, and bends all up to `LIMITER_RANGE` in under the ceiling. */
const KNEE = 0.6;
const CEILING = 0.95;
const LIMITER_RANGE = 4;

export function createStudio(context: BaseAudioContext, seed: number): Studio {
  const random = createRandom(seed);
  const dry = new GainNode(context, { gain: 0 });
  const echo = new ConvolverNode(context, { buffer: shoreEcho(context, random) });
  echo.connect(dry);
  dry
    .connect(new GainNode(context, { gain: 1 / LIMITER_RANGE }))
    .connect(new WaveShaperNode(context, { curve: limiterCurve() }))
    .connect(context.destination);
  return { context, random, noise: pinkNoise(context, random), dry, echo, master: dry.gain };
}

/** Starts reading the noise at `time`, from anywhere in it. */
export function startNoise({ context, noise, random }: Studio, time = 0, playbackRate = 1): AudioBufferSourceNode {
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true, playbackRate });
  source.start(time, uniform(random, 0, noise.duration));
  return source;
}

function pinkNoise(context: BaseAudioContext, random: Random): AudioBuffer {
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, Math.round(NOISE_SECONDS * sampleRate), sampleRate);
  const pink = buffer.getChannelData(0);
  const white = new Float32Array(pink.length);
  for (let i = 0; i < white.length; i++) white[i] = uniform(random, -1, 1);

  for (const corner of PINK_CORNERS) {
    const share = smoothingShare(corner, sampleRate);
    const weight = 1 / Math.sqrt(corner);
    let level = 0;
    // The filter is run in on the buffer's end, so that the loop has no seam.
    for (let i = white.length - 2000; i < white.length; i++) level += share * (white[i] - level);
    for (let i = 0; i < white.length; i++) {
      level += share * (white[i] - level);
      pink[i] += weight * level;
    }
  }

  let power = 0;
  for (let i = 0; i < pink.length; i++) power += pink[i] ** 2 / pink.length;
  const gain = NOISE_RMS / Math.sqrt(power);
  for (let i = 0; i < pink.length; i++) pink[i] *= gain;
  return buffer;
}

/** Dull noise that swells and dies away, different for each ear. */
function shoreEcho(context: BaseAudioContext, random: Random): AudioBuffer {
  const { sampleRate } = context;
  const buffer = context.createBuffer(2, Math.round(ECHO_SECONDS * sampleRate), sampleRate);
  const share = smoothingShare(ECHO_CORNER, sampleRate);
  const fading = Math.exp(-1 / (ECHO_DECAY * sampleRate));
  for (const samples of [buffer.getChannelData(0), buffer.getChannelData(1)]) {
    let level = 0;
    let envelope = 1;
    for (let i = Math.round(ECHO_GAP * sampleRate); i < samples.length; i++) {
      level += share * (uniform(random, -1, 1) - level);
      envelope *= fading;
      samples[i] = level * envelope * (1 - envelope ** 4);
    }
  }
  return buffer;
}

/** The share of the gap that a one-pole low-pass closes with each sample. */
function smoothingShare(corner: number, sampleRate: number): number {
  return 1 - Math.exp((-2 * Math.PI * corner) / sampleRate);
}

function limiterCurve(): Float32Array {
  const half = 1024;
  return Float32Array.from({ length: 2 * half + 1 }, (_, index) => {
    const sample = LIMITER_RANGE * (index / half - 1);
    const over = Math.abs(sample) - KNEE;
    return over < 0 ? sample : Math.sign(sample) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)));
  });
}
