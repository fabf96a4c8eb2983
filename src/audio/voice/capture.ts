/** Runs on the audio thread, and hands the microphone's samples to the page a frame at a time. */

declare function registerProcessor(name: string, processor: unknown): void;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}

class Capture extends AudioWorkletProcessor {
  private readonly frame: Float32Array;
  private filled = 0;
  private isWanted = true;

  constructor({ processorOptions }: { processorOptions: { samples: number } }) {
    super();
    this.frame = new Float32Array(processorOptions.samples);
    // Any message ends it. An empty input is no sign of the end: it may run before the microphone is plugged in.
    this.port.onmessage = () => (this.isWanted = false);
  }

  process([channels]: Float32Array[][]): boolean {
    for (const sample of channels[0] ?? []) {
      this.frame[this.filled++] = sample;
      if (this.filled < this.frame.length) continue;
      this.port.postMessage(this.frame);
      this.filled = 0;
    }
    return this.isWanted;
  }
}

registerProcessor('capture', Capture);
