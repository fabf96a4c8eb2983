import { HAND_SKELETON, NET_SKELETON } from '../../src/view/tackle/hands/layout';
import { RIG_SKELETON } from '../../src/view/tackle/rigs/layout';
import { ROD_SKELETON } from '../../src/view/tackle/rod/layout';
import { glove } from './hand/glove';
import type { Model } from './kit/glb';
import { netFrame } from './net';
import { cheese, corn, float, hook, minnow, worm } from './rigs/floatRig';
import { jig, popper, spinner } from './rigs/lures';
import { blank, guides } from './rod/blank';
import { handle } from './rod/handle';
import { reel } from './rod/reel';

/** Each file of assets/, and what is in it. */
export const MODELS: Record<string, () => Model> = {
  'rod.glb': () => ({ skeleton: ROD_SKELETON, parts: [blank(), guides(), handle(), reel()] }),
  'hand.glb': () => ({ skeleton: HAND_SKELETON, parts: [glove()] }),
  'net.glb': () => ({ skeleton: NET_SKELETON, parts: [netFrame()] }),
  'rigs.glb': () => ({
    skeleton: RIG_SKELETON,
    parts: [float(), hook(), worm(), corn(), minnow(), cheese(), spinner(), popper(), jig()],
  }),
};
