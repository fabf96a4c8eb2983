import type { Scene } from '@babylonjs/core/scene';
import { smoothstep } from '../../../math/scalar';
import { FloatTable } from '../../floatTable';
import { RING_COUNT } from './disturbances';
import type { Marks } from './marks';

const TEXELS_EACH = 2;
/** How sharply a patch of froth ends, and how much of it the ripples must make up before any shows. */
const FROTH_CONTRAST = 7;
const FROTH_THRESHOLD = 0.3;

/**
 * The live rings as a texture, since a node graph has no arrays. Each has a row of two texels:
 *
 * - x and z; the radius of its front; and its crests in a metre
 * - its strength; the froth at its middle; and how fast that falls with radius
 */
export class RingTable {
  readonly texture: FloatTable;
  private readonly texels = new Float32Array(4 * TEXELS_EACH * RING_COUNT);

  constructor(scene: Scene) {
    this.texture = new FloatTable(scene, this.texels, TEXELS_EACH);
  }

  show(rings: Marks): void {
    for (let i = 0; i < rings.count; i++) this.writeRow(rings, i);
    if (rings.count > 0) this.texture.send(rings.count);
  }

  dispose(): void {
    this.texture.dispose();
  }

  /** The front slows as it goes, and the crests behind it spread apart. Only a big, fresh ring has froth. */
  private writeRow(rings: Marks, index: number): void {
    const { texels } = this;
    const { values } = rings;
    const size = values[4 * index + 3];
    const life = rings.shareLived(index);
    const front = size * (0.1 + 0.9 * Math.sqrt(life));
    const froth = smoothstep(1.6, 2.6, size) * smoothstep(0.3, 0, life);
    const at = 4 * TEXELS_EACH * index;
    texels[at] = values[4 * index];
    texels[at + 1] = values[4 * index + 1];
    texels[at + 2] = front;
    texels[at + 3] = 1 / (size * (0.11 + 0.13 * life));
    texels[at + 4] = (1 - life) * (1 - life);
    texels[at + 5] = FROTH_CONTRAST * (froth - FROTH_THRESHOLD);
    texels[at + 6] = (FROTH_CONTRAST * froth) / front;
  }
}
