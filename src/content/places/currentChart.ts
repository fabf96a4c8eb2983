/** Where a chart of a current is read, in its own columns and rows, and what it has there: the flow, and the water's depth. */
export const reading = { east: 0.5, south: 0.5, x: 0.5, z: 0.5, depth: 0.5 };

/** Fills in the rest of `reading` from its `east` and `south`, bilinearly. Each point of the chart is x, z and depth. */
export function readChart(chart: Float32Array, columns: number): typeof reading {
  const { east, south } = reading;
  const u = east - (east | 0);
  const v = south - (south | 0);
  reading.x = reading.z = reading.depth = 0;
  for (let corner = 0; corner < 4; corner++) {
    const at = 3 * (((south | 0) + (corner >> 1)) * columns + (east | 0) + (corner & 1));
    const weight = (corner & 1 ? u : 1 - u) * (corner >> 1 ? v : 1 - v);
    reading.x += weight * chart[at];
    reading.z += weight * chart[at + 1];
    reading.depth += weight * chart[at + 2];
  }
  return reading;
}
