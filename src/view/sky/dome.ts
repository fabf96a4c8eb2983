import type { IPipelineContext } from '@babylonjs/core/Engines/IPipelineContext';
import { ShaderStore } from '@babylonjs/core/Engines/shaderStore';
import { CreateIcoSphere } from '@babylonjs/core/Meshes/Builders/icoSphereBuilder';
import { skyPixelShader } from '@babylonjs/materials/sky/sky.fragment';
import { SkyMaterial } from '@babylonjs/materials/sky/skyMaterial';
import sky from '../../../shaders/sky.glsl?raw';
import type { Stage, View } from '../view';
import { webGlEngineOf } from '../webGlEngine';
import { cloudCover } from './palette';

/** Metres: beyond the clouds, and within the cameras' far plane. */
const RADIUS = 3600;

// SkyMaterial takes no plug-ins, but its shader marks where code may be added.
ShaderStore.ShadersStore[skyPixelShader.name] = skyPixelShader.shader
  .replace('#define CUSTOM_FRAGMENT_DEFINITIONS', sky)
  .replace('#define CUSTOM_FRAGMENT_MAIN_END', 'FINISH_SKY');

/** The open sky: Babylon's scattering model, graded into the hour's palette, with sun, moon and stars. */
export function createDome({ scene, atmosphere }: Stage): View {
  const material = new SkyMaterial('sky', scene);
  material.backFaceCulling = false;
  material.useSunPosition = true;
  material.rayleigh = 1.4;
  material.mieDirectionalG = 0.82;
  CreateIcoSphere('sky', { radius: RADIUS, subdivisions: 2 }, scene).material = material;

  const heavens = new Float32Array(4);
  const added = new AddedUniforms(material);
  material.onBindObservable.add(() => {
    atmosphere.bind(added, scene.activeCamera!.globalPosition);
    added.setFloatArray4('heavens', heavens);
  });

  return {
    update({ weather }) {
      const { sun, moon } = atmosphere;
      material.sunPosition.set(sun.x, sun.y, sun.z);
      material.turbidity = 4 + 12 * weather.mist;
      heavens[0] = moon.x;
      heavens[1] = moon.y;
      heavens[2] = moon.z;
      heavens[3] = (1 - cloudCover(weather.rain)) * (1 - 0.6 * weather.mist);
    },
  };
}

/** Sets uniforms that are not on SkyMaterial's fixed list, and that its effect therefore knows nothing of. */
class AddedUniforms {
  private readonly locations = new Map<string, WebGLUniformLocation | null>();
  private program: IPipelineContext | null = null;

  constructor(private readonly material: SkyMaterial) {}

  setFloatArray4(name: string, values: Float32Array): void {
    const engine = webGlEngineOf(this.material.getScene());
    const program = this.material.getEffect()!.getPipelineContext()!;
    // A restored GL context has a new program.
    if (program !== this.program) this.locations.clear();
    this.program = program;
    if (!this.locations.has(name)) this.locations.set(name, engine.getUniforms(program, [name])[0]);
    engine.setArray4(this.locations.get(name) ?? null, values);
  }
}
