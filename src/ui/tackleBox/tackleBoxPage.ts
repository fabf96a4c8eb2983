import type { Control } from '@babylonjs/gui/2D/controls/control';
import { byId } from '../../content/ids';
import { PLACES } from '../../content/places';
import { RIGS } from '../../content/rigs';
import type { Offering, Outfit, Rig } from '../../content/rigs/rig';
import type { ParamEditor } from '../../params/editor';
import { isInUse, ROD_PRESETS } from '../../params/presets';
import { suggestedAt, type SuggestedOutfit } from '../../params/suggested';
import { PARAMETERS } from '../../params/table';
import { offeringOf, type Angler } from '../../sim/angler/angler';
import type { World } from '../../sim/world/world';
import type { Page } from '../kit/menu';
import { paramRow } from '../kit/paramRow';
import { presetRow } from '../kit/presetRow';
import { COLOURS } from '../kit/theme';
import { button, choices } from '../kit/widgets/buttons';
import { drawing } from '../kit/widgets/drawing';
import { column, row } from '../kit/widgets/layout';
import { pictureTile } from '../kit/widgets/pictureTile';
import { heading, text, wordedText } from '../kit/widgets/text';
import { showWhen } from '../kit/widgets/watch';
import { describeRod, describeSuggestion, describeTakers, LINES } from './advice';

const FLY_KEYS = ['fly.weight', 'fly.leader', 'fly.tippet', 'fly.assist'] as const;
const WIRE = '#DDE3EA';
const ADVICE = { size: 'small', colour: COLOURS.sage, lines: 'fit' } as const;

/** The rig, and the rod and line that go with it. Each choice only sets parameters, so the workshop shows the same tackle. */
export function createTackleBoxPage(editor: ParamEditor, angler: Angler, world: Pick<World, 'place' | 'spot'>): Page {
  const { params } = editor;
  const chooser = (key: 'line.material' | 'surf.material' | 'rig.bait'): Control =>
    choices(
      PARAMETERS[key].options,
      () => params[key],
      (option) => editor.change({ [key]: option }),
    );

  const rig = (): Rig => byId(RIGS, params['rig.kind']);
  const rigAdvice = (): string =>
    angler.fishOn && angler.tackle.rig !== rig() ? 'It will be tied on once this fish is off.' : rig().method;
  const rigsOf = (outfit: Outfit): Control =>
    row(RIGS.filter((each) => each.outfit === outfit).map((each) => rigTile(editor, each)));
  const baits = column([heading('Bait', COLOURS.cream), chooser('rig.bait')]);
  const lineRows = (key: 'line.material' | 'surf.material'): Control[] => [
    heading('Line', COLOURS.cream),
    chooser(key),
    text(() => LINES[params[key]], ADVICE),
  ];
  const outfits: Record<Outfit, Control[]> = {
    spinning: [
      heading('Rod', COLOURS.cream),
      presetRow(editor, ROD_PRESETS),
      text(() => describeRod(params), ADVICE),
      ...lineRows('line.material'),
    ],
    surf: lineRows('surf.material'),
    fly: [heading('Fly line', COLOURS.cream), ...FLY_KEYS.map((key) => paramRow(editor, key))],
  };

  const content = column([
    suggestionRows(editor, world),
    rigsOf('spinning'),
    rigsOf('fly'),
    rigsOf('surf'),
    text(rigAdvice, ADVICE),
    showWhen(baits, () => rig().baited === true),
    showWhen(paramRow(editor, 'rig.depth'), () => rig().suspends === true),
    ...PLACES.map((place) => {
      const words = (offering: Offering): string => describeTakers(offering, place.species);
      const takers = wordedText(() => offeringOf(rig(), params), words, { size: 'small', lines: 'fit' });
      return showWhen(takers, () => world.place === place);
    }),
    ...Object.entries(outfits).map(([outfit, rows]) => showWhen(column(rows), () => rig().outfit === outfit)),
  ]);
  return { id: 'tackleBox', title: 'Tackle box', blurb: 'Rods, lures and baits', content };
}

function suggestionRows(editor: ParamEditor, world: Pick<World, 'spot'>): Control {
  const outfit = (): SuggestedOutfit | undefined => suggestedAt(world.spot.id);
  const isSetUp = (): boolean => isInUse(outfit() ?? { name: '', values: {} }, editor.params);
  const advice = wordedText(outfit, (shown) => (shown ? describeSuggestion(shown.suggestion) : ''), ADVICE);
  const setUp = button(
    () => (isSetUp() ? 'It is set up' : 'Set it up'),
    () => editor.apply(outfit()!),
    { selected: isSetUp },
  );
  return showWhen(column([advice, setUp]), () => outfit() !== undefined);
}

function rigTile(editor: ParamEditor, { id, name, sketch }: Rig): Control {
  const picture = drawing({ width: 80, height: 36 }, (context) => {
    context.strokeStyle = WIRE;
    context.lineWidth = 1.5;
    context.stroke(new Path2D(sketch.wire));
    for (const [colour, path] of sketch.parts) {
      context.fillStyle = colour;
      context.fill(new Path2D(path));
    }
  });
  const choose = (): void => editor.change({ 'rig.kind': id });
  return pictureTile(name, picture, choose, () => editor.params['rig.kind'] === id);
}
