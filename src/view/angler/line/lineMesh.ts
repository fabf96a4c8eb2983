import { Buffer, VertexBuffer } from '@babylonjs/core/Buffers/buffer';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine';
import { Constants } from '@babylonjs/core/Engines/constants';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import source from '../../../../shaders/line.glsl?raw';
import { createTube, extrudeTube, FLOATS_PER_TUBE_VERTEX, tubeIndexCount, type Tube } from '../../../math/tube';
import { PARAMETERS, type Params } from '../../../params/table';
import type { LinePose } from '../../../sim/angler/pose';
import { LitMaterial } from '../../litMaterial';
import { createMesh } from '../../meshes';
import { DRAW_ORDER, type Frame } from '../../view';
import type { AnglerStage } from '../anglerStage';
import { LinePath } from './linePath';
import { MAX_CORNERS } from './threading';

/** No one can see the facets of something two pixels wide, and a triangle's width changes least as it turns. */
export const SIDES = 3;
/** A triangle is 1.5 times its radius across, at its narrowest. */
const WIDTH_PER_RADIUS = 1.5;
const RINGS_PER_UPLOAD = 32;

/** Red, green, blue and opacity. */
export const LINE_COLOURS: Record<Params['line.material'], Float32Array> = {
  nylon: Float32Array.of(1, 1, 0.88, 0.7),
  fluorocarbon: Float32Array.of(0.85, 0.94, 1, 0.55),
  braid: Float32Array.of(0.98, 0.87, 0.2, 0.95),
};

/** Its opacity is over 1, so that it is still solid where distance has thinned any other line. */
const FLY_LINE = Float32Array.of(1, 0.56, 0.14, 1.3);
const LEADER = Float32Array.of(1, 1, 0.92, 0.3);
/** A fly line's belly is drawn this many times as thick as any other line, and at least so many radians wide, however fine the pixels. */
const BELLY = { thicker: 1.75, angle: 0.0033 };

/** The line as one tube. Call `begin`, add to the path that it returns, then call `end`. */
export class LineMesh {
  private readonly path = new LinePath(MAX_CORNERS, PARAMETERS['line.smoothing'].max);
  private readonly tube: Tube = createTube(this.path.radii.length, SIDES);
  /** The tube's first so many rings, and so many more: only as much as is drawn is sent, with no new view a frame. */
  private readonly uploads = Array.from({ length: 1 + this.path.radii.length / RINGS_PER_UPLOAD }, (_, i) =>
    this.tube.vertices.subarray(0, (i + 1) * RINGS_PER_UPLOAD * SIDES * FLOATS_PER_TUBE_VERTEX),
  );
  private readonly girths = new Float32Array(SIDES * this.path.radii.length);
  private readonly engine: AbstractEngine;
  private readonly buffer: Buffer;
  private readonly girthBuffer: Buffer;
  private readonly mesh: Mesh;
  private colour = LINE_COLOURS.nylon;
  private isTapered = false;

  /** `leader` is the colour of a tapered line where it is fine. */
  constructor(stage: AnglerStage, leader: Float32Array = LEADER) {
    const material = new LitMaterial(stage.scene, 'line', source, {
      attributes: ['position', 'normal', 'girth'],
      uniforms: ['lineColour', 'leaderColour'],
      blend: Constants.ALPHA_COMBINE,
      bind: (effect) => {
        effect.setFloatArray4('lineColour', this.colour);
        effect.setFloatArray4('leaderColour', this.isTapered ? leader : this.colour);
      },
    });

    this.engine = stage.scene.getEngine();
    this.buffer = new Buffer(this.engine, this.tube.vertices, true, FLOATS_PER_TUBE_VERTEX);
    this.girthBuffer = new Buffer(this.engine, this.girths, true, 1);
    // The water writes no depth, so a line drawn after it cannot dip in and out of its facets.
    this.mesh = createMesh(material, DRAW_ORDER.onWater);
    this.mesh.parent = stage.root;
    this.mesh.setVerticesBuffer(this.buffer.createVertexBuffer(VertexBuffer.PositionKind, 0, 3));
    this.mesh.setVerticesBuffer(this.buffer.createVertexBuffer(VertexBuffer.NormalKind, 3, 3));
    this.mesh.setVerticesBuffer(this.girthBuffer.createVertexBuffer('girth', 0, 1));
    this.mesh.setIndices(this.tube.indices);
    this.mesh.onDisposeObservable.add(() => {
      this.buffer.dispose();
      this.girthBuffer.dispose();
    });
  }

  begin(
    { material, diameter, isTapered }: Pick<LinePose, 'material' | 'diameter' | 'isTapered'>,
    params: Pick<Params, 'line.thickness' | 'line.smoothing'>,
    frame: Pick<Frame, 'eye' | 'pixelAngle'>,
  ): LinePath {
    this.isTapered = isTapered;
    this.colour = isTapered ? FLY_LINE : LINE_COLOURS[material];
    const trueRadius = diameter / WIDTH_PER_RADIUS;
    const finest = params['line.thickness'] * frame.pixelAngle;
    const widest = isTapered ? Math.max(BELLY.thicker * finest, BELLY.angle) : finest;
    this.path.finestPerMetre = finest / WIDTH_PER_RADIUS;
    this.path.begin(params['line.smoothing'], frame.eye, trueRadius, widest / WIDTH_PER_RADIUS);
    return this.path;
  }

  end(): void {
    const { points, radii, girths, count } = this.path;
    extrudeTube(this.tube, points, radii, count);
    this.engine.updateDynamicVertexBuffer(this.buffer.getBuffer()!, this.uploads[Math.floor(count / RINGS_PER_UPLOAD)]);
    this.mesh.subMeshes[0].indexCount = tubeIndexCount(this.tube, count);
    if (!this.isTapered) return;
    for (let vertex = 0; vertex < SIDES * count; vertex++) this.girths[vertex] = girths[Math.floor(vertex / SIDES)];
    this.engine.updateDynamicVertexBuffer(this.girthBuffer.getBuffer()!, this.girths);
  }
}
