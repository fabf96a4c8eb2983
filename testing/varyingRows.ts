/** How many vectors a node material's vertices hand its pixels. Two vec2s share a row, and a float fills the gap that a vec3 leaves. */
export function varyingRows(compiledShaders: string): number {
  const fragment = compiledShaders.split('// Fragment shader')[1];
  const [ones, twos, threes, fours] = ['float', 'vec2', 'vec3', 'vec4'].map(
    (type) => fragment.split(`varying ${type} `).length - 1,
  );
  return fours + threes + Math.ceil(twos / 2) + Math.ceil(Math.max(ones - threes, 0) / 4);
}
