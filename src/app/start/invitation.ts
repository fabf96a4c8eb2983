import { loadName, saveName } from '../../save/playerName';
import type { App } from '../app';
import type { StartScreen } from './startScreen';

/** Makes the Fish together button work. Returns what starts play, and with it the room that the address names, if any. */
export function offerRooms({ company, fixedView }: App, screen: StartScreen, play: () => void): () => void {
  const { togetherButton, nameField } = screen;
  let named = fixedView ? null : new URLSearchParams(location.search).get('room');
  if (named !== null) screen.askName(loadName());

  const enter = (room: string | null, showsPage: boolean): void => {
    if (named !== null && nameField.value.trim() !== '') saveName(nameField.value);
    if (room !== null) company.wanted = { room, showsPage };
    // Going into VR later must not go back into a room that has been left.
    named = null;
    play();
  };
  togetherButton.addEventListener('click', () => enter('new', true));
  nameField.addEventListener(
    'keydown',
    ({ key, isComposing }) => key === 'Enter' && !isComposing && screen.playButton.click(),
  );
  return () => enter(named, false);
}
