import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { Mapping, Place } from '../../content/places/place';
import { createRandom, uniform } from '../../math/random';
import type { Page } from '../kit/menu';
import { COLOURS, CONTROL_HEIGHT, font } from '../kit/theme';
import type { Ui } from '../kit/ui';
import { button } from '../kit/widgets/buttons';
import { drawing, fillDot } from '../kit/widgets/drawing';
import { layers } from '../kit/widgets/layout';
import { redrawWhen } from '../kit/widgets/watch';

/** In points. In a narrower menu the map is squeezed, and so are its buttons, whose words then take two lines. */
const WIDTH = 480;
const HEIGHT = 630;
/** It is shown at this share of its height, to fit the menu. */
const FLATTENING = 8 / 9;
const BUTTON_WIDTH = 130;
const TREES = 150;

/** The country that the places lie in: mountains at its head, and the sea at its foot. */
// prettier-ignore
const COUNTRY: Mapping['shapes'] = [
  ['#77709C', 'M0 84V52l44-34 38 30L150 2l94 56L330 4l62 46 44-28 44 30v36q-120-22-236-14T0 84z'],
  ['#FFFAF5', 'M122 21l28-19 94 56-14 4-44-24-20 4-16-18-12 6zM290 29l40-25 30 22-18-2-10 14-12-10-30 16-46 12zM28 30l16-12 16 13-12-2-6 7z'],
  ['#F3DFB2', 'M0 520q70-16 140 0t150 4 190-16v52H0z'],
  ['#3FB3B8', 'M0 530q70-16 140-2t150 6 190-16v60H0z'],
  ['#1F5480', 'M0 546q70-16 140-2t150 6 190-16v96H0z'],
];

/** Every place, with a button at each of its spots. */
export function createMapPage(ui: Ui, places: readonly Place[]): Page {
  const mapped = places.filter((place): place is Place & { map: Mapping } => place.map !== undefined);
  const chosen = (): string => ui.editor.params['world.spot'];
  const picture = drawing({ height: FLATTENING * HEIGHT }, (context, width) => {
    paintCountry(
      context,
      width,
      mapped.flatMap(({ map }) => map.shapes),
    );
    for (const { id, map } of mapped) paintMarks(context, width / WIDTH, `The ${id}`, map, chosen());
  });
  const buttons = mapped.flatMap(({ spots, map }) =>
    spots.map(({ id, label }): Control => {
      const go = (): void => {
        ui.editor.change({ 'world.spot': id });
        ui.menu.close();
      };
      const pin = button(label, go, { height: CONTROL_HEIGHT, selected: () => chosen() === id });
      const [, , x, y] = map.spots[id];
      pin.width = `${(100 * BUTTON_WIDTH) / WIDTH}%`;
      pin.left = `${100 * (x / WIDTH - 0.5)}%`;
      pin.topInPixels = FLATTENING * (y - HEIGHT / 2);
      return pin;
    }),
  );
  const content = layers([redrawWhen(picture, chosen), ...buttons], { height: FLATTENING * HEIGHT });
  return { id: 'map', title: 'Map', blurb: 'Fish from another spot', content };
}

function paintCountry(context: CanvasRenderingContext2D, width: number, waters: Mapping['shapes']): void {
  context.save();
  context.beginPath();
  context.roundRect(0, 0, width, FLATTENING * HEIGHT, 10);
  context.clip();
  context.scale(width / WIDTH, FLATTENING);
  const fill = ([colour, path]: Mapping['shapes'][number]): void => {
    context.fillStyle = colour;
    context.fill(new Path2D(path));
  };
  fill(['#BFD9E8', `M0 0h${WIDTH}v90H0z`]);
  fill(['#6E9A48', `M0 70h${WIDTH}V${HEIGHT}H0z`]);
  const random = createRandom(2);
  for (let tree = 0; tree < TREES; tree++) {
    // They keep to the valley's sides.
    const x = WIDTH / 2 + (tree % 2 ? 1 : -1) * (WIDTH / 2 - 140 * uniform(random) ** 1.6);
    fill([tree % 3 ? '#35663F' : '#4C8044', `M${x} ${88 + (400 * tree) / TREES}l7 18h-14z`]);
  }
  [...COUNTRY, ...waters].forEach(fill);
  context.restore();
}

function paintMarks(
  context: CanvasRenderingContext2D,
  squeeze: number,
  name: string,
  map: Mapping,
  chosen: string,
): void {
  context.font = font('heading', 'bold');
  context.textAlign = 'center';
  context.fillStyle = COLOURS.cream;
  context.fillText(name, squeeze * map.name[0], FLATTENING * map.name[1]);
  context.lineWidth = 2;
  context.strokeStyle = COLOURS.pine;
  for (const [id, [x, y, buttonX, buttonY]] of Object.entries(map.spots)) {
    context.stroke(new Path2D(`M${squeeze * x} ${FLATTENING * y}L${squeeze * buttonX} ${FLATTENING * buttonY}`));
    fillDot(context, squeeze * x, FLATTENING * y, 8, COLOURS.pine);
    fillDot(context, squeeze * x, FLATTENING * y, 5, id === chosen ? COLOURS.birch : COLOURS.cream);
  }
}
