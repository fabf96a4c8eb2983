import { transfer } from 'comlink';
import { byId } from '../../content/ids';
import { PLACES } from '../../content/places';
import { standsOf } from '../../content/places/place';
import { serveThread } from '../thread';
import { buildHere, type Job } from './jobs';

/** A place is sent by its id, and a stand by its number among all of that place's. */
async function build(job: Job, placeId: string, standIndex: number): Promise<unknown> {
  const place = byId(PLACES, placeId);
  const built = await buildHere(job, place, standsOf(place)[standIndex]);
  // Surveys are read on this thread too, so they are copied.
  const handedOver = job === 'surveys' ? [] : buffersOf(built);
  return handedOver.length > 0 ? transfer(built, handedOver) : built;
}

function buffersOf(built: unknown): Transferable[] {
  if (ArrayBuffer.isView(built)) return [built.buffer as ArrayBuffer];
  return built instanceof Object ? Object.values(built).flatMap(buffersOf) : [];
}

export type Builder = typeof build;

serveThread(build);
