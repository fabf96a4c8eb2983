import type { Control } from '@babylonjs/gui/2D/controls/control';
import { copy, vec3 } from '../../../math/vec3';
import type { Angler } from '../../../sim/angler/angler';
import { sideOf } from '../../../sim/angler/stance';
import type { Stage } from '../../../view/view';
import type { Panel } from '../../kit/panel';
import { COLOURS } from '../../kit/theme';
import type { Ui } from '../../kit/ui';
import { column, framed } from '../../kit/widgets/layout';
import { wordedText, type TextStyle } from '../../kit/widgets/text';
import type { Bench } from '../bench/bench';
import { ink, Strokes, type Ink } from '../overlay/strokes';
import { CastRecorder, type CastRecord } from './castRecorder';
import { describeDistance, describeRelease, describeTipSpeed } from './figures';
import { canReplay, Replay } from './replay';

/** Two arcs, and a replay with all its trail. */
const STROKE_CAPACITY = 1024;
/** How long an arc and its card stay after a cast. */
export const SHOWING_SECONDS = 7;
/** The card stands over the lure by this share of its distance, clear of the float and its tag. */
export const CARD_RISE = 0.1;

const ARC = ink(COLOURS.birch, 0.3);
const EARLIER_ARC = { ...ink(COLOURS.cream, 0.2), alpha: 0.7 };
const LANDING = ink(COLOURS.birch, 0.9);
const EARLIER_LANDING = ink(COLOURS.cream, 0.7);

/** The last two casts of the spinning rod, the player's own or the bench's: their arcs in the world, a card, and the replay. */
export class CastReview {
  now: CastRecord | null = null;
  before: CastRecord | null = null;
  readonly switches = { everyCast: false };
  /** The bench is at work on a test cast. */
  testing = false;
  /** The workshop's tab of casts is the one that is turned to. */
  tabIsOpen = false;
  replay: Replay | null = null;

  private readonly recorder = new CastRecorder();
  private readonly strokes: Strokes;
  private readonly card: Panel;
  private readonly cardPin = vec3();
  private sinceCast = Infinity;

  constructor(
    stage: Stage,
    private readonly angler: Angler,
    private readonly ui: Ui,
    private readonly bench: Bench,
  ) {
    this.strokes = new Strokes(stage, 'castReview', STROKE_CAPACITY);
    const line = (word: (cast: CastRecord) => string, style: TextStyle): Control =>
      wordedText(
        () => this.now,
        (cast) => (cast ? word(cast) : ''),
        { align: 'centre', ...style },
      );
    const distance = line(describeDistance, { size: 'heading', bold: true, colour: COLOURS.birch });
    const swing = line((cast) => `Tip ${describeTipSpeed(cast)} · ${describeRelease(cast)}`, { size: 'small' });
    const content = column([distance, swing], { gap: 0 });
    this.card = ui.createCard('castReview', 250, 72, framed(content, 9));
    this.card.pin = this.cardPin;
  }

  async testCast(): Promise<void> {
    this.testing = true;
    const record = await this.bench.run('cast', this.angler.params);
    this.testing = false;
    if (!record) {
      this.ui.notify('The test cast could not be made.');
      return;
    }
    this.take(record);
    this.toggleReplay();
  }

  toggleReplay(): void {
    const { input, params } = this.angler;
    this.replay =
      !this.replay && canReplay(this.now) ? new Replay(this.now, input.head, sideOf(params['player.hand'])) : null;
  }

  update(dt: number): void {
    const { strokes, recorder } = this;
    this.sinceCast += dt;
    if (recorder.follow(this.angler) && recorder.latest) this.take(recorder.latest);
    const spins = this.angler.tackle.rig.outfit !== 'fly';
    const studied = spins && this.tabIsOpen && this.ui.menu.page === 'workshop';
    const fresh = spins && this.switches.everyCast && this.sinceCast < SHOWING_SECONDS;
    if (!studied) this.replay = null;

    strokes.clear();
    if (studied) drawArc(strokes, this.before, EARLIER_ARC, EARLIER_LANDING);
    if (studied || fresh) drawArc(strokes, this.now, ARC, LANDING);
    this.replay?.draw(strokes, dt);
    strokes.show(true);
    this.card.shown = fresh && !studied;
  }

  private take(record: CastRecord): void {
    this.before = this.now;
    this.now = record;
    this.replay = null;
    this.sinceCast = 0;
    copy(this.cardPin, record.arc[record.arc.length - 1]).y += CARD_RISE * record.distance;
  }
}

function drawArc(strokes: Strokes, record: CastRecord | null, pen: Ink, landing: Ink): void {
  if (!record) return;
  strokes.path(record.arc, pen);
  strokes.dot(record.arc[record.arc.length - 1], landing);
}
