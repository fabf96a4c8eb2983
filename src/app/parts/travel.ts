import { takeSurveys } from '../../sim/world/surveying';
import { LAYERS } from '../../ui/kit/panel';
import { COLOURS } from '../../ui/kit/theme';
import type { Ui } from '../../ui/kit/ui';
import { drawing, strokeBar } from '../../ui/kit/widgets/drawing';
import { column, framed } from '../../ui/kit/widgets/layout';
import { text } from '../../ui/kit/widgets/text';
import { redrawWhen } from '../../ui/kit/widgets/watch';
import { createMapPage } from '../../ui/menu/mapPage';
import type { WorldView } from '../../view/worldView';
import type { App, AppPart } from '../app';

/** Points. */
const CARD = { width: 300, height: 124 };
const BAR = 8;
/** Milliseconds between steps, in which a frame can show the card. */
const BREATH = 20;

/** The menu's map, and the card that shows over the dark while another place loads. Play waits until it has. */
export function createTravel(app: App, ui: Ui, view: WorldView): AppPart {
  const { world, places } = app.game;
  ui.menu.addPage(createMapPage(ui, places));

  const progress = { doing: '', share: 0 };
  const bar = drawing({ height: 3 * BAR }, (context, width, height) => {
    strokeBar(context, [BAR, width - BAR], height / 2, BAR, COLOURS.sunk);
    strokeBar(context, [BAR, BAR + progress.share * (width - 2 * BAR)], height / 2, BAR, COLOURS.birch);
  });
  const title = (): string => `To the ${world.place.id}`;
  const content = column(
    [
      text(title, { size: 'heading', bold: true, align: 'centre' }),
      redrawWhen(bar, () => progress.share),
      text(() => progress.doing, { size: 'small', colour: COLOURS.sage, align: 'centre' }),
    ],
    { gap: 4 },
  );
  const card = ui.createCard('travel', CARD.width, CARD.height, framed(content));
  card.layer = LAYERS.overFade;

  view.onStep = (doing, share) => {
    Object.assign(progress, { doing, share });
    return new Promise((resolve) => setTimeout(resolve, BREATH));
  };
  let hasSurveyed = false;
  /** So that arriving takes no long frame. A survey that does not come in time is made on the spot. */
  const surveyAhead = (): void => {
    hasSurveyed = true;
    for (const place of places.filter((other) => other !== world.place))
      app.stage.build('surveys', place).then((surveys) => takeSurveys(place, surveys), console.warn);
  };
  return {
    update() {
      if (view.isMoving && !card.shown) ui.announce(title());
      card.shown = app.isLoading = view.isMoving;
      app.isDark = view.isDark;
      if (!hasSurveyed && (ui.menu.page === 'map' || app.company.code)) surveyAhead();
    },
  };
}
