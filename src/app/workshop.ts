import type { Ui } from '../ui/kit/ui';
import { importPreset } from '../ui/workshop/tabs/shareTab';
import { createWorkshopPage } from '../ui/workshop/workshopPage';
import type { View } from '../view/view';
import type { App } from './app';

/** Dropped files of these kinds are rods, and are taken elsewhere. */
const MODEL_FILE = /\.(glb|gltf)$/i;

export async function createWorkshop(app: App, ui: Ui): Promise<View> {
  ui.menu.addPage(createWorkshopPage(ui, app.frame));
  if (app.fixedView === 'workshop') ui.menu.open('workshop');

  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    for (const file of event.dataTransfer?.files ?? []) if (!MODEL_FILE.test(file.name)) void importPreset(ui, file);
  });
  return { update() {} };
}
