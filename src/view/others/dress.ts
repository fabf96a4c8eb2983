/** The vertices of another angler, with all that they wear and hold. */
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Part } from '../../content/modelling/part';
import type { AnglerPose } from '../../sim/angler/pose';
import { toVertexData } from '../angler/model';
import { COLOURINGS } from '../figure/colourings';
import { modelFigure } from '../figure/model';
import { coarsen } from './coarsen';
import { BONES } from './layout';
import { modelRig, modelTackle } from './model';

/** Metres: the finest detail that is kept of a figure that is far off, and of any rig. */
const FINEST = { figure: 0.075, rig: 0.009 };

/** A piece is built again only when one of the things that it is built from is another. */
class Piece {
  vertices = new VertexData();
  private from: readonly unknown[] = [];

  fits(first: unknown, second?: unknown, third?: unknown): boolean {
    return this.from[0] === first && this.from[1] === second && this.from[2] === third;
  }

  build(from: readonly unknown[], model: () => VertexData): void {
    if (this.fits(from[0], from[1], from[2])) return;
    this.from = from;
    this.vertices = model();
  }
}

export class Dress {
  private readonly figure = new Piece();
  private readonly farFigure = new Piece();
  private readonly tackle = new Piece();
  private readonly rig = new Piece();

  fits(angler: AnglerPose): boolean {
    const { hat, pennant, wrap } = angler.keepsakes;
    const hasTackle = this.tackle.fits(angler.rig.outfit, wrap) && this.rig.fits(rigModelOf(angler));
    return hasTackle && this.figure.fits(angler.colouring, hat, pennant);
  }

  putOn(angler: AnglerPose): void {
    const { colouring, keepsakes, rig } = angler;
    const { hat, pennant, wrap } = keepsakes;
    const model = rigModelOf(angler);
    this.figure.build([colouring, hat, pennant], () => modelFigure(COLOURINGS[colouring], keepsakes));
    this.tackle.build([rig.outfit, wrap], () => toVertexData(modelTackle(rig.outfit, wrap)));
    this.rig.build([model], () => coarsen(toVertexData(modelRig(model())), FINEST.rig));
  }

  /** For the angler whose bones are in that row of the texture. */
  piecesFor(row: number, isNear: boolean): VertexData[] {
    const { figure, farFigure } = this;
    if (!isNear) farFigure.build([figure.vertices], () => coarsen(figure.vertices, FINEST.figure));
    return [isNear ? figure : farFigure, this.tackle, this.rig].map(({ vertices }) =>
      Object.assign(new VertexData(), vertices, {
        matricesIndices: Float32Array.from(vertices.matricesIndices!).map((bone) => bone + row * BONES),
      }),
    );
  }
}

function rigModelOf({ rig, keepsakes }: AnglerPose): () => Part {
  return rig.modelWith?.(keepsakes) ?? rig.model;
}

/** Several pieces as one. */
export function join(pieces: readonly VertexData[]): VertexData {
  const whole = new VertexData();
  for (const kind of ['positions', 'normals', 'colors', 'matricesIndices', 'matricesWeights'] as const) {
    const values = new Float32Array(pieces.reduce((sum, piece) => sum + piece[kind]!.length, 0));
    pieces.reduce((at, piece) => (values.set(piece[kind]!, at), at + piece[kind]!.length), 0);
    whole[kind] = values;
  }
  let vertices = 0;
  whole.indices = pieces.flatMap(({ indices, positions }) => {
    const first = vertices;
    vertices += positions!.length / 3;
    return Array.from(indices!, (index) => first + index);
  });
  return whole;
}
