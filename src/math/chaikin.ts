/**
 * Rounds the corners of a polyline in place, and returns its new number of points, count·2^rounds. `points` is a flat
 * x, y, z array with room for that many.
 *
 * Each round puts two points on every link, a quarter of the way in from each end, and keeps the line's own two ends.
 * The limit is the uniform quadratic B-spline through the middles of the links.
 */
export function chaikin(points: Float64Array, count: number, rounds: number): number {
  if (count < 2) return count;
  for (let round = 0; round < rounds; round++) cutCorners(points, count << round);
  return count << rounds;
}

/** Link i, from point i to i + 1, becomes points 2i + 1 and 2i + 2. Working back, nothing unread is overwritten. */
function cutCorners(points: Float64Array, count: number): void {
  for (let axis = 0; axis < 3; axis++) {
    let end = points[3 * (count - 1) + axis];
    points[3 * (2 * count - 1) + axis] = end;
    for (let link = count - 2; link >= 0; link--) {
      const start = points[3 * link + axis];
      points[3 * (2 * link + 2) + axis] = 0.25 * start + 0.75 * end;
      points[3 * (2 * link + 1) + axis] = 0.75 * start + 0.25 * end;
      end = start;
    }
  }
}
