/** Runs in the page before the game does. The game knows nothing of it. */
import type { PageApi } from '../../../src/app/pageApi';
import { VrAngler } from './vrAngler';
import { Clock } from './clock';
import { GlMeter } from './glMeter';
import { Headset } from './headset';
import { muteSpeakers, paintNothing } from './unseen';

export interface Harness {
  clock: Clock;
  gl: GlMeter;
  headset: Headset;
  angler: VrAngler;
  paintNothing(): void;
  muteSpeakers(): void;
}

declare global {
  interface Window {
    harness: Harness;
    tightline: PageApi;
  }
}

const clock = new Clock();
const gl = new GlMeter();
const headset = new Headset(clock);
window.harness = { clock, gl, headset, angler: new VrAngler(clock, headset), paintNothing, muteSpeakers };
