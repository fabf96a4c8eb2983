/** iwer is kinder than a Quest in some ways and wrong in others. This installs it and corrects it. */
import {
  metaQuest3,
  P_DEVICE,
  P_SESSION,
  XRDevice,
  XRFrame,
  XRPose,
  XRRigidTransform,
  XRSessionEvent,
  type XRInputSource,
} from 'iwer';
import type { Clock } from './clock';
import { watch, type Gl } from './glCalls';

export type Side = 'left' | 'right';
export const SIDES: readonly Side[] = ['left', 'right'];

/** 'guessed': the cameras cannot see the hand, so its position sticks and its rotation is still good. 'lost': no pose. */
export type Tracking = 'good' | 'guessed' | 'lost';

export type Visibility = 'visible' | 'visible-blurred' | 'hidden';

export interface QuestRuntime {
  device: XRDevice;
  tracking: Record<Side, Tracking>;
  /** iwer removes the input sources while the system menu is open. A Quest may instead keep them, with no poses. */
  keepsSourcesWhenBlurred: boolean;
}

export function installQuestRuntime(clock: Clock): QuestRuntime {
  const device = new XRDevice(metaQuest3, { stereoEnabled: true });
  device.installRuntime({ forceInstall: true });
  const runtime: QuestRuntime = { device, tracking: { left: 'good', right: 'good' }, keepsSourcesWhenBlurred: false };

  // The window's frames stop while a session runs, and the session's own stop while it is hidden.
  clock.isParked = (callback) => {
    const session = device.activeSession;
    if (!session) return false;
    return callback !== session[P_SESSION].onDeviceFrame || device.visibilityState === 'hidden';
  };
  scriptTracking(runtime);
  keepSourcesWhenAsked(runtime);
  rememberClearValues();
  return runtime;
}

/** iwer would announce the change in its next frame, and a hidden session has none. */
export function setVisibility(device: XRDevice, state: Visibility): void {
  device[P_DEVICE].visibilityState = state;
  const session = device.activeSession;
  session?.dispatchEvent(new XRSessionEvent('visibilitychange', { session }));
}

/** iwer's poses are never null and always marked as guesses. */
function scriptTracking(runtime: QuestRuntime): void {
  const truePose = Reflect.get(XRFrame.prototype, 'getPose');
  const lastSeen = new WeakMap<object, DOMPointReadOnly>();

  Reflect.set(XRFrame.prototype, 'getPose', function (this: XRFrame, ...spaces: Parameters<typeof truePose>) {
    const [space] = spaces;
    const { transform } = truePose.apply(this, spaces);
    const side = SIDES.find((side) =>
      sourcesOf(runtime.device, side).some((source) => source.gripSpace === space || source.targetRaySpace === space),
    );
    if (!side) return new XRPose(transform, false);
    if (runtime.tracking[side] === 'lost' || runtime.device.visibilityState !== 'visible') return null;
    if (runtime.tracking[side] === 'guessed') {
      return new XRPose(new XRRigidTransform(lastSeen.get(space), transform.orientation), true);
    }
    lastSeen.set(space, transform.position);
    return new XRPose(transform, false);
  });
}

function keepSourcesWhenAsked(runtime: QuestRuntime): void {
  const { device } = runtime;
  let sources: XRInputSource[] = [];
  Object.defineProperty(device, 'inputSources', {
    get() {
      const kept = runtime.keepsSourcesWhenBlurred && device.visibilityState !== 'visible';
      if (!kept) sources = device.activeInputs.map((input) => input.inputSource);
      return sources;
    },
  });
}

/** iwer asks for them in every frame, and each answer would wait for the graphics process. */
function rememberClearValues(): void {
  const { prototype, COLOR_CLEAR_VALUE, DEPTH_CLEAR_VALUE, STENCIL_CLEAR_VALUE } = WebGL2RenderingContext;
  const values = new Map<number, unknown>();
  watch('clearColor', (_, colour) => values.set(COLOR_CLEAR_VALUE, colour));
  watch('clearDepth', (_, [depth]) => values.set(DEPTH_CLEAR_VALUE, depth));
  watch('clearStencil', (_, [stencil]) => values.set(STENCIL_CLEAR_VALUE, stencil));
  const ask = Reflect.get(prototype, 'getParameter');
  prototype.getParameter = function (this: Gl, name: number): unknown {
    return values.get(name) ?? ask.call(this, name);
  };
}

function sourcesOf(device: XRDevice, side: Side): [controller: XRInputSource, hand: XRInputSource] {
  return [device.controllers[side]!.inputSource, device.hands[side]!.inputSource];
}
