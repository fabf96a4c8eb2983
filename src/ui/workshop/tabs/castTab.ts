import type { Control } from '@babylonjs/gui/2D/controls/control';
import { levelDistance } from '../../../math/vec3';
import type { Cast } from '../../../sim/angler/outcomes';
import type { ParamSheet } from '../../kit/paramSheet';
import { column, row } from '../../kit/widgets/layout';
import { comparison, pairPlot, traceBoth, type Figure } from '../plots/comparison';
import { caption, PENS, traceLine } from '../plots/plot';
import type { CastReview } from '../review/castReview';
import { describeDistance, describeRelease, describeTipSpeed } from '../review/figures';
import { canReplay, SLOW_MOTION } from '../review/replay';
import { TAB_KEYS } from '../tabKeys';
import { byOutfit } from './byOutfit';

// prettier-ignore
const FIGURES: Figure<Cast>[] = [
  { label: 'Distance', of: describeDistance, help: 'From your feet to where the lure came down.' },
  { label: 'Tip speed', of: describeTipSpeed, help: 'The top speed of the rod tip before the release.' },
  { label: 'Release', of: describeRelease, help: 'When the finger let go, against the best moment. The release assist makes up for some of it.' },
];

const PLOT_HEIGHT = 116;
/** Points: around the arcs, and under the water for its marks. */
const INSET = 14;
const AXIS_ROOM = 26;
/** Metres. */
const MARK_SPACING = 10;
const LEAST_SPAN = 40;

export function castTab(sheet: ParamSheet, review: CastReview): Control {
  const test = sheet.button(
    () => (review.testing ? 'Casting…' : 'Test cast'),
    'Makes one standard swing with this tackle, in still air. Change the rod and press again to compare.',
    () => void review.testCast(),
    { enabled: () => !review.testing },
  );
  const replay = sheet.button(
    'Slow replay',
    `Shows the rod loading and unloading in the last cast, ${SLOW_MOTION} times slower. The blue pose is the release.`,
    () => review.toggleReplay(),
    { enabled: () => canReplay(review.now), selected: () => review.replay !== null },
  );
  return column([
    byOutfit(sheet, {
      spinning: [sheet.rows(TAB_KEYS.spinning.reel)],
      fly: [],
      surf: [sheet.rows(TAB_KEYS.surf.reel)],
    }),
    sheet.switchRow(
      'Review casts',
      'After each of your casts, shows its arc and figures over the water.',
      review.switches,
      'everyCast',
    ),
    row([test, replay]),
    arcPlot(review),
    comparison(review, FIGURES, (help) => sheet.say(help)),
  ]);
}

/** From the side, with height and distance to one scale. */
function arcPlot(review: CastReview): Control {
  return pairPlot(review, PLOT_HEIGHT, (context, width, height) => {
    const casts = [review.now, review.before].flatMap((cast) => cast ?? []);
    const waterline = height - AXIS_ROOM;
    const pointsPerMetre = Math.min(
      (width - 2 * INSET) / Math.max(LEAST_SPAN, ...casts.map(({ distance }) => distance)),
      (waterline - INSET) / Math.max(0, ...casts.flatMap(({ arc }) => arc.map(({ y }) => y))),
    );

    traceLine(context, [INSET, waterline], [width - INSET, waterline], PENS.part);
    for (let metres = MARK_SPACING; metres * pointsPerMetre < width - 3 * INSET; metres += MARK_SPACING) {
      const x = INSET + metres * pointsPerMetre;
      traceLine(context, [x, INSET], [x, waterline], PENS.rule);
      caption(context, `${metres} m`, [x, height - 7], 'center');
    }
    traceBoth(context, review, ({ arc, stand }) =>
      arc.map((point) => [INSET + levelDistance(stand, point) * pointsPerMetre, waterline - point.y * pointsPerMetre]),
    );
    if (casts.length === 0) caption(context, 'Cast, or press Test cast.', [width / 2, waterline / 2 + 10], 'center');
  });
}
