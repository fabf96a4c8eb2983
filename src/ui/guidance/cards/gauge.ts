import { Constants } from '@babylonjs/core/Engines/constants';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import source from '../../../../shaders/gauge.glsl?raw';
import { toWorld } from '../../../math/pose';
import { ease } from '../../../math/scalar';
import { set, vec3 } from '../../../math/vec3';
import { LOCKED_DRAG } from '../../../params/table';
import { formatDrag, formatForce } from '../../../progress/units';
import type { Angler } from '../../../sim/angler/angler';
import { rodGripOf } from '../../../sim/angler/landing/rodAside';
import { sideOf } from '../../../sim/angler/stance';
import { LitMaterial } from '../../../view/litMaterial';
import type { Frame, Stage } from '../../../view/view';
import { createUnitQuad, LAYERS, type Panel } from '../../kit/panel';
import { COLOURS, font } from '../../kit/theme';
import type { Ui } from '../../kit/ui';
import { drawing, strokeBar } from '../../kit/widgets/drawing';
import { createBoard, layers } from '../../kit/widgets/layout';
import { redrawWhen } from '../../kit/widgets/watch';

const WIDTH = 236;
const HEIGHT = 60;
/** In points; `y` is its middle, from the card's top. */
const BAR = { left: 14, y: 42, width: WIDTH - 28, height: 12 };
/** Where it stands in VR, in the rod hand's frame: on the blank, ahead of the hand and a little to the outside. */
const ON_THE_ROD = { aside: 0.13, ahead: 0.42 };
const SMOOTHING_SECONDS = 0.06;
/** How long it shows after the drag has been turned. */
const DRAG_SECONDS = 2;

/**
 * The pull on the line, on a bar that ends where the line breaks, with a mark where the drag slips. The card is
 * redrawn only when one of its two figures changes; the bar is a mesh of its own, moved by a uniform.
 */
export class Gauge {
  private readonly card: Panel;
  private readonly bar: Mesh;
  /** As shaders/gauge.glsl reads them. */
  private readonly shares = new Float32Array(2);
  private readonly pin = vec3();
  private pull = 0;
  private knownDrag: number;
  private dragTurnedAt = -Infinity;

  constructor(stage: Stage, ui: Ui, angler: Angler) {
    this.knownDrag = angler.params[angler.tackle.keys.drag];
    const face = drawing({}, (context) => paintFace(context, angler));
    const drag = (): number => angler.params[angler.tackle.keys.drag];
    const units = (): string => angler.params['player.units'];
    redrawWhen(face, drag, units, () => Math.round(angler.tackle.strength));
    this.card = ui.createCard('gauge', WIDTH, HEIGHT, layers([createBoard(), face]));
    this.card.dock = 'bottom';
    this.bar = createBar(stage, this.card, this.shares);
  }

  update(angler: Angler, frame: Frame, allowed: boolean): void {
    const { params, tackle, phase, time } = angler;
    const drag = params[tackle.keys.drag];
    if (drag !== this.knownDrag) this.dragTurnedAt = time;
    this.knownDrag = drag;
    const lineIsOut = phase === 'fishing' || phase === 'fighting';
    const shown = allowed && ((params['player.gauge'] && lineIsOut) || time - this.dragTurnedAt < DRAG_SECONDS);
    this.card.shown = shown;
    this.bar.isVisible = shown;
    if (!shown) return;

    const share = tackle.tension < tackle.strength ? tackle.tension / tackle.strength : 1;
    this.pull = ease(this.pull, share, SMOOTHING_SECONDS, frame.dt);
    this.shares[0] = this.pull;
    this.shares[1] = drag / tackle.strength;

    set(this.pin, sideOf(params['player.hand']) * ON_THE_ROD.aside, 0, -ON_THE_ROD.ahead);
    this.card.pin = frame.inVr ? toWorld(this.pin, rodGripOf(angler), this.pin) : null;
  }
}

function paintFace(context: CanvasRenderingContext2D, { params, tackle }: Angler): void {
  const drag = params[tackle.keys.drag];
  const units = params['player.units'];
  const slips = drag < LOCKED_DRAG && drag < tackle.strength;
  const right = BAR.left + BAR.width;
  const radius = BAR.height / 2;
  strokeBar(context, [BAR.left + radius, right - radius], BAR.y, BAR.height + 2, COLOURS.sunk);

  context.font = font('small', 'bold');
  context.fillStyle = slips ? COLOURS.cream : COLOURS.warning;
  context.fillText(`Drag ${formatDrag(drag, units)}`, BAR.left, 23);
  if (slips) {
    const x = BAR.left + (BAR.width * drag) / tackle.strength;
    context.fill(new Path2D(`M${x} ${BAR.y - radius}l-5-7h10zM${x} ${BAR.y + radius}l-5 7h10z`));
  }
  context.font = font('small');
  context.fillStyle = COLOURS.sage;
  context.textAlign = 'right';
  context.fillText(`Breaks ${formatForce(Math.round(tackle.strength), units)}`, right, 23);
}

/** It lies on the card, wherever that is placed. */
function createBar({ scene }: Stage, card: Panel, shares: Float32Array): Mesh {
  const onCard = Matrix.Scaling(BAR.width / WIDTH, BAR.height / HEIGHT, 1).setTranslationFromFloats(
    0,
    0.5 - BAR.y / HEIGHT,
    0,
  );
  const world = new Matrix();
  const colours = [COLOURS.water, COLOURS.birch, COLOURS.warning].flatMap((hex) => Color3.FromHexString(hex).asArray());
  const stages = Float32Array.from(colours);
  const material = new LitMaterial(scene, 'gauge', source, {
    attributes: ['position', 'uv'],
    uniforms: ['world', 'barSize', 'shares', 'colours'],
    blend: Constants.ALPHA_COMBINE,
    twoSided: true,
    bind(effect) {
      effect.setMatrix('world', onCard.multiplyToRef(card.world, world));
      effect.setFloat2('barSize', BAR.width, BAR.height).setFloatArray2('shares', shares);
      effect.setFloatArray3('colours', stages);
    },
  });
  material.depthFunction = Constants.ALWAYS;
  const bar = createUnitQuad(material);
  bar.alphaIndex += LAYERS.onCard;
  return bar;
}
