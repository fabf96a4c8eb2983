/**
 * In every frame the emulator asks WebGL for its three clear values, and each answer waits until the GPU's process has
 * caught up. A headset does no such thing, and the wait would swamp both sides of a comparison. This answers from
 * memory, and returns a function that does the waiting between frames.
 */
export function deferGpuWait(): () => void {
  const { prototype, COLOR_CLEAR_VALUE, DEPTH_CLEAR_VALUE, STENCIL_CLEAR_VALUE } = WebGL2RenderingContext;
  const ask = Reflect.get(prototype, 'getParameter');
  const answers = new Map<number, unknown>([
    [COLOR_CLEAR_VALUE, [0, 0, 0, 0]],
    [DEPTH_CLEAR_VALUE, 1],
    [STENCIL_CLEAR_VALUE, 0],
  ]);
  const contexts = new Set<WebGL2RenderingContext>();
  prototype.getParameter = function (this: WebGL2RenderingContext, name: number) {
    contexts.add(this);
    return answers.get(name) ?? ask.call(this, name);
  };
  return () => contexts.forEach((gl) => gl.isContextLost() || ask.call(gl, COLOR_CLEAR_VALUE));
}

/**
 * Software WebGL makes the page wait while a shader is compiled, where a headset compiles it in the background. Returns a
 * function that gives the milliseconds of that waiting since it was last called.
 */
export function timeCompiling(now: () => number): () => number {
  const { prototype } = WebGL2RenderingContext;
  const ask = Reflect.get(prototype, 'getProgramParameter');
  let waited = 0;
  prototype.getProgramParameter = function (this: WebGL2RenderingContext, program: WebGLProgram, name: number) {
    const start = now();
    const answer: unknown = ask.call(this, program, name);
    waited += now() - start;
    return answer;
  };
  return () => {
    const taken = waited;
    waited = 0;
    return taken;
  };
}
