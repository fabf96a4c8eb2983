import { wrap } from '../../math/scalar';

export type TimeOfDay = 'dawn' | 'day' | 'dusk' | 'night';

/** The middle of each, how many hours it lasts either side, and how to say "then". */
export const TIMES_OF_DAY: Record<TimeOfDay, { hour: number; reach: number; words: string }> = {
  dawn: { hour: 6, reach: 2, words: 'at dawn' },
  day: { hour: 12.25, reach: 4.25, words: 'by day' },
  dusk: { hour: 18.75, reach: 2.25, words: 'at dusk' },
  night: { hour: 0.5, reach: 3.5, words: 'at night' },
};

const TIMES = Object.keys(TIMES_OF_DAY) as TimeOfDay[];

/** The short way round the clock. */
export function hoursApart(one: number, other: number): number {
  return Math.abs(wrap(one - other + 12, 24) - 12);
}

/** Negative within it. */
export function hoursOutside(time: TimeOfDay, hour: number): number {
  const { hour: middle, reach } = TIMES_OF_DAY[time];
  return hoursApart(hour, middle) - reach;
}

export function timeOfDayAt(hour: number): TimeOfDay {
  return TIMES.reduce((nearest, time) => (hoursOutside(time, hour) < hoursOutside(nearest, hour) ? time : nearest));
}
