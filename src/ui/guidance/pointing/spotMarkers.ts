import { Constants } from '@babylonjs/core/Engines/constants';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import source from '../../../../shaders/spotMarker.glsl?raw';
import { DEGREE } from '../../../math/scalar';
import { levelDistance, mix, vec3, type Vec3 } from '../../../math/vec3';
import { PARAMETERS } from '../../../params/table';
import { SPOTS, type SpotName } from '../../../sim/lake/spots';
import { LitMaterial } from '../../../view/litMaterial';
import { DRAW_ORDER, type Stage } from '../../../view/view';
import { createQuads } from '../../kit/quads';
import { COLOURS } from '../../kit/theme';

interface Marker {
  spot: SpotName;
  label: string;
  position: Vec3;
}

/** Metres along the way to its spot: too far for the eyes to tell, and near enough that no tree stands in front. */
const RANGE = 20;
/** Metres above the floor: just over the far shore, and so above where a cast is aimed. */
const HEIGHT = 2.6;
const HALF_ANGLE = 1 * DEGREE;
/** The radius within which a marker is pointed at, in metres. */
export const MARKER_REACH = 1.6 * HALF_ANGLE * RANGE;

const [BOARD, RESTING, ARMED] = [COLOURS.pine, COLOURS.cream, COLOURS.birch].map((hex) => Color3.FromHexString(hex));
const SPOT_NAMES = PARAMETERS['world.spot'].options;

/** A pin in the direction of each spot but the player's own. They are one mesh, placed by a uniform. */
export class SpotMarkers {
  readonly each: Marker[] = SPOT_NAMES.slice(1).map((spot) => ({ spot, label: '', position: vec3() }));
  private readonly mesh: Mesh;
  private readonly uniform = new Float32Array(4 * this.each.length);
  private from: SpotName | null = null;

  constructor(stage: Stage) {
    const material = new LitMaterial(stage.scene, 'spot markers', source, {
      attributes: ['position'],
      uniforms: ['markers', 'halfAngle', 'boardColour', 'restingColour', 'armedColour'],
      blend: Constants.ALPHA_COMBINE,
      bind: (effect) => {
        effect.setFloatArray4('markers', this.uniform).setFloat('halfAngle', HALF_ANGLE);
        effect.setColor3('boardColour', BOARD).setColor3('restingColour', RESTING).setColor3('armedColour', ARMED);
      },
    });
    this.mesh = createQuads(material, this.each.length, DRAW_ORDER.air);
  }

  /** `armed` is the position of the marker that a press would take, if any would. */
  update(from: SpotName, shown: boolean, armed: Vec3 | undefined): void {
    if (from !== this.from) this.lookFrom(from);
    this.mesh.isVisible = shown;
    if (!shown) return;
    for (let i = 0; i < this.each.length; i++) {
      const { position } = this.each[i];
      this.uniform[4 * i] = position.x;
      this.uniform[4 * i + 1] = position.y;
      this.uniform[4 * i + 2] = position.z;
      this.uniform[4 * i + 3] = position === armed ? 1 : 0;
    }
  }

  private lookFrom(from: SpotName): void {
    this.from = from;
    const here = SPOTS[from].floor;
    for (const [index, spot] of SPOT_NAMES.filter((name) => name !== from).entries()) {
      const { floor, label } = SPOTS[spot];
      const marker = Object.assign(this.each[index], { spot, label: `Go to: ${label}` });
      mix(marker.position, here, floor, RANGE / levelDistance(here, floor)).y = here.y + HEIGHT;
    }
  }
}
