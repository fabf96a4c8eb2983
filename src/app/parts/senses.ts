import { openSpeakers } from '../../audio/speakers';
import { Haptics } from '../../haptics/haptics';
import type { Angler } from '../../sim/angler/angler';
import type { App, AppPart } from '../app';

/** Turns a second. */
const STILL_CRANK = 0.1;

/** Sound and haptics. A frozen view has neither. */
export function createSenses(app: App): AppPart {
  if (app.fixedView) return { update() {} };
  const speakers = openSpeakers(app.stage.wildlife, app.company.sounds);
  const haptics = new Haptics();

  return {
    update({ player, world }, { dt, elapsed, playing, paused }) {
      const { device } = app;
      const live = playing && !paused;
      // The lake is still heard behind the menu, where the volume is set.
      const inMenu = paused && elapsed > 0 && !device.playerAway && isAtRest(player);
      speakers.update(player, world, inMenu ? elapsed : dt, live || inMenu);
      if (live) haptics.update(player, dt, device.gamepadOf?.('rod') ?? null, device.gamepadOf?.('other') ?? null);
      else haptics.stop();
    },
  };
}

/** Tackle that was stopped in mid-action would drone on. */
function isAtRest({ phase, tackle }: Angler): boolean {
  return phase !== 'flying' && phase !== 'fighting' && tackle.reel.crankRate < STILL_CRANK;
}
