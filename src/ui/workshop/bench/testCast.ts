import { keysIn, pick } from '../../../params/groups';
import { defaultParams, type Params } from '../../../params/table';
import { createGame } from '../../../sim/game';
import { play } from '../../../sim/scripts/script';
import { standardSwing } from '../../../sim/scripts/standardSwing';
import { CastRecorder, type CastRecord } from '../review/castRecorder';

const SWING_SECONDS = 0.3;
const FRAME_RATE = 120;
/** Seconds into the swing. Whatever the rod, its best moment is within the release assist's reach of one of these. */
const TRIAL_RELEASES = [0.2, 0.33, 0.46];
/** Longer than any cast takes. */
const MAX_SECONDS = 12;

/** The standard swing with this tackle, from this spot, in still air, let go at the best moment. */
export function testCast(params: Params): CastRecord | null {
  const tackle = pick(params, [...keysIn('rod', 'line', 'surf', 'rig'), 'world.spot']);
  const setUp = { ...defaultParams(), ...tackle, 'wind.speed': 0, 'cast.assist': 1 };
  const trials = TRIAL_RELEASES.map((release) => ({ release, distance: 0, lateBy: null, ...cast(setUp, release) }));
  const furthest = trials.reduce((best, trial) => (trial.distance > best.distance ? trial : best));
  // Cast once more, on time, so that the replay shows no correction by the assist.
  return cast(setUp, furthest.release - (furthest.lateBy ?? 0));
}

/** Null if the lure never flew, as when it is let go in the water. */
function cast(params: Params, release: number): CastRecord | null {
  const game = createGame(params, 0);
  const recorder = new CastRecorder();
  const swing = standardSwing({ seconds: SWING_SECONDS, release });
  play(game, swing, MAX_SECONDS, {
    rate: FRAME_RATE,
    until: (player) => recorder.follow(player) || player.phase === 'fishing',
  });
  return recorder.latest;
}
