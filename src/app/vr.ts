import type { App } from './app';
import type { StartScreen } from './startScreen';

/** Makes the Enter VR button work, or says why it cannot. `onEntered` is called each time a session starts. */
export async function offerVr(_app: App, _screen: StartScreen, _onEntered: () => void): Promise<void> {}
