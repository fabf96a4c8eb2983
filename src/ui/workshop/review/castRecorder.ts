import { copy, load, vec3, type Vec3 } from '../../../math/vec3';
import type { Angler } from '../../../sim/angler/angler';
import type { Cast } from '../../../sim/angler/outcomes';
import { secondsInPhase } from '../../../sim/angler/phases';
import { happened } from '../../../sim/events';
import { TIP } from '../../../sim/tackle/chain';

/** The tackle in one frame. */
export interface SwingPose {
  /** Seconds: in a record, from the release. */
  time: number;
  /** From the handle to the tip. */
  rod: Vec3[];
  lure: Vec3;
}

/** A finished cast, as plain data. */
export interface CastRecord extends Cast {
  /** Where the angler stood. */
  stand: Vec3;
  /** The rod loading and unloading, in order of time. */
  swing: SwingPose[];
  /** The lure, from its release until it came down. */
  arc: Vec3[];
}

/** The swing is kept from this many seconds before the release until this many after. */
const SWING_SPAN = 0.45;
/** Frames that come closer than these, in seconds, are passed over. */
const SWING_SPACING = 1 / 150;
const ARC_SPACING = 1 / 25;
const SWING_CAPACITY = Math.ceil((2 * SWING_SPAN) / SWING_SPACING) + 1;
const ARC_CAPACITY = 256;

export function createSwingPose(): SwingPose {
  return { time: -Infinity, rod: Array.from({ length: TIP + 1 }, () => vec3()), lure: vec3() };
}

/** Watches a spinning rod frame by frame. It allocates only once a cast, as the lure comes down. */
export class CastRecorder {
  latest: CastRecord | null = null;
  /** A ring, whose oldest pose is overwritten. */
  private readonly swing = Array.from({ length: SWING_CAPACITY }, createSwingPose);
  private newest = 0;
  private readonly arc = Array.from({ length: ARC_CAPACITY }, () => vec3());
  private arcCount = 0;
  private releasedAt: number | null = null;

  /** Says whether a cast has just ended, and become `latest`. */
  follow(angler: Angler): boolean {
    if (angler.tackle.rig.outfit === 'fly') return this.forget();
    if (angler.phase === 'flying') {
      const flown = secondsInPhase(angler);
      this.releasedAt = angler.time - flown;
      if (flown < SWING_SPAN) this.noteSwing(angler);
      if (flown >= this.arcCount * ARC_SPACING && this.arcCount < ARC_CAPACITY - 1) this.noteArc(angler);
      return false;
    }
    if (angler.tackle.reel.fingerOn) this.noteSwing(angler);
    if (this.releasedAt === null) return false;
    // A flight also ends when a fresh rig is tied on, as at another spot.
    const cameDown = happened(angler.events, 'castEnded');
    if (cameDown) {
      this.noteArc(angler);
      this.latest = this.toRecord(angler, this.releasedAt);
    }
    this.forget();
    return cameDown;
  }

  private forget(): false {
    this.releasedAt = null;
    this.arcCount = 0;
    return false;
  }

  private noteSwing({ time, tackle }: Angler): void {
    if (time - this.swing[this.newest].time < SWING_SPACING) return;
    this.newest = (this.newest + 1) % SWING_CAPACITY;
    const pose = this.swing[this.newest];
    pose.time = time;
    for (let node = 0; node <= TIP; node++) load(pose.rod[node], tackle.chain.position, node);
    copy(pose.lure, tackle.lure);
  }

  private noteArc({ tackle }: Angler): void {
    copy(this.arc[this.arcCount++], tackle.lure);
  }

  private toRecord({ cast, stand }: Angler, releasedAt: number): CastRecord {
    const swing = this.swing
      .map((pose) => ({ ...pose, time: pose.time - releasedAt }))
      .filter(({ time }) => time >= -SWING_SPAN)
      .sort((a, b) => a.time - b.time);
    return structuredClone({ ...cast, stand: stand.floor, swing, arc: this.arc.slice(0, this.arcCount) });
  }
}
