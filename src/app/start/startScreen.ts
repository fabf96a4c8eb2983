/** The page that shows while the game loads, with its buttons. */
export interface StartScreen {
  playButton: HTMLButtonElement;
  /** Starts disabled. Enable it where VR is available: only then does it outlast `hide`. */
  vrButton: HTMLButtonElement;
  togetherButton: HTMLButtonElement;
  nameField: HTMLInputElement;
  /** The address leads to a room, so the name's field takes the place of the button that would start one. */
  askName(name: string): void;
  /** `done` runs from 0 to 1. */
  showProgress(done: number, doing: string): void;
  /** Loading is over: the lake shows through, and Play works. */
  showReady(): void;
  /** A line under the buttons, such as why VR is missing. */
  showNote(text: string): void;
  /** The game cannot go on: says why, over everything else. */
  showFailure(text: string): void;
  /** Leaves the lake in view, with a small Enter VR button in a corner. */
  hide(): void;
}

/** Takes over the markup of index.html. What each state shows is in startScreen.css. */
export function findStartScreen(): StartScreen {
  const { dataset } = find('#start', HTMLElement);
  const playButton = find('#play', HTMLButtonElement);
  const vrButton = find('#enter-vr', HTMLButtonElement);
  const togetherButton = find('#together', HTMLButtonElement);
  const nameField = find('#guest input', HTMLInputElement);
  const failure = find('#failure', HTMLElement);
  dataset.state = 'loading';
  // The page's own guard cannot tell whose script failed; this one has plainly arrived.
  failure.hidden = true;
  // A button that kept the focus would be pressed again by Space, which casts.
  vrButton.addEventListener('click', () => vrButton.blur());

  return {
    playButton,
    vrButton,
    togetherButton,
    nameField,
    askName(name) {
      nameField.value = name;
      togetherButton.hidden = true;
      find('#guest', HTMLElement).hidden = false;
      find('.tagline', HTMLElement).textContent = 'You are going fishing with friends.';
    },
    showProgress(done, doing) {
      find('#start progress', HTMLProgressElement).value = done;
      find('#doing', HTMLElement).textContent = doing;
    },
    showReady() {
      playButton.disabled = togetherButton.disabled = false;
      if (dataset.state === 'playing') return;
      dataset.state = 'ready';
      // A page that embeds the game would otherwise be scrolled to it.
      playButton.focus({ preventScroll: true });
    },
    showNote(text) {
      find('#note', HTMLElement).textContent = text;
    },
    showFailure(text) {
      find('#cause', HTMLElement).textContent = text;
      failure.hidden = false;
      // A captured mouse could not reach the link. Phones have no such call.
      if (document.pointerLockElement) document.exitPointerLock();
    },
    hide() {
      dataset.state = 'playing';
    },
  };
}

function find<Kind extends Element>(selector: string, kind: new () => Kind): Kind {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return element;
}
