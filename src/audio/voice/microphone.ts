/** The player's voice, from the microphone to frames of Opus. */
import captureUrl from './capture?worker&url';
import { OPUS } from './voices';

export type MicrophoneTrouble = 'insecure' | 'unsupported' | 'refused' | 'missing' | 'lost';

const BITS_A_SECOND = 24_000;
/** A frame whose RMS is under this is no speech. So many of them are still sent after one that is, for the ends of words. */
const QUIET = 0.004;
const TRAILING_FRAMES = 12;

export interface MicrophoneOwner {
  /** Asked for each frame. One that is not wanted is not even encoded. */
  isLive(): boolean;
  send(frame: Uint8Array): void;
  onTrouble(trouble: MicrophoneTrouble): void;
}

/** It holds the device from when it is made until `close`, or until it tells of a trouble. */
export class Microphone {
  /** The browser has given it. */
  isOpen = false;
  private readonly closing = new AbortController();
  private quietFrames = TRAILING_FRAMES;
  private frames = 0;

  constructor(
    context: () => AudioContext,
    private readonly frameSeconds: number,
    private readonly owner: MicrophoneOwner,
  ) {
    this.open(context).catch((error: unknown) => this.fail(troubleOf(error)));
  }

  close(): void {
    this.isOpen = false;
    this.closing.abort();
  }

  private async open(getContext: () => AudioContext): Promise<void> {
    const encoder = new AudioEncoder({ output: (chunk) => this.pass(chunk), error: () => this.fail('unsupported') });
    this.onClose(() => encoder.state === 'closed' || encoder.close());
    encoder.configure({ ...OPUS, bitrate: BITS_A_SECOND, opus: { frameDuration: 1e6 * this.frameSeconds } });

    const audio = { channelCount: 1, echoCancellation: true, noiseSuppression: true, autoGainControl: true };
    const stream = await navigator.mediaDevices.getUserMedia({ audio });
    for (const track of stream.getTracks()) {
      this.onClose(() => track.stop());
      track.addEventListener('ended', () => this.fail('lost'));
    }

    const context = getContext();
    await context.audioWorklet.addModule(captureUrl);
    this.closing.signal.throwIfAborted();
    const processorOptions = { samples: Math.round(this.frameSeconds * OPUS.sampleRate) };
    const mono = { channelCount: 1, channelCountMode: 'explicit', numberOfOutputs: 0 } as const;
    const capture = new AudioWorkletNode(context, 'capture', { ...mono, processorOptions });
    capture.port.onmessage = ({ data }: MessageEvent<Float32Array<ArrayBuffer>>) => this.encode(encoder, data);
    const source = context.createMediaStreamSource(stream);
    source.connect(capture);
    this.onClose(() => source.disconnect());
    this.onClose(() => capture.port.postMessage('end'));
    this.isOpen = true;
  }

  private encode(encoder: AudioEncoder, data: Float32Array<ArrayBuffer>): void {
    const power = data.reduce((sum, sample) => sum + sample * sample, 0) / data.length;
    this.quietFrames = power > QUIET * QUIET ? 0 : this.quietFrames + 1;
    if (!this.isOpen || !this.owner.isLive() || this.quietFrames > TRAILING_FRAMES) return;
    const timestamp = 1e6 * this.frameSeconds * this.frames++;
    const samples = new AudioData({ ...OPUS, format: 'f32-planar', numberOfFrames: data.length, timestamp, data });
    encoder.encode(samples);
    samples.close();
  }

  private pass(chunk: EncodedAudioChunk): void {
    const frame = new Uint8Array(chunk.byteLength);
    chunk.copyTo(frame);
    this.owner.send(frame);
  }

  /** At once, if it was closed while the browser was still asking. */
  private onClose(release: () => unknown): void {
    const { signal } = this.closing;
    if (signal.aborted) release();
    else signal.addEventListener('abort', release);
  }

  private fail(trouble: MicrophoneTrouble): void {
    if (this.closing.signal.aborted) return;
    this.close();
    this.owner.onTrouble(trouble);
  }
}

function troubleOf(error: unknown): MicrophoneTrouble {
  const { name } = error as Error;
  if (!isSecureContext) return 'insecure';
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'refused';
  return name === 'NotFoundError' || name === 'NotReadableError' ? 'missing' : 'unsupported';
}
