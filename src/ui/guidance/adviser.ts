import { happened } from '../../sim/events';
import type { Game, Loss } from '../../sim/state';
import type { Coach, Hint } from './coach';
import { CONTROLS, type Device } from './controls';
import { wordHint, wordPause, type Message } from './hints';
import { explainLoss } from './losses';

const NEWS_SECONDS = 6;

/** Decides what the one message card says: that play is paused, else a call to strike, else recent news, else the next hint. */
export class Adviser {
  message: Message | null = null;
  urgent = false;
  /** Not with a fish on: the pointer sweeps about then, and a button would take a press that was meant for the rod. */
  skippable = false;

  private news: Message | null = null;
  private newsUntil = 0;
  private knownLoss: Loss | null = null;
  /** The last hint to be worded, kept so that a steady frame makes no strings. */
  private worded: { hint: Hint; device: Device; message: Message } | null = null;

  constructor(private readonly coach: Coach) {}

  announce(news: Message, game: Game): void {
    this.news = news;
    this.newsUntil = game.time + NEWS_SECONDS;
  }

  update(game: Game, device: Device, paused: boolean): void {
    this.followNews(game);
    const hint = this.coach.advise(game, device);
    this.urgent = !paused && hint === 'strike';
    this.skippable = !paused && !this.news && !game.fishOn;
    if (paused) this.message = wordPause(CONTROLS[device], game.params['player.hand']);
    else if (this.news && !this.urgent) this.message = this.news;
    else this.message = hint && this.word(hint, device);
  }

  private followNews(game: Game): void {
    const { events, loss } = game;
    const overtaken = happened(events, 'cast') || happened(events, 'hooked') || happened(events, 'landed');
    if (overtaken || game.time > this.newsUntil) this.news = null;
    if (loss && loss !== this.knownLoss) this.announce(explainLoss(loss), game);
    this.knownLoss = loss;
  }

  private word(hint: Hint, device: Device): Message {
    if (this.worded?.hint !== hint || this.worded.device !== device) {
      this.worded = { hint, device, message: wordHint(hint, CONTROLS[device]) };
    }
    return this.worded.message;
  }
}
