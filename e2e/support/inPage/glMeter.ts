import { intercept, watch, type Gl } from './glCalls';
import { TextureMeter } from './textureMeter';

export interface GlCounts {
  /** Draw calls of every kind, both eyes together. */
  draws: number;
  triangles: number;
  /** Framebuffers other than the screen's that were drawn into. */
  offscreenPasses: number;
  shaderCompiles: number;
  /** Uploads and transform feedback with the screen's framebuffer bound, at which a tiled GPU may store and reload it. */
  passBreaks: number;
  /** Clears to neither black nor white, and textures given anisotropy: a headset is slow at both. */
  slowStates: number;
}

/** Where each draw call has its count of vertices, and of instances. */
const DRAW_CALLS = {
  drawArrays: [2],
  drawElements: [1],
  drawRangeElements: [3],
  drawArraysInstanced: [2, 3],
  drawElementsInstanced: [1, 4],
};

const PASS_BREAKERS = ['texImage2D', 'texSubImage2D', 'generateMipmap', 'bufferSubData', 'beginTransformFeedback'];
const TEXTURE_MAX_ANISOTROPY = 0x84fe;

const noCounts = (): GlCounts => ({
  draws: 0,
  triangles: 0,
  offscreenPasses: 0,
  shaderCompiles: 0,
  passBreaks: 0,
  slowStates: 0,
});

/**
 * Counts what WebGL is asked to do. Software rendering is slow, so unless `drawing` is set, draws to the screen are
 * only counted. Those to a texture or into transform feedback still run, because later frames depend on them.
 */
export class GlMeter {
  drawing = false;
  /** The benchmark clears this, to time the main thread alone, and so does any test that does not need them. */
  runsUnseenDraws = true;

  #counts = noCounts();
  #offscreen = false;
  #passCounted = false;
  #feedingBack = false;
  #liveObjects = 0;
  readonly #textures = new TextureMeter();
  #drawsToFail = 0;
  #contextSwitch?: WEBGL_lose_context | null;

  constructor() {
    for (const [name, [vertices, instances]] of Object.entries(DRAW_CALLS)) {
      this.#meter(name, vertices, instances);
    }
    intercept('clear', () => this.drawing || (this.runsUnseenDraws && this.#offscreen));
    watch('compileShader', () => this.#counts.shaderCompiles++);
    for (const kind of ['Buffer', 'Texture', 'Renderbuffer', 'Program', 'VertexArray']) {
      watch(`create${kind}`, () => this.#liveObjects++);
      watch(`delete${kind}`, (_, [object]) => object && this.#liveObjects--);
    }
    watch('beginTransformFeedback', () => (this.#feedingBack = true));
    watch('endTransformFeedback', () => (this.#feedingBack = false));
    for (const name of PASS_BREAKERS) watch(name, () => this.#offscreen || this.#counts.passBreaks++);
    watch('clearColor', (_, [red, green, blue]) => {
      if (red !== green || green !== blue || (red !== 0 && red !== 1)) this.#counts.slowStates++;
    });
    watch('texParameterf', (_, [, name, value]) => {
      if (name === TEXTURE_MAX_ANISOTROPY && value !== 1) this.#counts.slowStates++;
    });
    watch('bindFramebuffer', (gl, [target, framebuffer]) => {
      if (target === gl.READ_FRAMEBUFFER) return;
      this.#offscreen = Boolean(framebuffer);
      this.#passCounted = false;
    });
  }

  /** The counts since they were last taken. */
  take(): GlCounts {
    const counts = this.#counts;
    this.#counts = noCounts();
    return counts;
  }

  /** Buffers, textures, programs and the like that have been made and not deleted. */
  liveObjects(): number {
    return this.#liveObjects;
  }

  textureBytes(): number {
    return this.#textures.bytes();
  }

  /** From now on, for a test that needs them only at its end. */
  runUnseenDraws(): void {
    this.runsUnseenDraws = true;
  }

  /** The next so many draws to the screen throw. */
  failDraws(count: number): void {
    this.#drawsToFail = count;
  }

  async loseContext(): Promise<void> {
    this.#contextSwitch = gameCanvas().getContext('webgl2')?.getExtension('WEBGL_lose_context');
    this.#contextSwitch?.loseContext();
    await afterCanvasEvent('webglcontextlost');
  }

  async restoreContext(): Promise<void> {
    this.#contextSwitch?.restoreContext();
    await afterCanvasEvent('webglcontextrestored');
  }

  /** It allocates nothing, so that the benchmark does not count its garbage as the game's. */
  #meter(name: string, vertices: number, instances: number | undefined): void {
    const { prototype } = WebGL2RenderingContext;
    const original: (...args: unknown[]) => void = Reflect.get(prototype, name);
    const allow = this.#draw.bind(this);
    Reflect.set(
      prototype,
      name,
      function (this: Gl, mode: number, b: number, c: number, d: number, e: number, f: number) {
        const count = vertices === 1 ? b : vertices === 2 ? c : d;
        const copies = instances === undefined ? 1 : instances === 3 ? d : e;
        if (allow(this, mode, count, copies)) original.call(this, mode, b, c, d, e, f);
      },
    );
  }

  #draw(gl: Gl, mode: number, vertices: number, instances: number): boolean {
    if (!this.#offscreen && !this.#feedingBack && this.#drawsToFail-- > 0) throw new Error('The driver gave up.');
    this.#counts.draws++;
    if (mode === gl.TRIANGLES) this.#counts.triangles += (vertices / 3) * instances;
    if (mode === gl.TRIANGLE_STRIP || mode === gl.TRIANGLE_FAN) this.#counts.triangles += (vertices - 2) * instances;
    if (this.#offscreen && !this.#feedingBack && !this.#passCounted) this.#counts.offscreenPasses++;
    this.#passCounted ||= !this.#feedingBack;
    return this.drawing || (this.runsUnseenDraws && (this.#offscreen || this.#feedingBack));
  }
}

function gameCanvas(): HTMLCanvasElement {
  return document.querySelector('canvas')!;
}

function afterCanvasEvent(type: string): Promise<void> {
  return new Promise((resolve) => gameCanvas().addEventListener(type, () => setTimeout(resolve), { once: true }));
}
