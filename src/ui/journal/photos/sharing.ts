import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { CatchRecord } from '../../../progress/entries';
import { formatSize } from '../../../progress/units';
import { PHOTOGRAPH_TYPE } from '../../../save/album';
import type { Frame } from '../../../view/view';
import { canShareFiles, saveFile, shareFile } from '../../kit/files';
import type { Ui } from '../../kit/ui';
import { button } from '../../kit/widgets/buttons';
import { nameOfSpecies } from '../../wording';
import type { PhotoView } from './photoView';

/** Save, and Share where the browser can share a picture. Neither works in VR, where a browser shows no dialog. */
export function sharingButtons(view: PhotoView, ui: Ui, frame: Frame): Control[] {
  const fileButton = (label: string, act: (file: File, caught: CatchRecord) => void): Control => {
    const press = (): void => {
      const caught = view.subject();
      if (caught && view.jpeg) act(new File([view.jpeg], fileNameOf(caught), { type: PHOTOGRAPH_TYPE }), caught);
    };
    return button(label, press, { waitsForRelease: true, enabled: () => view.jpeg !== null && !frame.inVr });
  };
  const save = fileButton('Save', (file) => saveFile(file.name, file));
  if (!canShareFiles(new File([], 'photograph.jpg', { type: PHOTOGRAPH_TYPE }))) return [save];

  const share = fileButton('Share', (file, caught) => {
    shareFile(file, `${nameOfSpecies(caught.species)}, ${formatSize(caught, ui.editor.params['player.units'])}`).catch(
      () => ui.notify('The browser would not share the photograph. Save it, and share the file.'),
    );
  });
  return [save, share];
}

/** Such as `tightline-northern-pike-2026-06-21-1830.jpg`, by the player's own clock, as the print's date is. */
function fileNameOf({ species, time }: CatchRecord): string {
  const moment = new Date(time);
  const local = new Date(moment.getTime() - 60_000 * moment.getTimezoneOffset()).toISOString();
  return `tightline-${species}-${local.slice(0, 10)}-${local.slice(11, 13)}${local.slice(14, 16)}.jpg`;
}
