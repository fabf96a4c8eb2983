import { isWholeLink, readLink } from '../../params/sharing/link';
import { summarise } from '../../params/validate';
import { SettingsKeeper } from '../../save/settingsKeeper';
import { catchUpHourSetting } from '../../sim/world/weather';
import type { Ui } from '../../ui/kit/ui';
import { linkBanner } from '../../ui/workshop/linkBanner';
import type { App, AppPart } from '../app';
import { savedSettings } from '../start/startingParams';

/** Storage blocks the frame, so a slider's drag is not written at every step. */
const SAVE_SECONDS = 1;
/** Between looks for a change, which go through every parameter. */
const LOOK_SECONDS = 0.1;

/** Null for a fixed view, which saves nothing. */
export function createSettingsKeeper({ game, fixedView }: App): SettingsKeeper | null {
  const query = new URLSearchParams(location.search);
  return fixedView ? null : new SettingsKeeper(savedSettings, game.player.params, query, setQuery);
}

/** Saves settings as they change, and tells the player of a link, and of what was wrong with it or with storage. */
export function keepSettings(app: App, ui: Ui, settings: SettingsKeeper | null): AppPart {
  const query = new URLSearchParams(location.search);
  const { problems } = readLink(query);
  if (problems.length > 0) ui.notify(`Part of the link was left out. ${summarise(problems)}`);
  if (!settings) return { update() {} };

  const { params } = app.game.player;
  ui.menu.addBanner(linkBanner(ui, settings));
  // Whoever types an address knows what is in it.
  if (isWholeLink(query))
    ui.notify('This link’s set-up is in use, and yours is safe. Keep it or leave it in the menu.');
  window.addEventListener('pagehide', () => settings.saveChanges());
  document.addEventListener('visibilitychange', () => settings.saveChanges());

  let untilDue = 0;
  let wasPressed = false;
  return {
    update({ world }, frame) {
      const trouble = savedSettings.troubles.shift();
      if (trouble) ui.notify(trouble);
      if (catchUpHourSetting(world.weather, params)) settings.passOver('world.hour');

      // A reload takes the address as it stands, so the end of a press cannot wait.
      const isDue = (untilDue -= frame.elapsed) <= 0 || frame.elapsed === 0 || wasPressed !== app.pointing.pressed;
      wasPressed = app.pointing.pressed;
      if (isDue) untilDue = settings.saveChanges() ? SAVE_SECONDS : LOOK_SECONDS;
    },
  };
}

/** The room that the address names may have changed since the page opened. */
function setQuery(query: string): void {
  const address = new URL(location.href);
  const room = address.searchParams.get('room');
  address.search = query;
  if (room !== null) address.searchParams.set('room', room);
  else if (address.searchParams.has('room')) address.searchParams.delete('room');
  history.replaceState(null, '', address);
}
