/** Sounds that run all the time, and that each frame only turns up, down or to another pitch. */
import { uniform } from '../../math/random';
import { startNoise, type Studio } from './studio';

/** Smaller changes than these shares are not passed on: a sixth of a semitone, and 0.4 dB. */
const NOTICEABLE = { pitch: 0.01, level: 0.05 };
/** Anything less is taken as 0. As a level it is −80 dB. */
const NEGLIGIBLE = 1e-4;
/** The time constant, in seconds, that joins one frame's value to the next without a step. */
const GLIDE = 0.015;
/** Seconds of silence. */
const UNPLUG_AFTER = 1;
const FRAMES_PER_LOOK = 16;

/** No two teeth of a ratchet are quite alike: noise, read this slowly, detunes it by about so many cents. */
const WANDER_SPEED = 0.02;
const WANDER_CENTS = 90;

/** An audio parameter that follows a value from frame to frame. A steady value costs nothing. */
export class Dial {
  private wanted = 0;
  private target: number;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly param: AudioParam,
    private readonly noticeable = NOTICEABLE.pitch,
  ) {
    this.target = param.value;
  }

  /** This and `Voice.set` are short enough always to be inlined, and hand the number on in a field: see math/boxing.ts. */
  set(value: number): void {
    this.wanted = value;
    this.follow();
  }

  private follow(): void {
    const target = this.wanted > NEGLIGIBLE ? this.wanted : 0;
    if (Math.abs(target - this.target) <= this.noticeable * this.target) return;
    this.target = target;
    this.param.setTargetAtTime(target, this.context.currentTime, GLIDE);
  }
}

/** While it is silent a voice is unplugged, and the browser does not compute it. */
export class Voice {
  private readonly output: GainNode;
  private readonly level: Dial;
  private readonly pitch: Dial;
  private wantedLevel = 0;
  private wantedHz = 0;
  private state: 'unplugged' | 'sounding' | 'fading' = 'unplugged';
  /** On the context's clock. */
  private silentSince = 0;
  private fadingFrames = 0;

  constructor(
    source: AudioNode,
    pitch: AudioParam,
    private readonly into: AudioNode,
  ) {
    const { context } = source;
    this.output = new GainNode(context, { gain: 0 });
    source.connect(this.output);
    pitch.automationRate = 'k-rate';
    this.level = new Dial(context, this.output.gain, NOTICEABLE.level);
    this.pitch = new Dial(context, pitch);
  }

  /** `level` is roughly the peak, as a share of full scale. */
  set(level: number, hz: number): void {
    this.wantedLevel = level;
    this.wantedHz = hz;
    this.follow();
  }

  private follow(): void {
    this.level.set(this.wantedLevel);
    if (this.wantedLevel > NEGLIGIBLE) {
      if (this.state === 'unplugged') this.output.connect(this.into);
      this.state = 'sounding';
      this.pitch.set(this.wantedHz);
    } else if (this.state !== 'unplugged') {
      this.fade();
    }
  }

  /** Asking for the time costs a call to the browser, so a fading voice does so only now and then. */
  private fade(): void {
    if (this.state === 'fading' && ++this.fadingFrames % FRAMES_PER_LOOK !== 0) return;
    const now = this.into.context.currentTime;
    if (this.state === 'sounding') this.silentSince = now;
    this.state = now - this.silentSince > UNPLUG_AFTER ? 'unplugged' : 'fading';
    if (this.state === 'unplugged') this.output.disconnect();
  }
}

/** A band of noise, `hz / q` wide. The noise is read twice at unrelated speeds, so the sum never comes round again. */
export function noiseVoice(studio: Studio, q: number, into: AudioNode): Voice {
  const { context, random } = studio;
  const band = new BiquadFilterNode(context, { type: 'bandpass', Q: q });
  startNoise(studio, 0, uniform(random, 0.7, 0.85)).connect(band);
  startNoise(studio, 0, uniform(random, 0.85, 1)).connect(band);
  return new Voice(band.connect(new GainNode(context, { gain: Math.sqrt(q / 2) })), band.frequency, into);
}

/** A tone with these strengths of its first few harmonics. */
export function toneVoice({ context }: Studio, harmonics: number[], into: AudioNode): Voice {
  const periodicWave = new PeriodicWave(context, { imag: [0, ...harmonics] });
  const oscillator = new OscillatorNode(context, { type: 'custom', periodicWave });
  oscillator.start();
  return new Voice(oscillator, oscillator.frequency, into);
}

/** One of the ways in which a struck thing rings. */
export interface Mode {
  hz: number;
  q: number;
  level: number;
}

/**
 * A pawl on a toothed wheel, whose pitch is its clicks a second. Each drop of a sawtooth strikes the modes once, so
 * it passes from single ticks to a scream with nothing to schedule. List the lowest mode first.
 */
export function ratchetVoice(studio: Studio, modes: readonly Mode[], into: AudioNode): Voice {
  const { context } = studio;
  const teeth = new OscillatorNode(context, { type: 'sawtooth', frequency: 0 });
  startNoise(studio, 0, WANDER_SPEED)
    .connect(new GainNode(context, { gain: WANDER_CENTS }))
    .connect(teeth.detune);
  teeth.detune.automationRate = 'k-rate';
  // The sawtooth's own bass leaks past the modes, and would make a buzzer of it.
  const sum = new BiquadFilterNode(context, { type: 'highpass', frequency: 0.7 * modes[0].hz });
  for (const { hz, q, level } of modes) {
    // A step of 2 sets a band-pass ringing at 2 / q.
    teeth
      .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: hz, Q: q }))
      .connect(new GainNode(context, { gain: (level * q) / 2 }))
      .connect(sum);
  }
  teeth.start();
  return new Voice(sum, teeth.frequency, into);
}

/** Makes what passes through it throb. */
export class Throb {
  readonly input: AudioNode;
  /** Beats a second. */
  readonly rate: Dial;

  /** At a `depth` of 1 the sound is cut right off between beats. */
  constructor({ context }: Studio, depth: number, into: AudioNode) {
    const gain = new GainNode(context, { gain: 1 - depth / 2 });
    const beat = new OscillatorNode(context, { frequency: 0 });
    beat.frequency.automationRate = 'k-rate';
    beat.connect(new GainNode(context, { gain: depth / 2 })).connect(gain.gain);
    beat.start();
    gain.connect(into);
    this.input = gain;
    this.rate = new Dial(context, beat.frequency);
  }
}
