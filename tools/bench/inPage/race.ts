import { median } from '../statistics';

/** Milliseconds. A turn is long against the timer's 5 µs, and short against any change in the machine's speed. */
const WARM_UP = 700;
const TURN = 8;
const ROUNDS = 41;

/** Warms each job up, lets them take turns, and returns the median microseconds that one call of each took. */
export function race(...jobs: (() => void)[]): number[] {
  const callsPerTurn = jobs.map((job) => {
    callsIn(WARM_UP, job);
    return callsIn(TURN, job);
  });
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    jobs.forEach((job, i) => times[i].push(timeCalls(job, callsPerTurn[i])));
  }
  return times.map(median);
}

function callsIn(milliseconds: number, job: () => void): number {
  const end = performance.now() + milliseconds;
  let calls = 0;
  for (; performance.now() < end; calls++) job();
  return calls;
}

function timeCalls(job: () => void, calls: number): number {
  const start = performance.now();
  for (let call = 0; call < calls; call++) job();
  return (1000 * (performance.now() - start)) / calls;
}
