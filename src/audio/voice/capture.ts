/** Runs on the audio thread, and hands the microphone's samples to the page a frame at a time. */

declare function registerProcessor(name: string, processor: unknown): void;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}

class Capture extends AudioWorkletProcessor {
  private readonly frame: Float32Array;
  private filled = 0;

  constructor({ processorOptions }: { processorOptions: { samples: number } }) {
    super();
    this.frame = new Float32Array(processorOptions.samples);
  }

  process([channels]: Float32Array[][]): boolean {
    for (const sample of channels[0] ?? []) {
      this.frame[this.filled++] = sample;
      if (this.filled < this.frame.length) continue;
      this.port.postMessage(this.frame);
      this.filled = 0;
    }
    // It ends once the microphone has been unplugged from it.
    return channels.length > 0;
  }
}

registerProcessor('capture', Capture);
