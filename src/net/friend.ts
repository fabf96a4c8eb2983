import { SPOTS } from '../content/places';
import { moveToward, smoothstep } from '../math/scalar';
import type { Vec3 } from '../math/vec3';
import { showFish, standEasy, wave } from './gestures';
import type { AnglerPose } from '../sim/angler/pose';
import type { World } from '../sim/world/world';
import type { Member, Phrase } from './protocol';
import { restore, restoreEvents } from './thinning';
import { Track } from './track';
import { AT } from './wire';

/** Seconds for which a phrase stands over them, and of those for which a wave lasts. */
const PHRASE_SECONDS = 5;
const WAVE_SECONDS = 2.4;
/** Seconds that a gesture takes to begin or to end. */
const GESTURE_SECONDS = 0.5;

/** Seconds without a pose after which a reel is taken to have stopped, and a player to be away. */
const SILENCE = { reel: 0.5, player: 5 };

/** Another member of the room, as this player sees them. */
export class Friend {
  track = new Track();
  /** Their pose is of the spot in use and of their own stand, and they are not blocked. */
  isSeen = false;
  /** What they have just said. */
  phrase: Phrase | null = null;
  private sincePhrase = Infinity;
  private showing = 0;

  /** `pose` is theirs to keep. */
  constructor(
    public member: Member,
    readonly pose: AnglerPose,
  ) {}

  /** Their link is down, or their game has stopped, as it does in a headset that is put down. */
  get isAway(): boolean {
    return this.member.isAway || this.track.silence > SILENCE.player;
  }

  say(phrase: Phrase): void {
    this.phrase = phrase;
    this.sincePhrase = 0;
  }

  /** `viewer` is the player's eye. */
  update(world: World, viewer: Vec3, elapsed: number): void {
    const { track, pose, member } = this;
    const { shown, reached } = track;
    track.advance(elapsed);
    if ((this.sincePhrase += elapsed) > PHRASE_SECONDS) this.phrase = null;
    pose.events.count = 0;
    const isHere = track.hasBegun && SPOTS[shown[AT.spot]] === world.spot && shown[AT.stand] + 1 === member.stand;
    this.isSeen = isHere && !member.isBlocked;
    if (!this.isSeen) return;

    restore(pose, shown, world);
    pose.colouring = member.seat;
    if (track.silence > SILENCE.reel) pose.reel.crankRate = pose.reel.payOutSpeed = 0;
    for (let i = 0; i < reached.length; i++) restoreEvents(pose.events, reached[i], world);
    this.gesture(viewer, elapsed);
  }

  /** In a headset a player can turn round and hold a fish out by themselves. */
  private gesture(viewer: Vec3, elapsed: number): void {
    const { pose, sincePhrase } = this;
    const isAtScreen = this.track.shown[AT.inVr] === 0;
    if (isAtScreen) standEasy(pose);
    const shows = isAtScreen && pose.holding === 'fish' && pose.rodAside === 1;
    this.showing = moveToward(this.showing, shows ? 1 : 0, elapsed / GESTURE_SECONDS);
    if (this.showing > 0) showFish(pose, viewer, smoothstep(0, 1, this.showing));

    const isWaving = this.phrase === 'wave' || this.phrase === 'bye';
    const share = smoothstep(0, GESTURE_SECONDS, Math.min(sincePhrase, WAVE_SECONDS - sincePhrase));
    pose.waving = isWaving && pose.holding === 'nothing' ? share : 0;
    if (pose.waving > 0) wave(pose, viewer, pose.waving, sincePhrase);
  }
}
