import type { Camera } from '@babylonjs/core/Cameras/camera';
import { Constants } from '@babylonjs/core/Engines/constants';
import type { Engine } from '@babylonjs/core/Engines/engine';
import { Material } from '@babylonjs/core/Materials/material';
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import type { Atmosphere } from './atmosphere';
import { bindVertices } from './babylonInternals';
import { FrameBlock } from './frameBlock';
import { LitMaterial } from './litMaterial';
import type { GameMesh } from './meshes';
import { webGlEngineOf } from './webGlEngine';

/**
 * Draws the game's own meshes. Babylon's pass culls, sorts and binds every mesh again for the second eye; here a mesh
 * is bound once and drawn for both, and nothing is culled, since nearly every mesh surrounds the player.
 */
export class FastPass {
  private readonly engine: Engine;
  private readonly blocks: FrameBlock[];
  private readonly viewProjection = new Matrix();
  private readonly screenEyes: Camera[] = [];
  private eyes: Camera[] = this.screenEyes;
  private eye = 0;
  private width = 0;
  private height = 0;

  constructor(
    private readonly scene: Scene,
    atmosphere: Atmosphere,
  ) {
    this.engine = webGlEngineOf(scene);
    this.blocks = [new FrameBlock(this.engine, atmosphere), new FrameBlock(this.engine, atmosphere)];
  }

  /** Draws those of `meshes` that show, in that order. Returns the number of draws. */
  draw(camera: Camera, meshes: readonly GameMesh[]): number {
    this.lookThrough(camera);
    let draws = 0;
    for (let i = 0; i < meshes.length; i++) {
      const mesh = meshes[i];
      if (!mesh.isVisible || !mesh.isEnabled() || !this.bind(mesh)) continue;
      this.drawForEachEye(mesh);
      mesh.ownMaterial.unbind();
      draws += this.eyes.length;
    }
    this.engine.setAlphaMode(Constants.ALPHA_DISABLE);
    return draws;
  }

  /** A headset's eyes lie side by side in one framebuffer. */
  private lookThrough(camera: Camera): void {
    this.screenEyes[0] = camera;
    this.eyes = camera.rigCameras.length > 0 ? camera.rigCameras : this.screenEyes;
    for (let i = 0; i < this.eyes.length; i++) {
      const eye = this.eyes[i];
      eye.getViewMatrix().multiplyToRef(eye.getProjectionMatrix(), this.viewProjection);
      this.blocks[i].send(this.viewProjection, eye.globalPosition);
    }

    // The pass begins here, and nothing is uploaded until it has ended.
    const target = this.eyes[0].outputRenderTarget?.renderTarget;
    if (target) this.engine.bindFramebuffer(target);
    else this.engine.restoreDefaultFramebuffer();
    this.engine.clear(this.scene.clearColor, true, true);
    this.width = this.engine.getRenderWidth();
    this.height = this.engine.getRenderHeight();
    this.turnTo(0);
  }

  private turnTo(eye: number): void {
    this.eye = eye;
    this.engine.setViewport(this.eyes[eye].viewport, this.width, this.height);
    this.blocks[eye].bind();
  }

  /** Sets the program, states, vertices and uniforms. Returns false if the mesh cannot be drawn yet. */
  private bind(mesh: GameMesh): boolean {
    const { engine } = this;
    const material = mesh.ownMaterial;
    const part = mesh.subMeshes?.[0];
    if (!part || !material.isReadyForSubMesh(mesh, part, false)) return false;
    const effect = material instanceof LitMaterial ? material.effect : part.effect!;

    engine.enableEffect(effect);
    const isClockwise = material.backFaceCulling && mesh.sideOrientation === Material.ClockWiseSideOrientation;
    engine.setState(material.backFaceCulling, 0, false, isClockwise);
    engine.setAlphaMode(material.needAlphaBlending() ? material.alphaMode : Constants.ALPHA_DISABLE);
    bindVertices(mesh.geometry!, effect);
    material.bindForSubMesh(Matrix.IdentityReadOnly as Matrix, mesh, part);
    return true;
  }

  /** It starts with whichever eye the last mesh ended on, which halves the turns. */
  private drawForEachEye({ subMeshes, ownMaterial, isUnIndexed, forcedInstanceCount }: GameMesh): void {
    const { engine } = this;
    const { fillMode } = ownMaterial;
    const part = subMeshes[0];
    for (let i = 0; i < this.eyes.length; i++) {
      if (i > 0) this.turnTo((this.eye + 1) % this.eyes.length);
      if (isUnIndexed) engine.drawArraysType(fillMode, part.verticesStart, part.verticesCount, forcedInstanceCount);
      else engine.drawElementsType(fillMode, part.indexStart, part.indexCount, forcedInstanceCount);
    }
  }
}
