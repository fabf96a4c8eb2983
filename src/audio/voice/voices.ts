/** Other players' voices, each from their own head. They are heard in a pause too, so they have a context of their own. */
import type { Pose } from '../../math/pose';
import { ramp, square } from '../../math/scalar';
import { copy, type Vec3 } from '../../math/vec3';
import type { Params } from '../../params/table';
import { Source, type Acoustics } from '../synth/source';
import { Dial } from '../synth/voices';

export const OPUS = { codec: 'opus', sampleRate: 48_000, numberOfChannels: 1 } as const;

/** The far end of a spot is nearly 40 m from the near one, and must still be understood. */
const SPEECH: Acoustics = { panningModel: 'HRTF', refDistance: 12, echo: 0 };
const FULL_GAIN = 1.6;
/** Seconds: a burst of speech starts this late, so that uneven frames leave no gaps, and what would be later than the second is dropped. */
const BUFFER = { start: 0.08, most: 0.45 };
/** Seconds for which someone still counts as speaking. */
const PAUSE = 0.3;
/** The RMS at which a mouth begins to open, and is wide open. */
const MOUTH = [0.01, 0.16] as const;

export class Voices {
  readonly context = new AudioContext({ sampleRate: OPUS.sampleRate });
  private readonly output = new GainNode(this.context, { gain: 0 });
  private readonly volume = new Dial(this.context, this.output.gain);
  private readonly speakers: (Speaker | undefined)[] = [];

  constructor() {
    // Several may shout at once.
    const limiter = new DynamicsCompressorNode(this.context, { threshold: -6, knee: 4, ratio: 12 });
    this.output.connect(limiter).connect(this.context.destination);
    // Safari starts a context only in a gesture, and a headset stops one as it sleeps.
    for (const type of ['click', 'keydown', 'pointerup']) window.addEventListener(type, () => this.wake(), true);
  }

  speaker(seat: number): Speaker | undefined {
    return this.speakers[seat];
  }

  hear(seat: number, frame: Uint8Array): void {
    if (this.context.state !== 'running') return this.wake();
    (this.speakers[seat] ??= new Speaker(this.context, this.output)).hear(frame);
  }

  setVolume(params: Params): void {
    this.volume.set(params['sound.muted'] ? 0 : FULL_GAIN * square(params['sound.volume']));
  }

  private wake(): void {
    if (this.context.state !== 'running') this.context.resume().catch(() => {});
  }
}

export class Speaker {
  private readonly source: Source;
  private readonly meter: AnalyserNode;
  private readonly recent = new Float32Array(512);
  private decoder: AudioDecoder | null = null;
  /** On the context's clock. */
  private endsAt = -Infinity;

  constructor(
    private readonly context: AudioContext,
    output: AudioNode,
  ) {
    this.source = new Source({ context, dry: output, echo: output }, SPEECH);
    this.meter = new AnalyserNode(context, { fftSize: this.recent.length });
    this.meter.connect(this.source.input);
  }

  get isSpeaking(): boolean {
    return this.context.currentTime < this.endsAt + PAUSE;
  }

  /** Bytes that are no Opus close a decoder, and the next frame has a new one. */
  hear(frame: Uint8Array): void {
    if (this.decoder?.state !== 'configured') {
      this.decoder = new AudioDecoder({ output: (samples) => this.play(samples), error() {} });
      this.decoder.configure(OPUS);
    }
    this.decoder.decode(new EncodedAudioChunk({ type: 'key', timestamp: 0, data: frame }));
  }

  /** Puts the voice at `mouth`, for a listener's head. */
  place(mouth: Vec3, listener: Pose): void {
    copy(this.source.position, mouth);
    this.source.hearFrom(listener);
  }

  /** How far the mouth is open, from 0 to 1. */
  measureMouth(): number {
    const { recent } = this;
    if (!this.isSpeaking) return 0;
    this.meter.getFloatTimeDomainData(recent);
    let power = 0;
    for (let i = 0; i < recent.length; i++) power += square(recent[i]) / recent.length;
    return ramp(...MOUTH, Math.sqrt(power));
  }

  private play(samples: AudioData): void {
    const { context } = this;
    const buffer = context.createBuffer(1, samples.numberOfFrames, samples.sampleRate);
    samples.copyTo(buffer.getChannelData(0), { planeIndex: 0, format: 'f32-planar' });
    samples.close();
    const now = context.currentTime;
    if (this.endsAt > now + BUFFER.most) return;
    const start = this.endsAt > now ? this.endsAt : now + BUFFER.start;
    const player = new AudioBufferSourceNode(context, { buffer });
    player.connect(this.meter);
    player.start(start);
    this.endsAt = start + buffer.duration;
  }
}
