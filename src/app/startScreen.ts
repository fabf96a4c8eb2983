/** The page that shows while the game loads, with its two buttons. */
export interface StartScreen {
  playButton: HTMLButtonElement;
  vrButton: HTMLButtonElement;
  /** `done` runs from 0 to 1. */
  showProgress(done: number, doing: string): void;
  /** Loading is over: the buttons work. */
  showReady(): void;
  /** A line under the buttons, such as why VR is missing. */
  showNote(text: string): void;
  /** The game cannot go on: says why, over everything else. */
  showFailure(text: string): void;
  /** Leaves the lake in view, with a small Enter VR button in a corner. */
  hide(): void;
}

export function findStartScreen(): StartScreen {
  const screen = document.querySelector<HTMLElement>('#start')!;
  const note = document.querySelector('#note')!;
  const playButton = document.querySelector<HTMLButtonElement>('#play')!;
  return {
    playButton,
    vrButton: document.querySelector<HTMLButtonElement>('#enter-vr')!,
    showProgress: (_done, doing) => (note.textContent = doing),
    showReady: () => (playButton.disabled = false),
    showNote: (text) => (note.textContent = text),
    showFailure: (text) => (note.textContent = text),
    hide: () => (screen.hidden = true),
  };
}
