import type { Place } from '../content/places/place';
import type { Random } from '../math/random';
import type { Meetings } from '../progress/meetings';
import type { Fish } from '../sim/world/fish';
import { passTime, stockPlace } from '../sim/world/stocking';
import type { Waters } from '../sim/world/world';
import { quietly } from './quietly';
import type { TextStore } from './settings';
import { readWater, writeWater, type StoredWater } from './waterFormat';

const PREFIX = 'tightline-water-';

/**
 * Keeps each place's fish from one visit to the next. They are in `localStorage`, since the game cannot start without them
 * and must be able to write them as the page closes. No method throws: where storage fails, water is stocked afresh.
 */
export class WaterKeeper {
  /** What the player should be told. Whoever tells them takes it out. */
  readonly troubles: string[] = [];
  readonly meetings: Meetings = new WeakMap();
  /** What this tab last read or wrote, by place. */
  private readonly texts = new Map<Place, string>();

  /** Even asking for `localStorage` can throw, hence the function. `now` is in milliseconds since 1970. */
  constructor(
    private readonly store: () => TextStore,
    private readonly now: () => number = Date.now,
  ) {}

  /** The fish of those that have been visited, as the time since has left them. */
  load(places: readonly Place[], random: Random): Waters {
    const waters: Waters = new Map();
    for (const place of places) {
      const stored = this.readNews(place);
      if (stored === 'damaged')
        this.troubles.push(
          `The ${place.id}’s saved fish were damaged, so it has been restocked. Your journal is untouched.`,
        );
      else if (stored === 'newer')
        this.troubles.push(
          `The ${place.id}’s fish were saved by a newer Tightline, and are kept for it. These are others.`,
        );
      else if (stored) waters.set(place.id, this.revive(place, stored, random));
    }
    return waters;
  }

  save(place: Place, fishes: readonly Fish[]): void {
    const stored = this.readNews(place);
    if (stored === 'newer') return;
    if (stored && stored !== 'damaged') this.takeMeetings(stored, fishes);
    const text = writeWater(fishes, this.meetings, this.now());
    // The settings and the journal tell of storage that is full or blocked.
    quietly(() => {
      this.store().setItem(PREFIX + place.id, text);
      this.texts.set(place, text);
    });
  }

  /** Null if there is nothing that this tab did not write itself. */
  private readNews(place: Place): ReturnType<typeof readWater> | null {
    const text = quietly(() => this.store().getItem(PREFIX + place.id)) ?? null;
    return text === null || text === this.texts.get(place) ? null : readWater(text, place);
  }

  private revive(place: Place, { time, shoals, meetings }: StoredWater, random: Random): Fish[] {
    for (const [fish, meeting] of meetings) this.meetings.set(fish, meeting);
    // A clock may have been put back.
    passTime(random, shoals, Math.max(0, this.now() - time) / 1000, (fish) => meetings.has(fish));
    return stockPlace(place, random, shoals);
  }

  /** Another tab has fished the same water. */
  private takeMeetings({ meetings }: StoredWater, fishes: readonly Fish[]): void {
    for (const [theirs, meeting] of meetings) {
      const ours = fishes.find(({ id, species }) => id === theirs.id && species === theirs.species);
      if (ours && meeting.time > (this.meetings.get(ours)?.time ?? '')) this.meetings.set(ours, meeting);
    }
  }
}
