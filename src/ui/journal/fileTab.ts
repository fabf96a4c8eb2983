import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { Album } from '../../save/album';
import type { JournalKeeper } from '../../save/journalKeeper';
import type { Frame } from '../../view/view';
import { chooseFiles, saveFile } from '../kit/files';
import { COLOURS } from '../kit/theme';
import { button } from '../kit/widgets/buttons';
import { column, row } from '../kit/widgets/layout';
import { text } from '../kit/widgets/text';
import { showWhen, watchAll } from '../kit/widgets/watch';
import { exportJournal, importJournal } from './journalFiles';

const ABOUT =
  'The journal is saved in this browser at each catch. Export it to keep a copy, or to take it to another device. ' +
  'Importing adds a file’s catches to yours, and removes nothing.';
const NO_PHOTOGRAPHS = 'An export does not carry photographs: save each from the Photos tab.';

/** Export, import, and whatever is wrong with storage. */
export function fileTab(keeper: JournalKeeper, album: Album, frame: Frame): Control {
  let outcome = '';
  const fileButton = (label: string, act: () => void): Control =>
    button(label, act, { waitsForRelease: true, enabled: () => !frame.inVr });

  const exportButton = fileButton('Export', () => (outcome = exportJournal(keeper.journal)));
  const importButton = fileButton('Import', async () => {
    const files = await chooseFiles({ accept: '.json,application/json', multiple: true }, (why) => (outcome = why));
    if (files.length === 0) return;
    outcome = 'Importing…';
    const outcomes: string[] = [];
    for (const file of files) outcomes.push(await importJournal(keeper, file));
    outcome = outcomes.join('\n');
  });
  const rescueButton = fileButton('Export the save that cannot be read', () => {
    for (const [key, value] of keeper.unread()) {
      saveFile(`tightline-unread-${key}.json`, typeof value === 'string' ? value : JSON.stringify(value, null, 1));
    }
  });

  const troubles = text('', { size: 'small', colour: COLOURS.warning, lines: 'fit' });
  const explain = (): void => {
    const unread = keeper.whyUnread();
    const unknown = keeper.journal.tally.describeUnknown();
    // An import's message may have said the same already.
    const notes = [...keeper.troubles, album.trouble, unread?.message, outcome.includes(unknown) ? '' : unknown];
    troubles.text = notes.filter(Boolean).join('\n');
    rescueButton.isVisible = unread !== undefined;
  };
  watchAll(
    troubles,
    [() => keeper.troubles, () => album.trouble, () => keeper.journal.revision, () => outcome],
    explain,
  );

  const inVr = text('Files can be opened and saved only outside VR.', { size: 'small', colour: COLOURS.sage });
  return column(
    [
      text(ABOUT, { size: 'small', colour: COLOURS.sage, lines: 'fit' }),
      text(NO_PHOTOGRAPHS, { size: 'small', lines: 'fit' }),
      row([exportButton, importButton]),
      showWhen(inVr, () => frame.inVr),
      text(() => outcome, { size: 'small', lines: 'fit' }),
      troubles,
      rescueButton,
    ],
    { gap: 10 },
  );
}
