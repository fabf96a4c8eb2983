import { blend, colour } from '../../math/mesh/colour';
import { createRandom, uniform } from '../../math/random';
import { smoothstep } from '../../math/scalar';
import { vec3 } from '../../math/vec3';
import type { Mote } from './sowing';

/** The letters are drawn this large to be sampled. */
const PIXELS_PER_EM = 256;
/** In ems: the side of the square that holds one mote, and its radius, in the letters and in their shadow. */
const FACE = { spacing: 0.0058, radius: 0.0078 };
const SHADOW = { spacing: 0.014, radius: 0.04 };
const CREAM = colour(0xfff5e3);
const GOLD = colour(0xffcf80);
const PINE = colour(0x14302c);

/**
 * Motes that spell a text, in ems from the middle of its line, with y up. A layer of dark ones comes first, to be
 * drawn under the rest.
 */
export function spell(text: string, weight: string, family: string): Mote[] {
  const { width, height, data } = rasterise(text, `${weight} ${PIXELS_PER_EM}px ${family}`);
  const random = createRandom(13);
  const fill = ({ spacing, radius }: typeof FACE, colourAt: (y: number) => Mote['colour']): Mote[] => {
    const motes: Mote[] = [];
    const cell = spacing * PIXELS_PER_EM;
    for (let top = 0; top < height - cell; top += cell) {
      for (let left = 0; left < width - cell; left += cell) {
        const x = left + uniform(random, 0, cell);
        const y = top + uniform(random, 0, cell);
        if (data[4 * (Math.floor(y) * width + Math.floor(x)) + 3] < 128) continue;
        const home = vec3((x - width / 2) / PIXELS_PER_EM, (height / 2 - y) / PIXELS_PER_EM, 0);
        motes.push({ home, colour: colourAt(home.y), radius: radius * uniform(random, 0.8, 1.2) });
      }
    }
    return motes;
  };
  const gilded = (y: number): Mote['colour'] =>
    blend(CREAM, GOLD, smoothstep(0.15, -0.55, y + uniform(random, -0.15, 0.15)));
  return [...fill(SHADOW, () => PINE), ...fill(FACE, gilded)];
}

/** Centred as CSS centres a line: by the face's own ascent and descent. */
function rasterise(text: string, font: string): ImageData {
  const brush = new OffscreenCanvas(text.length * PIXELS_PER_EM, 1.5 * PIXELS_PER_EM).getContext('2d', {
    willReadFrequently: true,
  })!;
  const { width, height } = brush.canvas;
  brush.font = font;
  brush.textAlign = 'center';
  const { fontBoundingBoxAscent, fontBoundingBoxDescent } = brush.measureText(text);
  brush.fillText(text, width / 2, (height + fontBoundingBoxAscent - fontBoundingBoxDescent) / 2);
  return brush.getImageData(0, 0, width, height);
}
