import { chaikin } from '../../../math/chaikin';
import { distance, load, store, vec3, type Vec3 } from '../../../math/vec3';

const point = vec3();

/** The drawn line as one row of points, with the tube's radius at each, made up piece by piece. */
export class LinePath {
  readonly points: Float64Array;
  readonly radii: Float64Array;
  count = 0;
  private readonly piece: Float64Array;
  private pieceCount = 0;
  private rounds = 0;
  private eye = vec3();
  private leastRadius = 0;
  private radiusPerMetre = 0;

  constructor(maxCorners: number, maxRounds: number) {
    // Each of at most three pieces takes two more points, to close its ends.
    const capacity = (maxCorners << maxRounds) + 3 * 2;
    this.points = new Float64Array(3 * capacity);
    this.radii = new Float64Array(capacity);
    this.piece = new Float64Array(3 * capacity);
  }

  /** Empties the path. Its radius will be `radiusPerMetre` times the distance from the eye, or `leastRadius`. */
  begin(rounds: number, eye: Vec3, leastRadius: number, radiusPerMetre: number): void {
    this.count = 0;
    this.rounds = rounds;
    this.eye = eye;
    this.leastRadius = leastRadius;
    this.radiusPerMetre = radiusPerMetre;
  }

  add(corner: Vec3): void {
    store(this.piece, this.pieceCount++, corner);
  }

  /** Smooths what has been added. Each end closes to a point, so nothing shows between one piece and the next. */
  endPiece(): void {
    const count = chaikin(this.piece, this.pieceCount, this.rounds);
    this.pieceCount = 0;
    if (count < 2) return;
    this.append(load(point, this.piece, 0), 0);
    for (let i = 0; i < count; i++) {
      load(point, this.piece, i);
      this.append(point, Math.max(this.leastRadius, this.radiusPerMetre * distance(point, this.eye)));
    }
    this.append(point, 0);
  }

  private append(at: Vec3, radius: number): void {
    store(this.points, this.count, at);
    this.radii[this.count++] = radius;
  }
}
