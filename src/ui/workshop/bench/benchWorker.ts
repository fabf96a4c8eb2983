import type { Params } from '../../../params/table';
import { serveThread } from '../../../view/thread';
import { reportOnRod } from './rodReport';
import { testCast } from './testCast';
import { testFlyCast } from './testFlyCast';

/** Each takes the game's own solver many thousands of steps, which is too long for a frame. */
const JOBS = {
  rod: ({ params, grams }: { params: Params; grams: number }) => reportOnRod(params, grams),
  cast: testCast,
  flyCast: testFlyCast,
};

export type Jobs = typeof JOBS;

serveThread(JOBS);
