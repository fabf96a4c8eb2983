import type { Device } from './device';

/** Play on a flat screen. */
export function createScreenDevice(_canvas: HTMLCanvasElement): Device {
  return { read() {} };
}
