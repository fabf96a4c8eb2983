import { ImageSourceBlock } from '@babylonjs/core/Materials/Node/Blocks/Dual/imageSourceBlock';
import { InputBlock } from '@babylonjs/core/Materials/Node/Blocks/Input/inputBlock';
import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Vector2, Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector';
import type { Vec3 } from '../../../math/vec3';
import { GRAVITY } from '../../../sim/constants';
import { shallowsUnder, type Wave } from '../../../sim/water/waves';
import type { Atmosphere } from '../../atmosphere';
import { blockNamed } from '../../nodeBlocks';
import { WAVE_NUMBERS } from './waterMaterial';

export interface WaterSources {
  atmosphere: Atmosphere;
  mirrorCentre: Vector3;
  /** By the names of their blocks. */
  textures: Record<string, Texture>;
}

/** Sets the input blocks of a water graph. It finds them by name, so the graph may have been edited and parsed. */
export class WaterInputs {
  private readonly atmosphere: Atmosphere;
  private readonly time: InputBlock;
  private readonly ringCount: InputBlock;
  private readonly focus: Vector2;
  private readonly waves: { shape: Vector4; phase: InputBlock }[];

  constructor(material: NodeMaterial, { atmosphere, mirrorCentre, textures }: WaterSources) {
    const input = (name: string): InputBlock => blockNamed(material, name, InputBlock);
    this.atmosphere = atmosphere;
    this.time = input('time');
    this.ringCount = input('ringCount');
    this.focus = input('focus').value;
    this.waves = WAVE_NUMBERS.map((n) => ({ shape: input(`wave${n}`).value, phase: input(`phase${n}`) }));
    // The blocks share these, and so follow them.
    input('shallowColour').value = atmosphere.waterColours.shallow;
    input('deepColour').value = atmosphere.waterColours.deep;
    input('mirrorCentre').value = mirrorCentre;
    for (const [name, texture] of Object.entries(textures))
      blockNamed(material, name, ImageSourceBlock).texture = texture;
  }

  update(waves: readonly Wave[], float: Vec3, ringCount: number): void {
    const { clock } = this.atmosphere;
    this.time.value = clock;
    this.ringCount.value = ringCount;
    for (let i = 0; i < waves.length; i++) {
      const { directionX, directionZ, wavenumber, amplitude, phase } = waves[i];
      this.waves[i].shape.set(directionX, directionZ, wavenumber, amplitude);
      // The graph adds ωt. This is the rest of the simulation's phase, which the clock's wrapping does not disturb.
      this.waves[i].phase.value = phase - Math.sqrt(GRAVITY * wavenumber) * clock;
    }
    this.focusOn(float, waves);
  }

  /** The focus is the place at rest that the waves carry to the float, to first order. A sea's vertices keep their places. */
  private focusOn({ x, z }: Vec3, waves: readonly Wave[]): void {
    const { focus } = this;
    focus.set(x, z);
    if (shallowsUnder(waves)) return;
    for (let i = 0; i < waves.length; i++) {
      const { directionX, directionZ, wavenumber, amplitude, phase } = waves[i];
      const across = amplitude * Math.cos(wavenumber * (directionX * x + directionZ * z) - phase);
      focus.x -= across * directionX;
      focus.y -= across * directionZ;
    }
  }
}
