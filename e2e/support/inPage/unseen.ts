/** Spares a test the pixels and the sound that it does not examine. The game makes the same calls, and they are counted. */
import type { Gl } from './glCalls';

const { prototype: GL } = WebGL2RenderingContext;
const texImage2D = Reflect.get(GL, 'texImage2D') as (...args: unknown[]) => void;
const texSubImage2D = Reflect.get(GL, 'texSubImage2D') as (...args: unknown[]) => void;
const generateMipmap = Reflect.get(GL, 'generateMipmap');
let paints = true;

// These go on as the module loads, so that they lie under the meters.
Reflect.set(GL, 'texImage2D', function (this: Gl, ...args: unknown[]) {
  const [target, level, internalFormat, format, type, picture] = args;
  if (paints || !(picture instanceof HTMLCanvasElement || picture instanceof OffscreenCanvas))
    texImage2D.apply(this, args);
  else texImage2D.call(this, target, level, internalFormat, 1, 1, 0, format, type, null);
});
Reflect.set(GL, 'texSubImage2D', function (this: Gl, ...args: unknown[]) {
  const isPatchOfPicture = args.at(-1) instanceof Uint8ClampedArray;
  if (paints || !isPatchOfPicture) texSubImage2D.apply(this, args);
});
GL.generateMipmap = function (this: Gl, target: number): void {
  if (paints) generateMipmap.call(this, target);
};

/** Canvases are not painted, and textures do not get their pictures. */
export function paintNothing(): void {
  paints = false;
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
    prototype.fill = prototype.fillRect = prototype.stroke = () => {};
}

/** A browser mixes only what reaches the speakers or an analyser. It would also load its model of a head for each page. */
export function muteSpeakers(): void {
  window.AudioContext = class extends AudioContext {
    constructor(options?: AudioContextOptions) {
      super(options);
      Object.defineProperty(this, 'destination', { value: new GainNode(this), configurable: true });
    }
  };
  window.PannerNode = class extends PannerNode {
    constructor(context: BaseAudioContext, options?: PannerOptions) {
      super(context, { ...options, panningModel: 'equalpower' });
    }
  };
}
