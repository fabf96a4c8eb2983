/** The height of the ground over (x, z), in metres: negative where it is the lake's bed. */
export function groundHeight(x: number, z: number): number {
  return Math.max(-7, (Math.sqrt(x * x + (z + 70) ** 2) - 82) / 8);
}
