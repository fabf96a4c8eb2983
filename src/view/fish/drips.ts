import { stationsOf, type Body } from '../../content/species/look';
import { pose, toWorld } from '../../math/pose';
import { lerp, ramp } from '../../math/scalar';
import { rotate } from '../../math/quat';
import { set, UP, vec3 } from '../../math/vec3';
import { spineFrame } from '../../sim/angler/landing/spine';
import type { AnglerPose } from '../../sim/angler/pose';
import { happened } from '../../sim/events';
import type { FishPose } from '../../sim/world/fish';
import { Drops, HANG_SECONDS } from '../drops';
import type { Specks } from '../specks';
import type { Stage } from '../view';

const DROPS = 28;
/** From when a drop starts to swell until it is gone. */
const LIFE_SECONDS = 0.85;
/** Over this many seconds in the air, the share of the drops that still form falls to this. */
const DRYING = { seconds: 14, share: 0.25 };
/** The stretch of the belly that drips, in shares of the fish's length. */
const BELLY = [0.12, 0.84] as const;

const frame = pose();
const point = vec3();

/** The water that runs off a landed fish. Each drop forms under the belly, and its shader lets it fall. */
export class Drips {
  private readonly drops: Float32Array;
  /** For each: where on the belly it forms, its place in the round of drops, and its size. */
  private readonly seeds: number[][];
  private readonly specks: Specks;
  private wetSeconds = 0;

  constructor(stage: Stage) {
    ({ values: this.drops, seeds: this.seeds, specks: this.specks } = new Drops(stage, 'drips'));
  }

  update(angler: AnglerPose, dt: number): void {
    const fish = angler.phase === 'landed' ? angler.fish : null;
    const isFresh = this.wetSeconds === 0;
    if (!fish || fish.position.y < 0) {
      this.wetSeconds = 0;
      this.specks.showFirst(0);
      return;
    }
    this.wetSeconds += dt;
    // A kick shakes off every drop that hangs.
    const isShaken = happened(angler.events, 'kick');
    for (let i = 0; i < DROPS; i++) {
      let age = isFresh ? LIFE_SECONDS * this.seeds[i][1] - HANG_SECONDS : this.drops[4 * i + 3] + dt;
      if (age > LIFE_SECONDS - HANG_SECONDS) age -= LIFE_SECONDS;
      if (isFresh || age < 0) this.hang(i, fish, angler);
      this.drops[4 * i + 3] = isShaken ? Math.max(age, 0) : age;
    }
    this.specks.showFirst(Math.round(DROPS * lerp(1, DRYING.share, ramp(0, DRYING.seconds, this.wetSeconds))));
  }

  dispose(): void {
    this.specks.dispose();
  }

  private hang(drop: number, fish: FishPose, { lie }: AnglerPose): void {
    const along = lerp(...BELLY, this.seeds[drop][0]);
    const { body } = fish.species.look;
    const isUpright = rotate(point, spineFrame(frame, fish, lie, along).rotation, UP).y >= 0;
    const lowest = edgeAt(body, isUpright ? body.belly : body.back, 100 * along);
    toWorld(point, frame, set(point, 0, (fish.length * lowest) / 100, 0));
    this.drops[4 * drop] = point.x;
    this.drops[4 * drop + 1] = point.y;
    this.drops[4 * drop + 2] = point.z;
  }
}

/** Straight between the stations, as the model's facets nearly are. */
function edgeAt(body: Body, edge: readonly number[], x: number): number {
  const stations = stationsOf(body);
  let i = 1;
  while (i < stations.length - 1 && x / body.end > stations[i]) i++;
  return lerp(edge[i - 1], edge[i], ramp(stations[i - 1], stations[i], x / body.end));
}
