import source from '../../../shaders/scud.glsl?raw';
import { MeshBuilder } from '../../math/mesh/meshBuilder';
import { addLump } from '../../math/mesh/solids';
import { createRandom, uniform } from '../../math/random';
import { GOLDEN_ANGLE, lerp } from '../../math/scalar';
import { stride, vec3, ZERO } from '../../math/vec3';
import { LitMaterial } from '../litMaterial';
import { discard, meshFromData } from '../meshes';
import { DRAW_ORDER, type Stage, type View } from '../view';
import { cloudCover, galeOf } from './palette';

const RAGS = 38;
const LUMPS_PER_RAG = 2;
/** Metres: how far off they are, and how high. They pass in front of the other clouds. */
const RANGES = [350, 1500] as const;
const HEIGHTS = [110, 260] as const;

/** The racing cloud of a storm. It is drawn with the sky, and so is not in the water's mirror, which is still. */
export function createScud({ scene }: Stage): View {
  const random = createRandom(13);
  const mesh = new MeshBuilder();
  for (let rag = 0; rag < RAGS; rag++) {
    const range = lerp(...RANGES, rag / RAGS);
    const { x, z } = stride(vec3(), ZERO, GOLDEN_ANGLE * rag, range);
    const path = { r: x, g: uniform(random, ...HEIGHTS), b: z, a: uniform(random) };
    for (let lump = 0; lump < LUMPS_PER_RAG; lump++) {
      const width = (50 + 0.13 * range) * uniform(random, 0.6, 1.2);
      const centre = vec3(width * uniform(random, -0.7, 0.7), -0.08 * width * lump, width * uniform(random, -0.5, 0.5));
      addLump(mesh, random, centre, vec3(width, 0.13 * width, 0.6 * width), 5, () => path);
    }
  }
  const storm = { value: 0 };
  const material = new LitMaterial(scene, 'scud', source, {
    attributes: ['position', 'normal', 'color'],
    uniforms: ['storm'],
    bind: (effect) => effect.setFloat('storm', storm.value),
  });
  const scud = meshFromData(material, mesh.build(), DRAW_ORDER.sky);
  return {
    update({ weather }) {
      storm.value = galeOf(weather) * cloudCover(weather.rain);
      scud.isVisible = storm.value > 0;
    },
    dispose: () => discard(scud),
  };
}
