/** When the player is heard, and the voices that they hear. */
import { Microphone, type MicrophoneTrouble } from '../../audio/voice/microphone';
import { Voices } from '../../audio/voice/voices';
import { nearSpot, standNumbered } from '../../content/places/spot';
import { ease } from '../../math/scalar';
import type { Vec3 } from '../../math/vec3';
import type { Friend } from '../../net/friend';
import { VOICE_FRAME } from '../../net/protocol';
import type { Angler } from '../../sim/angler/angler';
import type { World } from '../../sim/world/world';
import type { Mic, MicMode } from '../../ui/together/together';

const MOUTH_SECONDS = 0.04;
const HEAD_HEIGHT = 1.6;

export class Talk implements Mic {
  /** It is never stored: each room begins with it off. */
  mode: MicMode = 'off';
  isLatched = false;
  private cannotHear = false;
  private isHeld = false;
  private microphone: Microphone | null = null;
  private voices: Voices | null = null;

  constructor(
    private readonly send: (frame: Uint8Array) => void,
    private readonly tell: (trouble: MicrophoneTrouble) => void,
  ) {}

  /** Nobody is heard from a tab in which the sign of it cannot be seen. */
  get isLive(): boolean {
    return (
      this.microphone?.isOpen === true && !document.hidden && (this.mode === 'open' || this.isHeld || this.isLatched)
    );
  }

  setMode(mode: MicMode): void {
    this.mode = mode;
    this.isLatched = false;
    if (mode === 'off') {
      this.microphone?.close();
      this.microphone = null;
      return;
    }
    this.microphone ??= new Microphone(() => (this.voices ??= new Voices()).context, VOICE_FRAME.seconds, {
      isLive: () => this.isLive,
      send: this.send,
      onTrouble: (trouble) => {
        this.setMode('off');
        this.tell(trouble);
      },
    });
  }

  /** The voice is given its place and its volume at once: the next frame may be late, and in a hidden tab there is none. */
  hear(friend: Friend, frame: Uint8Array, player: Angler, world: World): void {
    if (this.cannotHear) return;
    try {
      (this.voices ??= new Voices()).hear(friend.member.seat, frame);
      this.voices.setVolume(player.params);
      this.voices.speaker(friend.member.seat)?.place(mouthOf(friend, world), player.input.head);
    } catch {
      this.cannotHear = true;
      this.tell(isSecureContext ? 'unsupported' : 'insecure');
    }
  }

  isSpeaking({ member }: Friend): boolean {
    return this.voices?.speaker(member.seat)?.isSpeaking === true;
  }

  /** `isHeld` is the button for talking. */
  update(isHeld: boolean, friends: readonly Friend[], { input, params }: Angler, world: World, elapsed: number): void {
    this.isHeld = isHeld;
    this.voices?.setVolume(params);
    for (let i = 0; i < friends.length; i++) {
      const { member, pose } = friends[i];
      const speaker = this.voices?.speaker(member.seat);
      if (!speaker) continue;
      speaker.place(mouthOf(friends[i], world), input.head);
      pose.voice = ease(pose.voice, speaker.measureMouth(), MOUTH_SECONDS, elapsed);
    }
  }
}

/** Someone who is not drawn is heard from over their stand. */
function mouthOf({ member, pose, isSeen }: Friend, { spot }: World): Vec3 {
  return isSeen ? pose.head.position : nearSpot(standNumbered(spot, member.stand), 0, HEAD_HEIGHT, 0);
}
