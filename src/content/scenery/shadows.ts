import { MeshBuilder } from '../../math/mesh/meshBuilder';
import { DEGREE, lerp, smoothstep } from '../../math/scalar';
import { vec3, type Vec3 } from '../../math/vec3';
import type { Place } from '../places/place';
import type { Spot } from '../places/spot';
import { sunDirection } from './heavens';
import type { Layer, LayerData } from './layers';
import type { Site } from './site';

/** The two low suns, of dawn and of the golden hour, whose long shadows are baked into the scenery. */
export const BAKED_SUNS: readonly Vec3[] = [6, 18].map((hour) => sunDirection(vec3(), hour));

/** Something that shades like a cone standing on `foot`. */
export interface Caster {
  foot: Vec3;
  height: number;
  radius: number;
}

/** Metres. */
const CELL = 1.5;
const CELLS = 240;
/** Hills are smooth, so the ground is measured only once in so many cells. */
const GROUND_STRIDE = 5;
/** A point is tested this many metres nearer the sun, so that a tree does not shade itself. */
const STAND_OFF = 3.5;
const PENUMBRA = 1.2;
/** No tree stands higher than this between a spot and a low sun. */
const SUN_CLEARANCE = Math.tan(8.5 * DEGREE);

/** Returns the function that finishes a site of this place, with the shadows of its hills and of these trees. */
export function bakeShadows(place: Place, trees: readonly Caster[]): (site: Site) => Record<Layer, LayerData> {
  const fields = BAKED_SUNS.map((sun) => new ShadowField(place, sun, trees));
  const finish = (builder: MeshBuilder): LayerData => {
    const data = builder.build();
    const shadowed = new Float32Array((data.positions.length / 3) * fields.length);
    fields.forEach((field, sun) => field.bake(data.positions, shadowed, sun));
    return { ...data, shadowed };
  };
  return ({ foreground, lilies, blades, trees: woods, ground }) => ({
    foreground: finish(foreground),
    lilies: finish(lilies),
    blades: finish(blades),
    trees: finish(woods),
    ground: finish(ground),
  });
}

/**
 * How high the shadow of hills and trees reaches over each place, for one sun. Rows run away from the sun, so one
 * sweep finds it: top[i] = max(obstacle[i], top[i − 1] − cell · tan elevation).
 */
export class ShadowField {
  private readonly tops = new Float32Array(CELLS * CELLS);
  private readonly awayX: number;
  private readonly awayZ: number;
  private readonly slope: number;

  constructor(
    private readonly place: Place,
    sun: Vec3,
    trees: readonly Caster[],
  ) {
    const level = Math.hypot(sun.x, sun.z);
    this.awayX = -sun.x / level;
    this.awayZ = -sun.z / level;
    this.slope = sun.y / level;
    for (const tree of trees) this.raise(tree);
    for (let row = 0; row < CELLS; row++) this.sweep(row);
  }

  /** Writes how shadowed each point is into `out`, which has a slot a point for each of `BAKED_SUNS`. */
  bake(points: Float32Array, out: Float32Array, slot: number): void {
    for (let from = 0, to = slot; from < points.length; from += 3, to += BAKED_SUNS.length) {
      out[to] = 1 - this.sunlit(points[from], points[from + 1], points[from + 2]);
    }
  }

  /** From 0 in shadow to 1 in the sun. The bed is lit if the water over it is. */
  private sunlit(x: number, y: number, z: number): number {
    const column = this.columnOf(x, z) - STAND_OFF / CELL;
    const row = this.rowOf(x, z);
    if (Math.min(column, row) < 0 || Math.max(column, row) >= CELLS - 1) return 1;
    const i = Math.floor(row) * CELLS + Math.floor(column);
    const along = column - Math.floor(column);
    const near = lerp(this.tops[i], this.tops[i + 1], along);
    const far = lerp(this.tops[i + CELLS], this.tops[i + CELLS + 1], along);
    return smoothstep(-PENUMBRA, 0.3, Math.max(y, 0) + STAND_OFF * this.slope - lerp(near, far, row - Math.floor(row)));
  }

  private raise({ foot, height, radius }: Caster): void {
    const column = Math.round(this.columnOf(foot.x, foot.z));
    const middle = this.rowOf(foot.x, foot.z);
    const reach = radius / CELL;
    if (column < 0 || column >= CELLS) return;
    for (let row = Math.max(0, Math.ceil(middle - reach)); row < Math.min(CELLS, middle + reach); row++) {
      const i = row * CELLS + column;
      this.tops[i] = Math.max(this.tops[i], foot.y + height * (1 - Math.abs(row - middle) / reach));
    }
  }

  private sweep(row: number): void {
    const across = (row - CELLS / 2) * CELL;
    let top = 0;
    for (let column = 0; column < CELLS; column++) {
      const along = (column - CELLS / 2) * CELL;
      const x = this.place.middle.x + along * this.awayX - across * this.awayZ;
      const z = this.place.middle.z + along * this.awayZ + across * this.awayX;
      top = Math.max(top - CELL * this.slope, this.tops[row * CELLS + column], 0);
      if (column % GROUND_STRIDE === 0) top = Math.max(top, this.place.groundHeight(x, z));
      this.tops[row * CELLS + column] = top;
    }
  }

  private columnOf(x: number, z: number): number {
    return ((x - this.place.middle.x) * this.awayX + (z - this.place.middle.z) * this.awayZ) / CELL + CELLS / 2;
  }

  private rowOf(x: number, z: number): number {
    return ((z - this.place.middle.z) * this.awayX - (x - this.place.middle.x) * this.awayZ) / CELL + CELLS / 2;
  }
}

/** How tall a tree may grow here without putting a spot in its shadow. */
export function headroom(foot: Vec3, spots: readonly Spot[]): number {
  let room = Infinity;
  for (const { floor } of spots) {
    for (const sun of BAKED_SUNS) {
      const along = (foot.x - floor.x) * sun.x + (foot.z - floor.z) * sun.z;
      const aside = Math.abs((foot.x - floor.x) * sun.z - (foot.z - floor.z) * sun.x);
      // The gap is a V, so that it reads as a dip in the treetops.
      if (along > 0) room = Math.min(room, along * SUN_CLEARANCE + 1.2 * Math.max(0, aside - 4) - foot.y);
    }
  }
  return room;
}
