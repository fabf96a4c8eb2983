import { Control } from '@babylonjs/gui/2D/controls/control';
import { nameInSentence } from '../../../content/species/species';
import { fromYawPitch, quat, rotate } from '../../../math/quat';
import { addScaled, dot, pitchTo, UP, vec3, yawTo, type Vec3 } from '../../../math/vec3';
import { MEDALS, medalsFor } from '../../../progress/medals';
import { describeMeeting } from '../../../progress/meetings';
import type { Award } from '../../../progress/referee';
import { formatSize, type Units } from '../../../progress/units';
import type { Angler } from '../../../sim/angler/angler';
import { headingOf, middleOf, type Fish } from '../../../sim/world/fish';
import { boundsOfFish } from '../../../view/fish/anatomy';
import type { Frame } from '../../../view/view';
import { medalRow } from '../../journal/marks';
import type { Panel } from '../../kit/panel';
import { COLOURS } from '../../kit/theme';
import type { Ui } from '../../kit/ui';
import { button } from '../../kit/widgets/buttons';
import { column, row, spacer } from '../../kit/widgets/layout';
import { text, type TextStyle } from '../../kit/widgets/text';
import { showWhen, watch } from '../../kit/widgets/watch';
import { wordGains, wordStanding } from '../awards';
import type { Controls } from '../controls';
import { plaque } from './plaque';

const WIDTH = 380;
const HEIGHT = 470;
/** A card that a phone has cut to less than this height has no Latin name, and has small medals beside the size. */
const CRAMPED_HEIGHT = 340;
const MEDAL_SIZE = { roomy: 30, cramped: 20 };
/** A pinch is less steady than a trigger, and one that misses lets the fish go. */
const SHUTTER_HEIGHT = 52;
/** The most of a screen's width that it covers, beside the fish. */
const SHARE = 0.36;

/** The fish is looked at for this many seconds before the card comes. */
const LOOK_SECONDS = 1.7;
/** In VR its foot is this far above the fish, in shares of the fish's length. */
const CLEARANCE = 0.07;

const middle = vec3();
const heading = vec3();
const up = vec3();
const facing = quat();

/** The fish in the hand: what it is, how big, and what it has earned. */
export class CatchCard {
  readonly panel: Panel;
  /** Called when its button is pressed. */
  onPhotograph = (): void => {};
  private readonly pin = vec3();
  /** How far the fish's fins reach from its spine, as a share of its length. */
  private halfDepth = 0;
  private medals = 0;
  private described: { award: Award; units: Units } | null = null;
  private controls: Controls | null = null;
  private words = { name: '', latin: '', size: '', standing: '', meeting: '', gains: '', release: '', shutter: '' };

  constructor(
    ui: Ui,
    private readonly frame: Frame,
  ) {
    const line = (key: keyof typeof this.words, style: TextStyle): Control => {
      const block = text(() => this.words[key], { align: 'centre', ...style });
      return showWhen(block, () => this.words[key] !== '');
    };
    const shutter = button(
      () => this.words.shutter,
      () => this.onPhotograph(),
      { height: SHUTTER_HEIGHT },
    );
    const size = (): Control => line('size', { size: 'heading', bold: true });
    const medals = (points: number): Control => medalRow(points, () => this.medals);
    const latin = line('latin', { size: 'small', colour: COLOURS.sage });
    const roomy = column([latin, spacer(4), size(), medals(MEDAL_SIZE.roomy)], { gap: 1 });
    const cramped = row([size(), medals(MEDAL_SIZE.cramped)], { gap: 0, wraps: false });
    const board = plaque([
      line('name', { size: 'title', bold: true }),
      showWhen(roomy, () => this.panel.height >= CRAMPED_HEIGHT),
      showWhen(cramped, () => this.panel.height < CRAMPED_HEIGHT),
      line('standing', { bold: true, colour: COLOURS.birch }),
      line('meeting', { size: 'small', lines: 'fit' }),
      line('gains', { size: 'small', colour: COLOURS.birch, lines: 'fit' }),
      spacer(6),
      shutter,
      spacer(4),
      line('release', { size: 'small', colour: COLOURS.sage, lines: 'fit' }),
    ]);
    // On a screen it hangs from the top edge. In VR it stands over the fish.
    const alignment = (): number => (frame.inVr ? Control.VERTICAL_ALIGNMENT_BOTTOM : Control.VERTICAL_ALIGNMENT_TOP);
    watch(board, alignment, (edge) => (board.verticalAlignment = edge));
    this.panel = ui.createCard('catch', WIDTH, HEIGHT, board);
    this.panel.share = SHARE;
    ui.pointer.addPanel(this.panel, shutter);
  }

  /** It comes once the fish has been looked at, and goes as that is lowered to the water. */
  update(angler: Angler, allowed: boolean): void {
    const { fishOn, holding, landing, params, input } = angler;
    const { panel, frame, described } = this;
    if (described && described.units !== params['player.units']) this.describe(angler, described.award);
    const isHeldUp = holding === 'fish' && landing.seconds > LOOK_SECONDS && landing.dipped < 0.1;
    // A screen's hand closes only to let the fish go, but a tracked one may stay closed for as long as it likes.
    panel.shown = allowed && isHeldUp && (frame.inVr || !landing.gripped);
    // The tail, which hangs lower than the head, is on the rod's side.
    panel.dock = params['player.hand'] === 'right' ? 'topRight' : 'topLeft';
    panel.pin = frame.inVr && fishOn && isHeldUp ? above(this.pin, fishOn, this.halfDepth, input.head.position) : null;
  }

  /** The player may change device with a fish in hand, as on leaving VR. */
  wordFor(controls: Controls): void {
    if (controls === this.controls) return;
    const { how, shutter } = (this.controls = controls);
    this.words.release = `${how.release} to let it go.`;
    this.words.shutter = shutter ? `Take a photograph (${shutter})` : 'Take a photograph';
  }

  describe({ fishOn, params }: Angler, award: Award): void {
    if (!fishOn) return;
    const { species, giant, length } = fishOn;
    const { caught, lastMeeting } = award;
    const units = params['player.units'];
    this.described = { award, units };
    const { top, bottom } = boundsOfFish(species.look);
    this.halfDepth = Math.max(top, -bottom) / 100;
    this.medals = medalsFor(species, length);
    this.words = {
      ...this.words,
      name: (giant ?? species).name,
      latin: giant ? `The giant ${nameInSentence(species)}` : species.latin,
      size: formatSize(fishOn, units),
      standing: wordStanding(MEDALS[this.medals - 1], award),
      meeting: caught && lastMeeting ? describeMeeting(lastMeeting, caught, units) : '',
      gains: wordGains(award, units),
    };
  }
}

/** The point that the eye sees just above all of a fish, however that is turned. */
function above(out: Vec3, fish: Fish, halfDepth: number, eye: Vec3): Vec3 {
  middleOf(middle, fish);
  rotate(up, fromYawPitch(facing, yawTo(eye, middle), pitchTo(eye, middle)), UP);
  const standing = Math.abs(dot(headingOf(heading, fish), up));
  return addScaled(out, middle, up, (Math.hypot(0.55 * standing, halfDepth) + CLEARANCE) * fish.length);
}
