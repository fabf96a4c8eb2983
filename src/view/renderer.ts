import '@babylonjs/core/Engines/Extensions/engine.alphaToCoverage';
import type { Camera } from '@babylonjs/core/Cameras/camera';
import { Constants } from '@babylonjs/core/Engines/constants';
import type { Engine } from '@babylonjs/core/Engines/engine';
import { Material } from '@babylonjs/core/Materials/material';
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import type { Atmosphere } from './atmosphere';
import { FrameBlock } from './frameBlock';
import { LitMaterial } from './litMaterial';
import { webGlEngineOf } from './webGlEngine';

/**
 * Draws the scene's meshes in rising order of `alphaIndex`, in place of Babylon's own pass.
 *
 * That pass culls, sorts and binds every mesh again for the second eye. Here a mesh is bound once and drawn for both,
 * and nothing is culled, since nearly every mesh surrounds the player.
 */
export class Renderer {
  /** Draw calls in the last frame. */
  draws = 0;
  private readonly engine: Engine;
  private readonly blocks: FrameBlock[];
  private readonly viewProjection = new Matrix();
  private readonly screenEyes: Camera[] = [];
  private eyes: Camera[] = this.screenEyes;
  private eye = 0;
  private width = 0;
  private height = 0;
  private meshes: Mesh[] = [];
  private covering = false;

  constructor(
    private readonly scene: Scene,
    atmosphere: Atmosphere,
  ) {
    this.engine = webGlEngineOf(scene);
    this.blocks = [new FrameBlock(this.engine, atmosphere), new FrameBlock(this.engine, atmosphere)];
    scene.customRenderFunction = () => this.render(scene.activeCamera!);
    // A pass into a texture is still Babylon's.
    scene.onBeforeRenderingGroupObservable.add(() => {
      this.blocks[0].send(scene.getTransformMatrix(), scene.activeCamera!.globalPosition);
      this.blocks[0].bind();
    });
  }

  private render(camera: Camera): void {
    // Panels are placed at the first of these, and repainted at the second.
    this.scene.onBeforeRenderObservable.notifyObservers(this.scene);
    this.scene.onBeforeCameraRenderObservable.notifyObservers(camera);
    this.lookThrough(camera);
    this.sortMeshes();
    this.draws = 0;
    for (let i = 0; i < this.meshes.length; i++) {
      const mesh = this.meshes[i];
      if (mesh.isVisible && mesh.isEnabled() && this.bind(mesh)) this.drawForEachEye(mesh);
    }
    this.setCovering(false);
    this.engine.setAlphaMode(Constants.ALPHA_DISABLE);
    this.engine.setDepthFunction(Constants.LEQUAL);
  }

  /** A headset's eyes lie side by side in one framebuffer. */
  private lookThrough(camera: Camera): void {
    this.screenEyes[0] = camera;
    this.eyes = camera.rigCameras.length > 0 ? camera.rigCameras : this.screenEyes;
    const target = this.eyes[0].outputRenderTarget?.renderTarget;
    if (target) this.engine.bindFramebuffer(target);
    this.engine.clear(this.scene.clearColor, true, true);
    this.width = this.engine.getRenderWidth();
    this.height = this.engine.getRenderHeight();
    for (let i = 0; i < this.eyes.length; i++) {
      const eye = this.eyes[i];
      eye.getViewMatrix().multiplyToRef(eye.getProjectionMatrix(), this.viewProjection);
      this.blocks[i].send(this.viewProjection, eye.globalPosition);
    }
    this.turnTo(0);
  }

  private turnTo(eye: number): void {
    this.eye = eye;
    this.engine.setViewport(this.eyes[eye].viewport, this.width, this.height);
    this.blocks[eye].bind();
  }

  /** The order seldom changes, so a frame only checks it. */
  private sortMeshes(): void {
    const { meshes, scene } = this;
    let isSorted = meshes.length === scene.meshes.length;
    for (let i = 0; isSorted && i < meshes.length; i++) {
      isSorted = !meshes[i].isDisposed() && (i === 0 || meshes[i - 1].alphaIndex <= meshes[i].alphaIndex);
    }
    if (isSorted) return;
    this.meshes = scene.meshes.filter((mesh) => mesh instanceof Mesh).sort((a, b) => a.alphaIndex - b.alphaIndex);
  }

  /** Sets the program, states, vertices and uniforms. Returns false if the mesh cannot be drawn yet. */
  private bind(mesh: Mesh): boolean {
    const { engine } = this;
    const { material } = mesh;
    const part = mesh.subMeshes?.[0];
    if (!part || !material?.isReadyForSubMesh(mesh, part, false)) return false;
    const isOurs = material instanceof LitMaterial;
    const effect = isOurs ? material.effect : part.effect!;

    engine.enableEffect(effect);
    const isClockwise = material.backFaceCulling && mesh.sideOrientation === Material.ClockWiseSideOrientation;
    engine.setState(material.backFaceCulling, 0, false, isClockwise);
    engine.setDepthFunction(material.depthFunction || Constants.LEQUAL);
    engine.setAlphaMode(material.needAlphaBlending() ? material.alphaMode : Constants.ALPHA_DISABLE);
    this.setCovering(isOurs && material.alphaIsCoverage);
    mesh.geometry!._bind(effect);
    material.bindForSubMesh(Matrix.IdentityReadOnly as Matrix, mesh, part);
    return true;
  }

  /** It starts with whichever eye the last mesh ended on, which halves the turns. */
  private drawForEachEye(mesh: Mesh): void {
    for (let i = 0; i < this.eyes.length; i++) {
      if (i > 0) this.turnTo((this.eye + 1) % this.eyes.length);
      mesh._draw(mesh.subMeshes[0], mesh.material!.fillMode);
      this.draws++;
    }
  }

  private setCovering(covering: boolean): void {
    if (covering !== this.covering) this.engine.setAlphaToCoverage((this.covering = covering));
  }
}
