import type { App } from './app';
import { messageOf } from './messageOf';
import type { StartScreen } from './start/startScreen';
import { playInVr } from './vrSession';

const NEEDS_HTTPS =
  'VR needs a secure address, and this one is plain HTTP. On the computer that serves the game, run ' +
  '"npm start -- --lan" and open the https address that it prints.';
const NO_HEADSET = 'No headset was found. To play in VR, open this page in a headset’s browser.';

/** Makes the Enter VR button work, or says why it cannot. `onEntered` is called each time a session starts. */
export async function offerVr(app: App, screen: StartScreen, onEntered: () => void): Promise<void> {
  let busy = false;
  screen.vrButton.addEventListener('click', () => {
    if (busy) return;
    busy = true;
    screen.showNote('');
    playInVr(app, onEntered)
      .catch((error: unknown) => screen.showNote(describeRefusal(error)))
      .finally(() => (busy = false));
  });

  const lookForHeadset = async (): Promise<void> => {
    const found = await navigator.xr?.isSessionSupported('immersive-vr').catch(() => false);
    screen.vrButton.disabled = !found;
    screen.showNote(found ? '' : window.isSecureContext ? NO_HEADSET : NEEDS_HTTPS);
  };
  navigator.xr?.addEventListener('devicechange', () => void lookForHeadset());
  await lookForHeadset();
}

function describeRefusal(error: unknown): string {
  const cause = messageOf(error);
  return `VR did not start (${cause.replace(/\.$/, '')}). Allow it when the browser asks, and press Enter VR again.`;
}
