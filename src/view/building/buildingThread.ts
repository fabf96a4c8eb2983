import { standsOf } from '../../content/places/place';
import { Thread } from '../thread';
import type { Builder } from './buildingWorker';
import type { Build } from './jobs';

/** Builds the game's own places on another thread, so that a headset goes on tracking meanwhile. */
export function startBuildingThread(): Build {
  const thread = new Thread<Builder>(
    () => new Worker(new URL('./buildingWorker.ts', import.meta.url), { type: 'module' }),
  );
  return ((job, place, stand) =>
    thread.use((build) => build(job, place.id, stand ? standsOf(place).indexOf(stand) : 0))) as Build;
}
