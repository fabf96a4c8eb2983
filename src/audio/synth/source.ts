import { toLocal, type Pose } from '../../math/pose';
import { square } from '../../math/scalar';
import { copy, dot, subtract, vec3, type Vec3 } from '../../math/vec3';
import type { Studio } from './studio';

export interface Acoustics {
  /** HRTF tells ahead from behind and above, at many times the cost of plain panning. */
  panningModel: PanningModelType;
  /** Metres within which it is at full level. Beyond, it falls as one over the distance. */
  refDistance: number;
  /** How much comes back from the shore. That does not fall with distance, so far things sound far. */
  echo: number;
}

/** A place is moved only when it has shifted by this share of its distance: about 1.5°. */
const NOTICEABLE_SHIFT = 0.025;

const local = vec3();
const shift = vec3();

/**
 * Somewhere that sound comes from. Web Audio's own listener stays at the origin and each place is put in the head's
 * frame, which works alike in every browser and spares the panners a listener that changes with every sample.
 */
export class Source {
  /** In the world. */
  readonly position = vec3();
  readonly input: AudioNode;
  private readonly panner: PannerNode;
  private readonly heardAt = vec3(Infinity);

  constructor({ context, dry, echo }: Pick<Studio, 'context' | 'dry' | 'echo'>, acoustics: Acoustics) {
    this.input = new GainNode(context);
    this.panner = new PannerNode(context, { panningModel: acoustics.panningModel, refDistance: acoustics.refDistance });
    this.input.connect(this.panner).connect(dry);
    if (acoustics.echo > 0) this.input.connect(new GainNode(context, { gain: acoustics.echo })).connect(echo);
  }

  hearFrom(head: Pose): void {
    toLocal(local, head, this.position);
    subtract(shift, local, this.heardAt);
    if (!(dot(shift, shift) > square(NOTICEABLE_SHIFT) * dot(local, local))) return;
    copy(this.heardAt, local);
    this.panner.positionX.value = local.x;
    this.panner.positionY.value = local.y;
    this.panner.positionZ.value = local.z;
  }
}

/** A few places that take turns, for sounds that come and go. */
export class SourcePool {
  private readonly places: Source[];
  /** On the context's clock. */
  private readonly busyUntil: number[];
  private readonly context: BaseAudioContext;
  private isQuiet = true;

  constructor(studio: Studio, acoustics: Acoustics, size: number) {
    this.places = Array.from({ length: size }, () => new Source(studio, acoustics));
    this.context = studio.context;
    this.busyUntil = this.places.map(() => 0);
  }

  /** Moves the place that has been free the longest, or will be free first, and keeps it there until `until`. */
  take(position: Vec3, until: number): Source {
    const index = this.busyUntil.indexOf(Math.min(...this.busyUntil));
    this.busyUntil[index] = until;
    this.isQuiet = false;
    copy(this.places[index].position, position);
    return this.places[index];
  }

  hearFrom(head: Pose): void {
    if (this.isQuiet) return;
    const now = this.context.currentTime;
    this.isQuiet = true;
    for (let i = 0; i < this.places.length; i++) {
      if (this.busyUntil[i] <= now) continue;
      this.isQuiet = false;
      this.places[i].hearFrom(head);
    }
  }
}
