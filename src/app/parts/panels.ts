import { PAGE_COMMANDS, type Command } from '../../input/pointing';
import { writeRecording } from '../../save/recording/recordingFile';
import type { Menu } from '../../ui/kit/menu';
import { loadFonts } from '../../ui/kit/theme';
import { Ui } from '../../ui/kit/ui';
import { createHomePage } from '../../ui/menu/homePage';
import { createSettingsPage } from '../../ui/menu/settingsPage';
import { createWristPanel } from '../../ui/menu/wristPanel';
import type { WorldView } from '../../view/worldView';
import type { App, AppPart } from '../app';
import { takeDroppedFiles } from './droppedFiles';
import { createGuidance, showFixedCatch } from './guidance';
import { createKeepsakes } from './keepsakes';
import { createSettingsKeeper, keepSettings } from './keepSettings';
import { keepWater } from './keepWater';
import { createMoving } from './moving';
import { createReadout } from './readout';
import { createTogether } from './together';
import { createTravel } from './travel';
import { createWorkshop } from './workshop';

/** The menu and every panel. */
export async function createPanels(app: App, view: WorldView): Promise<AppPart> {
  await loadFonts();
  const ui = new Ui(app.stage, app.game.player, app.frame);
  const readers = takeDroppedFiles((message) => ui.notify(message));
  const settings = createSettingsKeeper(app);
  // Each adds its pages, cards and pickable things to the kit.
  const parts = [
    // What only a room's host may change is taken back before it can be saved.
    ...(settings ? [createTogether(app, ui, view, settings)] : []),
    keepSettings(app, ui, settings),
    await createWorkshop(app, ui, view.player.rod, readers),
    settings ? await createGuidance(app, ui, view, readers, settings) : showFixedCatch(app, ui),
    ...(app.water ? [keepWater(app.water, (notice) => ui.notify(notice))] : []),
    createKeepsakes(app, ui),
    createMoving(app, ui),
    createTravel(app, ui, view),
    createReadout(app, ui),
  ];
  ui.menu.addPage(createSettingsPage(ui, () => writeRecording(app.recorder.recording(app.game)), app.pace));
  ui.menu.addPage(createHomePage(ui, () => app.device.headset));
  const updateWrist = createWristPanel(ui, app.game.player);

  return {
    update(game, frame) {
      const { pointing } = app;
      if (pointing.command) obey(ui.menu, pointing.command);
      updateWrist(game.player, pointing);
      ui.update(pointing);
      pointing.captured = ui.pointer.captured;
      const wasOpen = pointing.panelOpen;
      pointing.panelOpen = ui.menu.page !== null;
      pointing.holdsPlay = pointing.panelOpen && ui.menu.page !== 'workshop';
      // This hides the Enter VR button, which a fixed view needs: its menu cannot be closed.
      if (pointing.panelOpen !== wasOpen)
        document.body.classList.toggle('menu-open', pointing.panelOpen && !app.fixedView);
      for (let i = 0; i < parts.length; i++) parts[i].update(game, frame);
      pointing.command = null;
    },
  };
}

/** The key that opens a page also closes it, and the menu's key closes any. */
function obey(menu: Menu, given: Command): void {
  const command = PAGE_COMMANDS.find((each) => each === given);
  if (!command) return;
  if (menu.page === command || (command === 'menu' && menu.page !== null)) menu.close();
  else menu.open(command === 'menu' ? 'home' : command);
}
