import { describe, expect, it } from 'vitest';
import { distance, store, vec3 } from '../../../math/vec3';
import { defaultParams, type Params } from '../../../params/table';
import { layLine, outFromSpot } from '../../../sim/anglers/scenarios';
import { createGame } from '../../../sim/game';
import { BLADE, BODY, FLOAT_HEIGHT } from './layout';
import { RigPose } from './rigPose';

/** One pixel of a screen 720 high that sees 60°. */
const PIXEL_ANGLE = (2 * Math.tan(Math.PI / 6)) / 720;

function castOut(rig: Params['rig.kind'], metres: number) {
  const game = createGame({ ...defaultParams(), 'waves.height': 0, 'rig.kind': rig }, 1);
  layLine(game, outFromSpot(game, metres));
  return game;
}

/** How many pixels of the float stand above the water when it is pulled down by `dip` metres. */
function pixelsShowing(metres: number, dip: number): number {
  const game = castOut('float', metres);
  game.tackle.lure.y -= dip;
  const rig = new RigPose();
  rig.update(game, game.input.head.position, 0);
  const tip = rig.joints.carry(vec3(), BODY, vec3(0, 0, -FLOAT_HEIGHT));
  return tip.y / distance(tip, game.input.head.position) / PIXEL_ANGLE;
}

describe('a float', () => {
  it('at 35 m stands 12 pixels tall, dips by 4 at a nibble, and goes right under at a take', () => {
    expect(pixelsShowing(35, 0)).toBeGreaterThan(12);
    expect(pixelsShowing(35, 0) - pixelsShowing(35, 0.02)).toBeGreaterThan(4);
    expect(pixelsShowing(35, 0.07)).toBeLessThan(0);
  });

  it('still looks smaller the farther it is cast', () => {
    const sizes = [3, 6, 12, 24, 48].map((metres) => pixelsShowing(metres, 0));
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  });
});

it('a spinner’s blade turns only while it moves through the water', () => {
  const game = castOut('spinner', 10);
  const { chain } = game.tackle;
  const rig = new RigPose();
  const bladeAfter = (dt: number) => {
    rig.update(game, game.tackle.lure, dt);
    return rig.joints.carry(vec3(), BLADE, vec3(0, 0.02, 0.04));
  };
  const atRest = bladeAfter(0);
  expect(distance(bladeAfter(0.05), atRest)).toBeLessThan(1e-6);
  store(chain.velocity, chain.count - 1, vec3(0, 0, 0.8));
  expect(distance(bladeAfter(0.05), atRest)).toBeGreaterThan(0.01);
});
