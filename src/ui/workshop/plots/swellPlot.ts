import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { Place } from '../../../content/places/place';
import { nearSpot } from '../../../content/places/spot';
import { TAU } from '../../../math/scalar';
import type { Vec3 } from '../../../math/vec3';
import type { ParamEditor } from '../../../params/editor';
import { keysIn } from '../../../params/groups';
import type { ParamKey, Params } from '../../../params/table';
import { GRAVITY } from '../../../sim/constants';
import { shallowsOf } from '../../../sim/water/shallows';
import { createWaves, surfaceOver, type Wave } from '../../../sim/water/waves';
import { createWeather } from '../../../sim/world/weather';
import { COLOURS } from '../../kit/theme';
import { redrawWhen } from '../../kit/widgets/watch';
import { seaOf } from '../tabKeys';
import { caption, PENS, plot, trace, type PlotPoint } from './plot';

const SHAPING_KEYS: ParamKey[] = [...keysIn('sea'), 'wind.speed'];
/** Metres: straight out from the stand, and the heights at the top of the plot and its foot. */
const SPAN = 100;
const TOP = 4;
const FOOT = -5;
const SAMPLES = 240;

/** A section through the swell and the bed, from far out on the left to the stand on the right. */
export function swellPlot(editor: ParamEditor, height: number, chosen: () => number | null): Control {
  const picture = plot(height, (context, width) => {
    const { params } = editor;
    const place = seaOf(params);
    if (!place) return;
    const spot = place.spots.find(({ id }) => id === params['world.spot'])!;
    const points = Array.from({ length: SAMPLES + 1 }, (_, i) => nearSpot(spot, 0, 0, SPAN * (1 - i / SAMPLES)));
    const section = (heightAt: (point: Vec3) => number): PlotPoint[] =>
      points.map((point, i) => [
        (width * i) / SAMPLES,
        (height * (TOP - Math.max(heightAt(point), FOOT))) / (TOP - FOOT),
      ]);
    const surfaceOf = (waves: Wave[]): PlotPoint[] =>
      section((point) => Math.max(surfaceOver(waves, point).height, place.ground(point)));

    const waves = swellOf(params, place);
    const earlier = editor.before(SHAPING_KEYS);
    const part = chosen();
    trace(
      context,
      section((point) => place.ground(point)),
      { ...PENS.part, colour: COLOURS.sage },
    );
    if (earlier) trace(context, surfaceOf(swellOf(earlier, place)), PENS.before);
    if (part !== null) trace(context, surfaceOf([waves[part]]), PENS.part);
    trace(context, surfaceOf(waves), PENS.now);

    const significant = Math.sqrt(8 * waves.reduce((sum, { amplitude }) => sum + amplitude ** 2, 0));
    caption(context, `${significant.toFixed(1)} m in this wind`, [10, 20], 'left', COLOURS.birch);
    caption(context, `The last ${SPAN} m`, [width - 10, height - 8], 'right');
    if (part === null) return;
    const period = TAU / Math.sqrt(GRAVITY * waves[part].wavenumber);
    caption(context, `Wave ${part + 1}: ${period.toFixed(1)} s`, [width - 10, 20], 'right', COLOURS.water);
  });
  return redrawWhen(
    picture,
    chosen,
    ...[...SHAPING_KEYS, 'world.spot' as const].map((key) => () => editor.params[key]),
  );
}

function swellOf(params: Params, place: Place): Wave[] {
  return createWaves(params, createWeather(params), place.water.exposure, shallowsOf(place));
}
