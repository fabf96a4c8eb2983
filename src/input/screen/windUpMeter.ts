import './overlay.css';

/** The rod is out of sight behind the player while a cast is wound up, so a bar shows how hard it will be. */
export class WindUpMeter {
  private readonly bar = document.createElement('div');
  private shown = -1;

  constructor() {
    this.bar.className = 'wind-up';
    this.bar.hidden = true;
    document.body.append(this.bar);
  }

  /** From 0 to 1, or null to hide it. */
  show(power: number | null): void {
    if ((power ?? -1) === this.shown) return;
    this.shown = power ?? -1;
    this.bar.hidden = power === null;
    this.bar.style.setProperty('--power', String(power ?? 0));
  }
}
