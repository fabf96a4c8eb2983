/** Runs in the page. It reads panels as a player does: the words that were drawn, and where they are to be seen. */
import { vec3, type Vec3 } from '../../src/math/vec3';

/** A piece of text on a panel that is showing. */
export interface Words {
  text: string;
  /** Which of the panels that are showing it is on. */
  panel: number;
  /** Its middle, in points from the panel's top left. */
  x: number;
  y: number;
  /** The size of its letters, in points. */
  size: number;
}

/** Where a point of a panel is. */
export interface Place {
  world: Vec3;
  /** CSS pixels. */
  screenX: number;
  screenY: number;
}

interface Picture {
  words: Omit<Words, 'panel'>[];
  /** Texels to a point. */
  density: number;
}

interface Sighting {
  canvas: HTMLCanvasElement;
  world: DOMMatrix;
  viewProjection: DOMMatrix;
}

type Gl = WebGL2RenderingContext;

class PanelReader {
  /** How many times a panel's picture has been sent to the GPU. */
  uploads = 0;
  readonly #pictures = new WeakMap<object, Picture>();
  readonly #canvases = new WeakMap<WebGLTexture, HTMLCanvasElement>();
  #seen: Sighting[] = [];
  #looking = false;

  constructor() {
    const { prototype: flat } = CanvasRenderingContext2D;
    after(flat, 'clearRect', ({ canvas }) => this.#pictures.set(canvas, { words: [], density: 1 }));
    after(flat, 'fillText', (context, [text, x, y]) => this.#noteWords(context, String(text), Number(x), Number(y)));
    after(WebGL2RenderingContext.prototype, 'texImage2D', (gl, args) => this.#noteUpload(gl, args.at(-1)));
    after(WebGL2RenderingContext.prototype, 'drawElements', (gl) => this.#looking && this.#noteDraw(gl));
  }

  /** Plays one frame, and returns all that could be read in it. */
  read(): Words[] {
    this.#seen = [];
    this.#looking = true;
    window.harness.clock.step();
    this.#looking = false;
    return this.#seen.flatMap(({ canvas }, panel) =>
      this.#pictures.get(canvas)!.words.map((words) => ({ ...words, panel })),
    );
  }

  /** As of the last `read`. */
  locate({ panel, x, y }: Pick<Words, 'panel' | 'x' | 'y'>): Place {
    const { canvas, world, viewProjection } = this.#seen[panel];
    const { density } = this.#pictures.get(canvas)!;
    const inWorld = world.transformPoint({
      x: (x * density) / canvas.width - 0.5,
      y: 0.5 - (y * density) / canvas.height,
    });
    const clip = viewProjection.transformPoint(inWorld);
    return {
      world: vec3(inWorld.x, inWorld.y, inWorld.z),
      screenX: (innerWidth * (1 + clip.x / clip.w)) / 2,
      screenY: (innerHeight * (1 - clip.y / clip.w)) / 2,
    };
  }

  #noteWords(context: CanvasRenderingContext2D, text: string, x: number, baseline: number): void {
    const picture = this.#pictures.get(context.canvas);
    if (!picture || text === '') return;
    const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = context.measureText(text);
    const size = Number(/([\d.]+)px/.exec(context.font)![1]);
    const transform = context.getTransform();
    const middle = transform.transformPoint({ x: x + (right - left) / 2, y: baseline - size / 3 });
    picture.density = transform.a;
    picture.words.push({ text, x: middle.x / picture.density, y: middle.y / picture.density, size });
  }

  #noteUpload(gl: Gl, source: unknown): void {
    if (!(source instanceof HTMLCanvasElement) || !this.#pictures.has(source)) return;
    this.#canvases.set(gl.getParameter(gl.TEXTURE_BINDING_2D), source);
    this.uploads++;
  }

  #noteDraw(gl: Gl): void {
    const program: WebGLProgram = gl.getParameter(gl.CURRENT_PROGRAM);
    if (!gl.getUniformLocation(program, 'picture')) return;
    const uniform = (name: string) => gl.getUniform(program, gl.getUniformLocation(program, name)!);
    const unit: number = gl.getParameter(gl.ACTIVE_TEXTURE);
    gl.activeTexture(gl.TEXTURE0 + uniform('picture'));
    const canvas = this.#canvases.get(gl.getParameter(gl.TEXTURE_BINDING_2D));
    gl.activeTexture(unit);
    if (!canvas || this.#seen.some((sighting) => sighting.canvas === canvas)) return;
    this.#seen.push({ canvas, world: DOMMatrix.fromFloat32Array(uniform('world')), viewProjection: boundCamera(gl) });
  }
}

/** The matrix with which the uniform block begins. */
function boundCamera(gl: Gl): DOMMatrix {
  const values = new Float32Array(16);
  gl.bindBuffer(gl.COPY_READ_BUFFER, gl.getIndexedParameter(gl.UNIFORM_BUFFER_BINDING, 0));
  gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, values);
  return DOMMatrix.fromFloat32Array(values);
}

function after<Self extends object>(
  prototype: Self,
  name: string,
  note: (self: Self, args: unknown[]) => unknown,
): void {
  const original = Reflect.get(prototype, name) as (...args: unknown[]) => void;
  Reflect.set(prototype, name, function (this: Self, ...args: unknown[]) {
    original.apply(this, args);
    note(this, args);
  });
}

declare global {
  interface Window {
    panelReader: PanelReader;
  }
}

window.panelReader = new PanelReader();
