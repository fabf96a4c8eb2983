import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { Pointing } from '../../input/pointing';
import { PHRASES, type Phrase } from '../../net/protocol';
import { COLOURS } from '../kit/theme';
import type { Ui } from '../kit/ui';
import { button, choices } from '../kit/widgets/buttons';
import { column, grid } from '../kit/widgets/layout';
import { heading, text } from '../kit/widgets/text';
import { MIC_MODES, type MicMode, type Together } from './together';
import { talkButtonOf } from './words';

const MODE_NAMES: Record<MicMode, string> = { off: 'Off', push: 'Push to talk', open: 'Always on' };

export function createTalkTab(ui: Ui, together: Together, pointing: Pointing): Control {
  const { mic } = together;
  const advice = (): string => {
    const held = talkButtonOf(pointing);
    if (mic.mode === 'off') return 'Nobody can hear you. Voices go only to this room, and are never stored.';
    if (mic.mode === 'open') return 'Everyone in the room can hear you. Wear headphones, or they may hear an echo.';
    return held ? `Hold ${held} to talk.` : 'Close the menu, and press Talk to start and to stop.';
  };
  // A phrase is for the moment, and the menu hides those to whom it is said.
  const say = (phrase: Phrase): void => {
    together.visit?.say(phrase);
    ui.menu.close();
  };
  const phrases = (Object.keys(PHRASES) as Phrase[]).map((phrase) =>
    button(phrase === 'wave' ? 'Wave' : PHRASES[phrase], () => say(phrase), { height: 48 }),
  );
  return column([
    heading('Microphone', COLOURS.sage),
    choices(
      MIC_MODES,
      () => mic.mode,
      (mode) => mic.setMode(mode),
      { label: (mode) => MODE_NAMES[mode] },
    ),
    text(advice, { size: 'small', colour: COLOURS.sage, lines: 'fit' }),
    heading(() => (pointing.device === 'mouse' ? `Say, or press ${pointing.keyNames.C} to wave` : 'Say'), COLOURS.sage),
    grid(phrases, 3),
  ]);
}
