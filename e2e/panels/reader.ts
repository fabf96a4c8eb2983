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
  width: number;
  /** The size of its letters, in points. */
  size: number;
  /** 0 if it can be seen, and otherwise the points by which it lies below the part that shows, or above if negative. */
  beyond: number;
  /** Its own control is too small for it. */
  isCut: boolean;
}

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where the keyboard's ring stands, in CSS pixels, and the words in it. */
export interface Stop extends Box {
  text: string;
  beyond: number;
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
  ring?: Box & { beyond: number; wordsBefore: number };
  /** For each state that is saved, the clips that are in force, the innermost last. These and the path are in texels. */
  clips: Box[][];
  /** The path, if it is one rectangle. */
  path?: Box & { isRound: boolean; isClip?: boolean };
  /** Texels to a point, as its first words have it. A drawing may scale its own further. */
  density: number;
}

interface Sighting {
  canvas: HTMLCanvasElement;
  world: DOMMatrix;
  viewProjection: DOMMatrix;
}

const MOST_STOPS = 100;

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
    after(flat, 'clearRect', ({ canvas }) => this.#pictures.set(canvas, { words: [], clips: [[]], density: 1 }));
    this.#after('save', ({ clips }) => clips.push([...clips.at(-1)!]));
    this.#after('restore', ({ clips }) => clips.length > 1 && clips.pop());
    this.#after('beginPath', (picture) => (picture.path = undefined));
    for (const name of ['rect', 'roundRect']) {
      this.#after(
        name,
        (picture, context, args) => (picture.path = { ...boxOf(context, args), isRound: name !== 'rect' }),
      );
    }
    this.#after('clip', ({ path, clips }) => {
      if (path?.isRound) path.isClip = true;
      else if (path) clips.at(-1)!.push(path);
    });
    // Pictures have round corners too, but only the keyboard's ring is a stroke along its own clip.
    this.#after('stroke', (picture, _, [otherPath]) => {
      const { path, clips, words, density } = picture;
      if (!path?.isClip || otherPath) return;
      const [box, ...within] = [path, ...clips.at(-1)!].map((each) => inPoints(each, density));
      picture.ring = { ...box, beyond: beyond(box, within), wordsBefore: words.length };
    });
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

  /** Presses Tab until it has been all round. Returns its stops, and the words with their heights in CSS pixels. */
  tabRound(): { stops: Stop[]; words: (Words & { pixels: number })[] } {
    const stops: Stop[] = [];
    const seen = new Set<string>();
    for (let stop = this.#tab(); stop && !seen.has(stop.id); stop = this.#tab()) {
      seen.add(stop.id);
      stops.push(stop);
    }
    const pixelsOf = (words: Words): number =>
      this.locate({ ...words, y: words.y + words.size }).screenY - this.locate(words).screenY;
    return { stops, words: this.read().map((words) => ({ ...words, pixels: pixelsOf(words) })) };
  }

  /** Presses Tab until the ring is on words that begin so. */
  tabTo(text: string): void {
    for (let presses = 0; presses < MOST_STOPS; presses++) if (`${this.#tab()?.text} `.startsWith(`${text} `)) return;
    throw new Error(`Tab does not reach "${text}".`);
  }

  /** A stop's `id` does not change as its page scrolls. */
  #tab(): (Stop & { id: string }) | undefined {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Tab', code: 'Tab', bubbles: true }));
    const words = this.read();
    const panel = this.#seen.findIndex(({ canvas }) => this.#pictures.get(canvas)!.ring);
    if (panel < 0) return undefined;
    const { left, top, right, bottom, beyond, wordsBefore } = this.#pictures.get(this.#seen[panel].canvas)!.ring!;
    const isInside = ({ x, y }: Words): boolean => x > left && x < right && y > top && y < bottom;
    const inside = words.filter((each) => each.panel === panel && each.beyond === 0 && isInside(each));
    const [from, to] = [this.locate({ panel, x: left, y: top }), this.locate({ panel, x: right, y: bottom })];
    const box = { left: from.screenX, top: from.screenY, right: to.screenX, bottom: to.screenY };
    return { ...box, beyond, text: inside.map(({ text }) => text).join(' '), id: `${panel} ${wordsBefore} ${left}` };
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

  #after(name: string, note: (picture: Picture, context: CanvasRenderingContext2D, args: number[]) => unknown): void {
    after(CanvasRenderingContext2D.prototype, name, (context, args) => {
      const picture = this.#pictures.get(context.canvas);
      if (picture) note(picture, context, args as number[]);
    });
  }

  #noteWords(context: CanvasRenderingContext2D, text: string, x: number, baseline: number): void {
    const picture = this.#pictures.get(context.canvas);
    if (!picture || text === '') return;
    const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = context.measureText(text);
    const size = Number(/([\d.]+)px/.exec(context.font)![1]);
    const scale = context.getTransform().a;
    if (picture.words.length === 0) picture.density = scale;
    const letters = boxOf(context, [x - left, baseline - (2 * size) / 3, left + right, (2 * size) / 3]);
    const [box, ...clips] = [letters, ...picture.clips.at(-1)!].map((each) => inPoints(each, picture.density));
    const isCut =
      beyond(box, clips.slice(-1)) !== 0 ||
      clips.some((clip) => box.left < clip.left - 1 || box.right > clip.right + 1);
    picture.words.push({
      text,
      x: (box.left + box.right) / 2,
      y: (box.top + box.bottom) / 2,
      width: box.right - box.left,
      size: (size * scale) / picture.density,
      beyond: beyond(box, clips),
      isCut,
    });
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

function boxOf(context: CanvasRenderingContext2D, [x, y, width, height]: number[]): Box {
  const { a, d, e, f } = context.getTransform();
  const [left, top] = [a * x + e, d * y + f];
  return { left, top, right: left + a * width, bottom: top + d * height };
}

function inPoints({ left, top, right, bottom }: Box, density: number): Box {
  return { left: left / density, top: top / density, right: right / density, bottom: bottom / density };
}

/** A point's grace is given for rounding. */
function beyond({ top, bottom }: Box, clips: Box[]): number {
  const below = Math.max(...clips.map((clip) => bottom - clip.bottom));
  const above = Math.max(...clips.map((clip) => clip.top - top));
  return below > 1 ? below : above > 1 ? -above : 0;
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
