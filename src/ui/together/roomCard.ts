/** What is seen of the room in play: a live microphone, the derby's clock, and what has just been said or caught. */
import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { Pointing } from '../../input/pointing';
import { spellCode } from '../../net/codes';
import type { DerbyState } from '../../net/protocol';
import { plaque } from '../guidance/cards/plaque';
import type { Panel } from '../kit/panel';
import { COLOURS } from '../kit/theme';
import type { Ui } from '../kit/ui';
import { button } from '../kit/widgets/buttons';
import { drawing, fillDot } from '../kit/widgets/drawing';
import { row } from '../kit/widgets/layout';
import { text, wordedText } from '../kit/widgets/text';
import { showWhen } from '../kit/widgets/watch';
import { derbyText } from './derbyText';
import type { Together } from './together';
import { talkButtonOf, wordClock, wordLeader } from './words';

/** Its board hangs from its top, which on an upright phone is then between the hints and the horizon. */
const SIZE = { width: 224, height: 360 };
const MOST_REMARKS = 2;
const REMARK_SECONDS = 7;
const LIVE_RED = '#FF5A48';

export class RoomCard {
  private readonly panel: Panel;
  /** The oldest first. */
  private remarks: { words: string; seconds: number }[] = [];
  private said = '';

  constructor(
    private readonly ui: Ui,
    private readonly together: Together,
    private readonly pointing: Pointing,
  ) {
    const { mic } = together;
    const seconds = (): number => together.visit?.membership.derbySeconds ?? 0;
    const talk = button(
      () => (mic.isLatched ? 'Stop talking' : 'Talk'),
      () => (mic.isLatched = !mic.isLatched),
      {
        selected: () => mic.isLatched,
      },
    );
    const small = { size: 'small', lines: 'fit' } as const;
    const board = plaque([
      showWhen(talk, () => this.hasTalkButton),
      liveSign(together),
      showWhen(text('Rejoining the room…', { ...small, colour: COLOURS.warning }), () => this.isAway),
      showWhen(
        wordedText(seconds, (left) => `Derby ${wordClock(left)}`, { bold: true, colour: COLOURS.birch }),
        () => this.derby !== null,
      ),
      showWhen(
        derbyText(ui, () => this.derby, wordLeader, { size: 'small', colour: COLOURS.sage }),
        () => this.derby !== null,
      ),
      showWhen(
        text(() => this.said, small),
        () => this.said !== '',
      ),
    ]);
    this.panel = ui.createCard('room', SIZE.width, SIZE.height, board);
    ui.pointer.addPanel(this.panel, talk);
    // The menu hides the card, and a live microphone must never be out of sight.
    ui.menu.addBanner(liveSign(together));
  }

  welcome(code: string): void {
    this.remark(`You are in room\n${spellCode(code)}. Its link is under Fish together, in the menu.`);
  }

  remark(words: string): void {
    this.ui.announce(words);
    this.list([...this.remarks, { words, seconds: 0 }].slice(-MOST_REMARKS));
  }

  update(elapsed: number): void {
    const { panel, remarks, ui } = this;
    if (panel.shown) for (let i = 0; i < remarks.length; i++) remarks[i].seconds += elapsed;
    if (remarks.length > 0 && remarks[0].seconds > REMARK_SECONDS) this.list(remarks.slice(1));
    const hasNews = this.said !== '' || this.derby !== null || this.isAway;
    panel.shown = ui.menu.page === null && (hasNews || this.together.mic.isLive || this.hasTalkButton);
    panel.dock = ui.editor.params['player.hand'] === 'right' ? 'left' : 'right';
    // A bare hand's pinch would otherwise go through it, to cast or to wind.
    panel.takesFishingHand = this.hasTalkButton;
  }

  private get derby(): DerbyState | null {
    const derby = this.together.visit?.membership.room?.derby;
    return derby && !derby.isOver ? derby : null;
  }

  private get isAway(): boolean {
    return this.together.visit?.membership.standing === 'resuming';
  }

  private get hasTalkButton(): boolean {
    const { mode, isLatched } = this.together.mic;
    return mode === 'push' && (isLatched || talkButtonOf(this.pointing) === null);
  }

  private list(remarks: RoomCard['remarks']): void {
    this.remarks = remarks;
    this.said = remarks.map(({ words }) => words).join('\n');
  }
}

function liveSign({ mic }: Together): Control {
  const dot = drawing({ width: 18, height: 26 }, (context, width, height) =>
    fillDot(context, width / 2, height / 2, 7, LIVE_RED),
  );
  return showWhen(row([dot, text('Microphone live', { size: 'small', bold: true })]), () => mic.isLive);
}
