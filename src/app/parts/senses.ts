import { openSpeakers } from '../../audio/speakers';
import { Haptics } from '../../haptics/haptics';
import type { View } from '../../view/view';
import type { App } from '../app';

/** Sound and haptics. A frozen view has neither. */
export async function createSenses(app: App): Promise<View> {
  if (app.fixedView) return { update() {} };
  const speakers = openSpeakers();
  const haptics = new Haptics();

  return {
    update(game, { dt, playing, paused }) {
      const live = playing && !paused;
      speakers.update(game, dt, live);
      const { device } = app;
      if (live) haptics.update(game, dt, device.gamepadOf?.('rod') ?? null, device.gamepadOf?.('other') ?? null);
      else haptics.stop();
    },
  };
}
