/** The game's tackle, towed by a fish. */
import { byId } from '../../../src/content/ids';
import { SPECIES } from '../../../src/content/places';
import { addScaled, load, mix, normalize, vec3, ZERO } from '../../../src/math/vec3';
import { defaultParams, LOCKED_DRAG } from '../../../src/params/table';
import { putFishOnEnd } from '../../../src/sim/angler/fight/towedFish';
import { enterPhase } from '../../../src/sim/angler/phases';
import { STEP } from '../../../src/sim/constants';
import { createGame, type Game } from '../../../src/sim/game';
import {
  appendLink,
  createChain,
  FIRST_LINE_LINK,
  lineBehind,
  linkLength,
  straightenRod,
  TIP,
} from '../../../src/sim/tackle/chain';
import { measureLine, stepTackle } from '../../../src/sim/tackle/tackle';
import { stepWear } from '../../../src/sim/tackle/wear';
import { stepWaves } from '../../../src/sim/water/waves';
import { createFish } from '../../../src/sim/world/fish';
import { FRAME, LINE_LENGTH, LINKS, pullAt, type TowedLine } from './towedLine';

/** Kilograms. */
const FISH_MASS = 5;
/** Metres. */
const FISH_LENGTH = 0.9;
const FISH_DEPTH = 0.8;

/** The default rod on the dock, with its drag locked and a fish on a straight line. */
export function createTow(links = LINKS): Game {
  const game = createGame({ ...defaultParams(), 'reel.drag': LOCKED_DRAG }, 1);
  const { blank, line, end: hull } = game.player.tackle.chain;
  const chain = (game.player.tackle.chain = createChain(blank, line, hull, links));
  straightenRod(chain, game.player.tackle.grip);
  const tip = load(vec3(), chain.position, TIP);
  const end = addScaled(vec3(), tip, normalize(vec3(), vec3(0, -tip.y - FISH_DEPTH, -LINE_LENGTH)), LINE_LENGTH);
  for (let link = 1; link <= links; link++) {
    appendLink(chain, mix(vec3(), tip, end, link / links), ZERO, LINE_LENGTH / links);
  }
  measureLine(game.player.tackle);
  game.player.fishOn = { ...createFish(byId(SPECIES, 'northern-pike'), FISH_LENGTH), mass: FISH_MASS };
  putFishOnEnd(chain, game.player.fishOn);
  enterPhase(game.player, 'fighting');
  return game;
}

/** The game's whole step for the tackle: the reel, the waves under the line, air, water, contacts, the solver and wear. */
export function towLine(game: Game): TowedLine {
  const { chain } = game.player.tackle;
  return {
    playFrame() {
      pullAt(chain.end.force, game.world.steps * STEP);
      for (let step = 0; step < Math.round(FRAME / STEP); step++) {
        game.world.steps++;
        stepWaves(game.world.waves, STEP);
        stepTackle(game.player.tackle, game.player.params, game.world, 'hooked');
        stepWear(game.player.tackle.wear, chain, game.player.tackle.rub);
      }
    },
    /** Hooke's law: with T the pull at the hook, each link should stretch by T / EA. */
    stretchError() {
      if (chain.count !== FIRST_LINE_LINK + LINKS) throw new Error(`The line no longer has ${LINKS} links.`);
      const strain = chain.tension[chain.count - 1] / chain.line.stiffness;
      let excess = 0;
      for (let link = FIRST_LINE_LINK; link < chain.count; link++) {
        const rest = chain.restLength[link];
        excess += Math.abs(linkLength(chain, link) - rest - strain * (rest + lineBehind(chain, link)));
      }
      return excess / LINE_LENGTH;
    },
  };
}
