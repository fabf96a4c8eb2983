/** The day's outing. It follows from the date alone, so everyone who plays on one date has the same. */
import { PLACES } from '../../content/places';
import type { Spot } from '../../content/places/spot';
import type { Species } from '../../content/species/species';
import { anyOf, createRandom } from '../../math/random';
import { FAIR_WEATHERS, HOUR_PRESETS, type Preset } from '../../params/presets';
import type { Params } from '../../params/table';
import { hunger } from '../../sim/world/appetite';
import { catchesSince } from '../days';
import type { CatchRecord } from '../entries';
import type { Journal } from '../journal';
import { outingId, startId, taskId } from '../milestones';
import { TASK_KINDS, type Task } from './tasks';

export interface Outing {
  day: string;
  spot: Spot;
  hour: Preset;
  weather: Preset;
  tasks: Task[];
  /** What holds while the player is on it. */
  params: Partial<Params>;
}

/** A species is asked for only where at least this many of it live. */
const PLENTY = 6;

export function outingOf(day: string): Outing {
  const random = createRandom(Number(day.replaceAll('-', '')));
  const { spot, hour, feeding } = anyOf(random, occasions());
  const weather = anyOf(random, FAIR_WEATHERS);
  const first = feeding.indexOf(anyOf(random, feeding));
  const inTurn = [...feeding.slice(first), ...feeding.slice(0, first)];
  const tasks = TASK_KINDS.map((setters) => anyOf(random, setters)(inTurn));
  const params = { 'world.spot': spot.id, 'world.running': false, ...hour.values, ...weather.values };
  return { day, spot, hour, weather, tasks, params };
}

/** What has been landed at its spot since the player first set out on it. Midnight does not end one that is under way. */
export function bagOf({ day, spot }: Outing, journal: Journal): CatchRecord[] {
  const start = journal.doneAt(startId(day));
  return start ? catchesSince(journal, start).filter((caught) => caught.spot === spot.id) : [];
}

/** The tasks that a catch completes, given the journal as it was before, and the ids under which that is written down. */
export function tasksDoneBy(
  caught: CatchRecord,
  outing: Outing,
  before: Journal,
): { tasks: Task[]; areTheLast: boolean; ids: string[] } {
  const idOf = (task: Task): string => taskId(outing.day, outing.tasks.indexOf(task));
  const bag = [...bagOf(outing, before), ...(caught.spot === outing.spot.id ? [caught] : [])];
  const open = outing.tasks.filter((task) => !before.doneAt(idOf(task)));
  const tasks = open.filter((task) => task.score(bag) >= task.goal);
  const areTheLast = tasks.length > 0 && tasks.length === open.length;
  return { tasks, areTheLast, ids: [...tasks.map(idOf), ...(areTheLast ? [outingId(outing.day)] : [])] };
}

/** Every spot and hour at which two or more common species are feeding. */
function occasions(): { spot: Spot; hour: Preset; feeding: Species[] }[] {
  const all = PLACES.flatMap(({ spots, stock }) =>
    spots.flatMap((spot) => {
      const common = stock
        .filter(({ species, shoals }) => !species.wariness && species.shoal * (shoals[spot.id] ?? 0) >= PLENTY)
        .map(({ species }) => species);
      return HOUR_PRESETS.map((hour) => ({
        spot,
        hour,
        feeding: common.filter((species) => hunger(species, hour.values['world.hour']!) === 1),
      }));
    }),
  );
  return all.filter(({ feeding }) => feeding.length >= 2);
}
