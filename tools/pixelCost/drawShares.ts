/** Runs in the page, after the test harness. */

/** One draw to the screen. */
export interface Draw {
  fragmentSource: string;
  /** Of the picture: the pixels that it changed. */
  share: number;
  vertexSource: string;
  /** Each is counted once, however many triangles have it for a corner. */
  vertices: number;
}

declare global {
  interface Window {
    /** Draws one frame of a fixed view, and lists its draws. */
    watchOneFrame(): Draw[];
  }
}

type Gl = WebGL2RenderingContext;

let draws: Draw[] | null = null;

function pixelsOf(gl: Gl): Uint32Array {
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const pixels = new Uint32Array(width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
  return pixels;
}

function sourceOf(gl: Gl, stage: number): string {
  const shaders = gl.getAttachedShaders(gl.getParameter(gl.CURRENT_PROGRAM))!;
  return gl.getShaderSource(shaders.find((shader) => gl.getShaderParameter(shader, gl.SHADER_TYPE) === stage)!)!;
}

function countPlain(_: Gl, [, , count, instances = 1]: number[]): number {
  return count * instances;
}

function countIndexed(gl: Gl, [, count, type, offset, instances = 1]: number[]): number {
  const indices = type === gl.UNSIGNED_INT ? new Uint32Array(count) : new Uint16Array(count);
  gl.getBufferSubData(gl.ELEMENT_ARRAY_BUFFER, offset, indices);
  return new Set(indices).size * instances;
}

for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
  const draw: (...args: number[]) => void = Reflect.get(WebGL2RenderingContext.prototype, name);
  const countVertices = name.startsWith('drawArrays') ? countPlain : countIndexed;
  Reflect.set(WebGL2RenderingContext.prototype, name, function (this: Gl, ...args: number[]) {
    const before = draws && !this.getParameter(this.FRAMEBUFFER_BINDING) ? pixelsOf(this) : null;
    draw.apply(this, args);
    if (!before) return;
    const changed = pixelsOf(this).reduce((count, pixel, i) => count + Number(pixel !== before[i]), 0);
    draws!.push({
      fragmentSource: sourceOf(this, this.FRAGMENT_SHADER),
      share: changed / before.length,
      vertexSource: sourceOf(this, this.VERTEX_SHADER),
      vertices: countVertices(this, args),
    });
  });
}

window.watchOneFrame = () => {
  const seen = (draws = []);
  window.harness.gl.drawing = true;
  dispatchEvent(new Event('resize'));
  window.harness.clock.step();
  window.harness.gl.drawing = false;
  draws = null;
  return seen;
};
