import clouds from '../../../shaders/clouds.glsl?raw';
import { colour } from '../../math/mesh/colour';
import { MeshBuilder } from '../../math/mesh/meshBuilder';
import { addLump } from '../../math/mesh/solids';
import { fromYawPitch, quat } from '../../math/quat';
import { createRandom, uniform, type Random } from '../../math/random';
import { DEGREE, ramp } from '../../math/scalar';
import { scale, vec3 } from '../../math/vec3';
import { createLitMaterial } from '../litMaterial';
import { meshFromData } from '../meshFromData';
import type { Stage } from '../view';
import { fromBearing } from './heavens';

/** In degrees: bearing to the right of −Z, elevation of the base, and width. They leave the low sun and the moon clear. */
// prettier-ignore
const CLOUDS: [bearing: number, elevation: number, width: number][] = [
  [-31, 13, 19], [-6, 8.5, 12], [24, 16, 24], [39, 9, 13], [-64, 19, 22], [-78, 9, 15], [74, 13, 20], [8, 33, 17],
  [108, 22, 24], [132, 10, 16], [168, 17, 26], [-152, 11, 17], [-118, 24, 22], [-170, 42, 18],
];
/** Metres from the middle of the lake: beyond the last ridge. */
const RANGE = 1900;
/** Each cloud's lumps: how far along it they sit, their half width and their half height, as shares of its width. */
// prettier-ignore
const LUMPS: [along: number, wide: number, tall: number][] = [
  [-0.3, 0.24, 0.035], [-0.2, 0.15, 0.085], [-0.02, 0.17, 0.135], [0.17, 0.14, 0.08], [0.26, 0.27, 0.04],
];

/** Low-poly cumulus in one mesh. They billow but keep their places, as their image in the water does. */
export function createClouds(stage: Stage): void {
  const random = createRandom(7);
  const mesh = new MeshBuilder();
  for (const [bearing, elevation, width] of CLOUDS) {
    const position = scale(vec3(), fromBearing(vec3(), bearing * DEGREE, elevation * DEGREE), RANGE);
    const rotation = fromYawPitch(quat(), -bearing * DEGREE, 0);
    mesh.inFrame({ position, rotation }, () => addCloud(mesh, random, RANGE * width * DEGREE));
  }
  const material = createLitMaterial(stage, 'clouds', clouds, { attributes: ['position', 'normal', 'color'] });
  meshFromData(stage.scene, 'clouds', mesh.build()).material = material;
}

/** Its lumps all stand on one level, which gives it a flat base. */
function addCloud(mesh: MeshBuilder, random: Random, width: number): void {
  const side = Math.sign(uniform(random, -1, 1));
  for (const [along, wide, tall] of LUMPS) {
    const radii = scale(vec3(), vec3(wide, tall * uniform(random, 0.75, 1.25), 0.12), width);
    const centre = vec3(side * width * (along + uniform(random, -0.05, 0.05)), 0.6 * radii.y, 0);
    addLump(mesh, random, centre, radii, 8, ({ y }) => colour(0xffffff, ramp(0, 0.16 * width, y)));
  }
}
