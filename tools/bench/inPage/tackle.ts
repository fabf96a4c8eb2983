import { compare, median, type Comparison } from '../statistics';
import { createBlankScene } from './blankScene';
import { createHavokRope } from './havokRope';
import { race } from './race';
import { createTow, towLine } from './tow';
import type { TowedLine } from './towedLine';

export interface TackleFigures extends Comparison {
  ourStretchError: number;
  peerStretchError: number;
}

const ERROR_FRAMES = 360;
/** Speed would mean nothing beyond this. */
const WORST_ERROR = 0.001;

export async function benchTackle(): Promise<TackleFigures> {
  const scene = createBlankScene();
  const lines = [towLine(createTow()), await createHavokRope(scene)];
  const [ours, peer] = race(...lines.map((line) => () => line.playFrame()));
  const [ourStretchError, peerStretchError] = lines.map(usualStretchError);
  scene.getEngine().dispose();
  if (!(ourStretchError < WORST_ERROR))
    throw new Error(`Our line's stretch is out by ${ourStretchError} of its length.`);
  return { ...compare(ours, peer), ourStretchError, peerStretchError };
}

function usualStretchError(line: TowedLine): number {
  return median(
    Array.from({ length: ERROR_FRAMES }, () => {
      line.playFrame();
      return line.stretchError();
    }),
  );
}
