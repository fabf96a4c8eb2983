import type { Control } from '@babylonjs/gui/2D/controls/control';
import { byId } from '../../content/ids';
import { KEEPSAKE_KINDS, KEEPSAKES, type KeepsakeKind } from '../../content/keepsakes';
import type { Honour, Keepsake, Keepsakes } from '../../content/keepsakes/keepsake';
import type { ParamEditor } from '../../params/editor';
import { describeNeed, TO_BE_EARNED, type Wardrobe } from '../../progress/keepsakes';
import type { World } from '../../sim/world/world';
import type { Page } from '../kit/menu';
import { COLOURS, font } from '../kit/theme';
import { tabs } from '../kit/widgets/buttons';
import { drawing, strokeBar } from '../kit/widgets/drawing';
import { column, row } from '../kit/widgets/layout';
import { pictureTile } from '../kit/widgets/pictureTile';
import { heading, text, wordedText } from '../kit/widgets/text';
import { redrawWhen } from '../kit/widgets/watch';
import { pictureOf } from './pictures';

const KIND_NAMES: Record<KeepsakeKind, string> = { hat: 'Hats', float: 'Floats', wrap: 'Rods', pennant: 'Pennants' };

const HOW_TO_EARN: Record<Honour, string> = {
  medals: 'Each species has three, by size.',
  trophies: 'A trophy is a species’ highest medal.',
  challenges: 'The journal lists them.',
  giants: 'The journal gathers clues to them.',
  outings: 'There is a new one each day.',
};

/** In points. */
const TILE = { width: 112, height: 84 };
const MIRROR = { width: 168, height: 126 };
const UNEARNED_ALPHA = 0.62;

interface Shelves {
  editor: ParamEditor;
  wardrobe: Wardrobe;
  world: World;
}

/** Every keepsake, with what it needs. One that has been earned is put on by a press, and any can be looked at. */
export function createKeepsakesPage(shelves: Shelves): Page {
  const { wardrobe } = shelves;
  const describeCount = (): string =>
    `${TO_BE_EARNED.filter(({ keepsake }) => wardrobe.has(keepsake)).length} of ${TO_BE_EARNED.length} earned. None changes how you fish.`;
  const count = wordedText(() => wardrobe.honours, describeCount, {
    size: 'small',
    colour: COLOURS.sage,
    lines: 'fit',
  });
  const shelf = tabs(KEEPSAKE_KINDS.map((kind) => ({ title: KIND_NAMES[kind], content: createShelf(kind, shelves) })));
  return {
    id: 'keepsakes',
    title: 'Keepsakes',
    blurb: 'Hats, floats and more',
    content: column([shelf, count]),
  };
}

function createShelf<Kind extends KeepsakeKind>(kind: Kind, { editor, wardrobe, world }: Shelves): Control {
  const key = `player.${kind}` as const;
  const worn = (): Keepsakes[Kind] => byId(KEEPSAKES[kind], editor.params[key]);
  let lookedAt: Keepsakes[Kind] | null = null;
  const shown = (): Keepsakes[Kind] => lookedAt ?? worn();

  const mirror = drawing(MIRROR, (context, width, height) => {
    context.fillStyle = '#7FB8C4';
    context.beginPath();
    context.roundRect(0, 0, width, height, 10);
    context.fill();
    context.clip();
    context.drawImage(pictureOf(kind, shown(), world.spot.flag), 0, 0, width, height);
  });
  const standing = (): string => describeStanding(shown(), wardrobe, shown() === worn());
  const words = column([heading(() => shown().name), text(standing, { size: 'small', lines: 'fit' })], {
    gap: 0,
    leastWidth: 110,
  });

  // A picture takes about a frame to paint, so they come one a frame.
  let ready = 0;
  const tiles = KEEPSAKES[kind].map((keepsake, i) => {
    const picture = drawing(TILE, (context, width, height) => {
      context.globalAlpha = wardrobe.has(keepsake) ? 1 : UNEARNED_ALPHA;
      if (i < ready) context.drawImage(pictureOf(kind, keepsake, world.spot.flag), 0, 0, width, height);
      context.globalAlpha = 1;
      if (!wardrobe.has(keepsake)) paintNeed(context, keepsake, wardrobe);
    });
    const choose = (): void => {
      lookedAt = wardrobe.has(keepsake) ? null : keepsake;
      if (!lookedAt) editor.change({ [key]: keepsake.id });
    };
    redrawWhen(picture, () => wardrobe.honours);
    return pictureTile(keepsake.name, picture, choose, () => worn() === keepsake);
  });
  return column([
    row([redrawWhen(mirror, shown), words], { gap: 12 }),
    redrawWhen(row(tiles), () => (ready = Math.min(ready + 1, tiles.length))),
  ]);
}

function describeStanding(keepsake: Keepsake, wardrobe: Wardrobe, isWorn: boolean): string {
  const { needs } = keepsake;
  if (!needs) return 'Yours from the start.';
  if (wardrobe.has(keepsake)) return `Earned with ${describeNeed(needs)}.`;
  const lack = `Needs ${describeNeed(needs)}, and you have ${wardrobe.honours[needs[1]]}.`;
  return `${lack} ${isWorn ? 'You are trying it on.' : HOW_TO_EARN[needs[1]]}`;
}

/** A label across the picture's foot, which fills as the honours come. */
function paintNeed(context: CanvasRenderingContext2D, { needs }: Keepsake, { honours }: Wardrobe): void {
  if (!needs) return;
  const { width, height } = TILE;
  const share = honours[needs[1]] / needs[0];
  strokeBar(context, [11, width - 11], height - 12, 22, COLOURS.sunk);
  if (share > 0) strokeBar(context, [9, 9 + share * (width - 18)], height - 2, 3, COLOURS.birch);
  context.font = font('small');
  context.fillStyle = COLOURS.cream;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillText(describeNeed(needs), width / 2, height - 12, width - 8);
}
