import { Visit, type Happening } from '../../src/net/visit';
import type { Params } from '../../src/params/table';
import type { SavedSettings } from '../../src/save/settings';
import { SettingsKeeper } from '../../src/save/settingsKeeper';
import type { Game } from '../../src/sim/game';
import { play, standStill } from '../../src/sim/scripts/script';
import { catchUpHourSetting } from '../../src/sim/world/weather';
import { wordHappening } from '../../src/ui/together/words';
import { emptyLake } from '../games';
import { someone } from './bot';

const FRAME = 0.05;

/** A whole game in a room, with real settings and no page. */
export class Guest {
  readonly game: Game;
  readonly params: Params;
  readonly visit: Visit;
  /** What has been saved as their own, and what they have been told. */
  readonly saved: Partial<Params> = {};
  readonly told: string[] = [];
  private readonly settings: SettingsKeeper;

  constructor(server: URL, code: string | null, name: string, own: Partial<Params> = {}) {
    this.game = emptyLake(own);
    const { player } = this.game;
    this.params = player.params;
    const store = { save: (values: Partial<Params>) => Object.assign(this.saved, values) } as unknown as SavedSettings;
    this.settings = new SettingsKeeper(store, this.params, new URLSearchParams(), () => {});
    const tell = (happening: Happening): unknown => this.told.push(wordHappening(happening, 'metric')?.words ?? '');
    const { key } = someone();
    this.visit = new Visit(server, code, { player, lender: this.settings, key, name: () => name, tell, hear() {} });
  }

  /** What the game's parts do after a frame, in their order. */
  follow(): void {
    const { game, settings } = this;
    this.visit.update(game.world, FRAME, false);
    if (catchUpHourSetting(game.world.weather, this.params)) settings.passOver('world.hour');
    settings.saveChanges();
  }

  run(seconds = 2 * FRAME, script = standStill): void {
    play(this.game, script, seconds, { until: () => (this.follow(), false), rate: 1 / FRAME });
  }
}
