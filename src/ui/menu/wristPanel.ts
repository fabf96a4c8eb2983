import type { Pointing } from '../../input/pointing';
import { forwardOf } from '../../math/pose';
import { DEGREE } from '../../math/scalar';
import { distance, stride, vec3, yawTo, ZERO, type Vec3 } from '../../math/vec3';
import { nudge } from '../../params/scale';
import { PARAMETERS } from '../../params/table';
import { formatDrag } from '../../progress/units';
import type { Angler } from '../../sim/angler/angler';
import { sideOf } from '../../sim/angler/stance';
import { controlsOf } from '../guidance/devices';
import { GAP, TEXT_SCALES, VR_DEGREES_PER_POINT } from '../kit/theme';
import type { Ui } from '../kit/ui';
import { button } from '../kit/widgets/buttons';
import { column, framed, row } from '../kit/widgets/layout';
import { text } from '../kit/widgets/text';
import { watchAll } from '../kit/widgets/watch';

export const WIDTH = 220;
const PADDING = 8;
/** A pinch is less steady than a trigger, so these buttons are larger than the menu's. */
const BUTTON_SIZE = 56;
/** One press turns the drag by this many of its slider's nudges: about a fifth. */
const NUDGES_PER_PRESS = 5;
/** Metres. Its edge stands outside the other hand, clear of the crank that that turns, or with no such hand by the waist. */
const BY_HAND = { outside: 0.045, up: 0.04 };
const BY_WAIST = { outside: 0.28, ahead: 0.42, down: 0.55 };

const ahead = vec3();

/** For hands and controllers that have no buttons or sticks to spare: the menu and the drag. */
export function createWristPanel(ui: Ui, { tackle }: Angler): (angler: Angler, pointing: Pointing) => void {
  const { editor, menu } = ui;
  const setting = (): number => editor.params[tackle.keys.drag];
  const turnDrag = (sign: 1 | -1): void => {
    let drag = setting();
    for (let i = 0; i < NUDGES_PER_PRESS; i++) drag = nudge(PARAMETERS[tackle.keys.drag], drag, sign);
    editor.change({ [tackle.keys.drag]: drag });
  };
  const reading = text('', { size: 'small', bold: true, align: 'centre', lines: 2 });
  const word = (): void => {
    reading.text = `Drag\n${formatDrag(setting(), editor.params['player.units'])}`;
  };
  watchAll(reading, [setting, () => editor.params['player.units']], word);

  const square = { width: BUTTON_SIZE, height: BUTTON_SIZE };
  const content = column([
    button('Menu', () => menu.open('home'), { height: BUTTON_SIZE }),
    row([button('−', () => turnDrag(-1), square), reading, button('+', () => turnDrag(1), square)]),
  ]);
  const card = ui.createCard('wrist', WIDTH, 2 * (BUTTON_SIZE + PADDING) + GAP, framed(content, PADDING));
  const pin = vec3();
  card.pin = pin;
  card.takesFishingHand = true;
  ui.pointer.addPanel(card);
  ui.hands.pokable = card;

  return (angler, pointing) => {
    const isBusy = !pointing.paused && (angler.holding !== 'nothing' || angler.input.crank > 0);
    card.shown = controlsOf(pointing.device).hasPanel === true && menu.page === null && !isBusy;
    if (card.shown) findPlace(pin, angler, pointing);
  };
}

/** The point on which the panel stands. */
export function findPlace(out: Vec3, { input: { head, otherHand }, params }: Angler, { device, room }: Pointing): void {
  const outward = (sideOf(params['player.hand']) * Math.PI) / 2;
  if (device === 'oneButton') {
    const yaw = yawTo(ZERO, forwardOf(ahead, room));
    stride(out, stride(out, head.position, yaw, BY_WAIST.ahead), yaw + outward, BY_WAIST.outside).y -= BY_WAIST.down;
  } else {
    // It is as large to the eye at any distance, so its width in metres follows the hand.
    const angle = WIDTH * TEXT_SCALES[params['player.textSize']] * VR_DEGREES_PER_POINT * DEGREE;
    const aside = BY_HAND.outside + (angle / 2) * distance(head.position, otherHand.position);
    stride(out, otherHand.position, yawTo(head.position, otherHand.position) + outward, aside).y += BY_HAND.up;
  }
}
