import type { Cover, CoverKind } from '../content/places/cover';
import type { LandingWay } from '../content/places/spot';
import { copy, levelDistance, vec3, type Vec3 } from '../math/vec3';
import type { Angler } from '../sim/angler/angler';
import { hoopsOut } from '../sim/angler/hoops';
import { happened, strengthOf, type EventKind } from '../sim/events';
import type { World } from '../sim/world/world';
import { CastWatcher } from './casting/castWatcher';
import { faultOf } from './casting/verdict';

/** What the player has done since the last cast, for challenges that a catch's record does not settle. */
export interface Feats {
  /** Metres, once a spinning rod's cast has come down on the water; else 0. */
  castDistance: number;
  /** The same for the surf rod. */
  surfDistance: number;
  /** The same for a fly that a loop has carried out, and the width of that loop if the cast had no fault; else Infinity. */
  flyDistance: number;
  faultlessLoop: number;
  /** If it rang a hoop, the share of them that have been rung since they were put out; else 0. */
  hoopShare: number;
  /** The kinds of cover that it came down within a metre of. */
  castBeside: CoverKind[];
  /** It came down where a fish had lately shown itself. */
  castToSign: boolean;
  featherSeconds: number;
  jigHops: number;
  /** The time at which the jig last touched down. */
  lastHopAt: number;
  nibbles: number;
  /** As a fish was hooked: whether on a ledger, how the stand lands one, and the wind in m/s if that was at sea. */
  ledgered: boolean;
  landing: LandingWay;
  seaWind: number;
  /** Metres that the hooked fish has taken against the drag. */
  lineGiven: number;
  /** It is going for cover, and it has been turned from that. */
  isMakingForCover: boolean;
  turnedFromCover: boolean;
  /** No thrash has torn at the hook, though one could have. */
  playedCleanly: boolean;
}

/** Metres from the edge of a patch of cover. */
const BESIDE = 1;
/** Metres: anything shorter is lowered in, not cast. */
const SHORTEST_CAST = 4;
/** Metres above still water: a lure that stops higher lies on the bank or the planks. */
const AFLOAT = 0.3;
/** Touches of the bed that come closer together are one bounce. */
const HOP_SECONDS = 0.6;
/** A cast is to a sign if it comes down within so many metres and seconds of it. So many signs are kept in mind. */
const SIGN = { within: 5, seconds: 30, kept: 24 };
const SIGNS: readonly EventKind[] = ['rise', 'bubbles', 'fry', 'boil', 'swirl', 'breach'];

/** Follows one angler's feats, from frame to frame. */
export class FeatWatcher {
  readonly feats = noFeats();
  private readonly signs = Array.from({ length: SIGN.kept }, () => ({ position: vec3(), time: -Infinity }));
  private signsSeen = 0;
  private readonly flyCasts = new CastWatcher();
  private readonly hoopsRung = new Set<number>();

  /** Adds a frame of `dt` seconds. */
  update(angler: Angler, world: World, dt: number): void {
    this.noteSigns(world);
    this.noteCast(angler, world, dt);
    this.noteFlyCast(angler, world);
    noteRetrieve(this.feats, angler);
    if (happened(angler.events, 'hooked')) noteSetting(this.feats, angler, world);
    noteFight(this.feats, angler, dt);
  }

  private noteSigns({ events, time }: World): void {
    for (let i = 0; i < events.count; i++) {
      if (!SIGNS.includes(events.items[i].kind)) continue;
      const sign = this.signs[this.signsSeen++ % SIGN.kept];
      copy(sign.position, events.items[i].position);
      sign.time = time;
    }
  }

  private noteCast({ events, tackle, cast }: Angler, { place, time }: World, dt: number): void {
    const { feats } = this;
    // A fly can be shaken out and fished with no cast at all.
    if (happened(events, 'cast') || happened(events, 'rigged')) Object.assign(feats, noFeats());
    else if (tackle.reel.feather > 0) feats.featherSeconds += dt;
    if (!happened(events, 'castEnded') || cast.distance < SHORTEST_CAST || !isAfloat(tackle)) return;

    if (tackle.rig.outfit === 'spinning') feats.castDistance = cast.distance;
    else if (tackle.rig.outfit === 'surf') feats.surfDistance = cast.distance;
    feats.castBeside = coverBeside(place.cover, tackle.lure);
    feats.castToSign = this.signs.some(
      (sign) => time - sign.time < SIGN.seconds && levelDistance(sign.position, tackle.lure) < SIGN.within,
    );
  }

  private noteFlyCast(angler: Angler, world: World): void {
    const { feats, hoopsRung } = this;
    const { length } = hoopsOut(world);
    const hoop = strengthOf(angler.events, 'hoop');
    if (hoop !== null) feats.hoopShare = hoopsRung.add(hoop).size / length;
    else if (length === 0 && hoopsRung.size > 0) hoopsRung.clear();

    const report = this.flyCasts.update(angler);
    if (!report?.loop || report.kind === 'back' || !isAfloat(angler.tackle)) return;
    feats.flyDistance = report.distance;
    if (faultOf(report) === null) feats.faultlessLoop = report.loop.width;
  }
}

function noFeats(): Feats {
  return {
    castDistance: 0,
    surfDistance: 0,
    flyDistance: 0,
    faultlessLoop: Infinity,
    hoopShare: 0,
    castBeside: [],
    castToSign: false,
    featherSeconds: 0,
    jigHops: 0,
    lastHopAt: -Infinity,
    nibbles: 0,
    ledgered: false,
    landing: 'net',
    seaWind: 0,
    lineGiven: 0,
    isMakingForCover: false,
    turnedFromCover: false,
    playedCleanly: false,
  };
}

function noteRetrieve(feats: Feats, { events, tackle, time }: Angler): void {
  if (happened(events, 'nibble')) feats.nibbles++;
  if (!happened(events, 'tick') || !tackle.rig.hops || tackle.lure.y >= 0) return;
  if (time - feats.lastHopAt > HOP_SECONDS) feats.jigHops++;
  feats.lastHopAt = time;
}

function noteFight(feats: Feats, { events, phase, tackle, fight, params }: Angler, dt: number): void {
  if (happened(events, 'hooked')) Object.assign(feats, { lineGiven: 0, turnedFromCover: false, playedCleanly: true });
  if (phase !== 'fighting') return;
  feats.lineGiven += Math.max(0, tackle.reel.payOutSpeed) * dt;
  feats.turnedFromCover ||= feats.isMakingForCover && happened(events, 'turned');
  feats.isMakingForCover = fight.struggle.move === 'cover';
  feats.playedCleanly &&= !happened(events, 'tear') && !params['player.relaxed'];
}

function coverBeside(cover: readonly Cover[], { x, z }: Vec3): CoverKind[] {
  return cover.filter((patch) => Math.hypot(x - patch.x, z - patch.z) <= patch.radius + BESIDE).map(({ kind }) => kind);
}

function isAfloat({ lure, chain }: Angler['tackle']): boolean {
  return lure.y - chain.end.swell < AFLOAT;
}

function noteSetting(feats: Feats, { tackle, stand }: Angler, { place, weather }: World): void {
  feats.ledgered = tackle.rig.lead !== undefined;
  feats.landing = stand.landing;
  feats.seaWind = place.tidal ? weather.windSpeed : 0;
}
