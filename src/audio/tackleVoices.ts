/** The running sounds of the tackle. */
import { ramp, smoothstep } from '../math/scalar';
import { dragClickRate, nodeSpeed, strain } from '../sim/tackle/readings';
import type { Tackle } from '../sim/tackle/tackle';
import type { Follower } from './follower';
import type { Studio } from './synth/studio';
import { noiseVoice, ratchetVoice, Throb, toneVoice, type Mode } from './synth/voices';

/** A cylinder in a stream sheds eddies at f = 0.2·v / d; this is the rod's mean diameter, in metres. */
const ROD_DIAMETER = 0.005;
/** Metres of line in one coil of the spool. */
const COIL = 0.14;
/** Turns of the rotor, and teeth of the drive gear that pass, for one turn of the crank. */
const ROTOR_TURNS = 4;
const GEAR_TEETH = 120;
/** A string's pitch goes as the root of its tension. Every line is tuned to break at this one, in Hz. */
const BREAKING_PITCH = 740;

export const PAWL: Mode[] = [
  { hz: 1150, q: 6, level: 0.5 },
  { hz: 2250, q: 12, level: 1 },
  { hz: 3400, q: 14, level: 0.45 },
];
const CORK: Mode[] = [
  { hz: 430, q: 7, level: 1 },
  { hz: 910, q: 9, level: 0.7 },
];

export function swish(studio: Studio, into: AudioNode): Follower {
  const rush = noiseVoice(studio, 3.5, into);
  return ({ tackle }) => {
    const speed = nodeSpeed(tackle);
    rush.set(0.5 * ramp(2.5, 28, speed) ** 1.4, 180 + (0.2 * Math.min(speed, 45)) / ROD_DIAMETER);
  };
}

/** Loose coils fly over the spool's lip, each with a flick. */
export function payOut(studio: Studio, into: AudioNode): Follower {
  const coils = new Throb(studio, 0.7, into);
  const whisper = noiseVoice(studio, 3, coils.input);
  return ({ tackle: { reel, rig } }) => {
    const speed = reel.bailOpen && rig.outfit !== 'fly' ? Math.min(reel.payOutSpeed, 40) : 0;
    whisper.set(0.22 * ramp(0.3, 22, speed) ** 0.7, 1500 + 70 * speed);
    coils.rate.set(speed / COIL);
  };
}

/** A soft whirr that beats with the rotor, and growls under load. */
export function gears(studio: Studio, into: AudioNode): Follower {
  const rotor = new Throb(studio, 0.45, into);
  const mesh = toneVoice(studio, [0.7, 1, 0.6, 0.3, 0.2, 0.1], rotor.input);
  const bearings = noiseVoice(studio, 2.5, rotor.input);
  return ({ tackle }) => {
    const turns = tackle.rig.outfit !== 'fly' ? Math.abs(tackle.reel.crankRate) : 0;
    const level = ramp(0.03, 2.5, turns) ** 0.75;
    mesh.set(level * (0.014 + 0.02 * strain(tackle)), GEAR_TEETH * turns);
    bearings.set(level * 0.1, 850 + 420 * turns);
    rotor.rate.set(ROTOR_TURNS * turns);
  };
}

export function drag(studio: Studio, into: AudioNode): Follower {
  const spool = new Throb(studio, 0.3, into);
  const pawl = ratchetVoice(studio, PAWL, spool.input);
  return ({ tackle }) => {
    const rate = tackle.rig.outfit !== 'fly' ? dragClickRate(tackle) : 0;
    // More clicks are more power, so each is made softer: a long run must not be tiring.
    pawl.set(rate > 0 ? 0.34 / Math.sqrt(1 + rate / 70) : 0, rate);
    spool.rate.set(rate > 0 ? tackle.reel.payOutSpeed / COIL : 0);
  };
}

/** The pitch tells how near the line is to breaking. Past half way it wavers, and the rod's handle creaks. */
export function tautLine(studio: Studio, into: AudioNode): Follower {
  const string = toneVoice(studio, [1, 0.4, 0.16, 0.05], into);
  const waver = toneVoice(studio, [1, 0.3, 0.2], into);
  const breath = noiseVoice(studio, 25, into);
  const creak = ratchetVoice(studio, CORK, into);
  return ({ tackle }) => {
    const share = strain(tackle);
    const pitch = BREAKING_PITCH * Math.sqrt(share);
    const level = 0.065 * ramp(0.025, 1, share) ** 0.65;
    const danger = smoothstep(0.5, 0.95, share);
    string.set(level, pitch);
    waver.set(0.6 * level * danger, 1.025 * pitch);
    breath.set(level, 2 * pitch);
    creak.set(0.14 * danger, 9 + 25 * danger);
  };
}

/** A rasp that comes up the line from the post or the rock. */
export function rubbing(studio: Studio, into: AudioNode): Follower {
  const grain = new Throb(studio, 0.9, into);
  const rasp = noiseVoice(studio, 4, grain.input);
  return ({ tackle, time }) => {
    const pressure = Math.sqrt(strain(tackle));
    rasp.set(tackle.rubbing ? 0.4 * pressure : 0, 900 + 900 * pressure);
    if (tackle.rubbing) grain.rate.set(24 + 7 * Math.sin(5.3 * time) + 4 * Math.sin(13.1 * time));
  };
}

/** Water pushed aside by what is on the end of the line: it tells where a running fish is, and how shallow. */
export function wake(studio: Studio, into: AudioNode): Follower {
  const beats = new Throb(studio, 0.6, into);
  const wash = noiseVoice(studio, 1.3, beats.input);
  return ({ tackle, fishOn, phase }) => {
    const inWater = phase === 'fishing' || phase === 'fighting';
    const speed = inWater ? Math.min(nodeSpeed(tackle, tackle.chain.count - 1), 5) : 0;
    const size = fishOn ? Math.min(fishOn.length, 1) : 0.12;
    wash.set(0.33 * size * ramp(0.2, 2.5, speed) * nearSurface(tackle), 450 + 260 * speed);
    beats.rate.set(speed > 0 ? 2 + 2 * speed : 0);
  };
}

function nearSurface({ chain }: Tackle): number {
  const height = chain.position[3 * (chain.count - 1) + 1];
  return smoothstep(-1.2, -0.1, height) * smoothstep(0.3, 0.1, height);
}
