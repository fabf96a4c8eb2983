import type { Params } from '../../params/table';

/** A line so far from its far end: metres, its diameter in metres, its density in kg/m³, and its EA in newtons. */
export type Section = readonly [fromEnd: number, diameter: number, density: number, stiffness: number];

/** How a fly line and its leader change along their length. */
export interface Taper {
  /** What it was made from: the line's class, the leader's metres and the tippet's millimetres. */
  weight: number;
  leader: number;
  tippet: number;
  /** From the fly to the reel. Each figure is linear between one and the next. */
  sections: readonly Section[];
}

/** Of a tapered line, these figures are typical of the part that is cast, and its strength is the tippet's. */
export interface Line {
  material: Params['line.material'];
  /** Metres. */
  diameter: number;
  /** kg/m³ */
  density: number;
  /** kg/m */
  massPerMetre: number;
  /** EA, in newtons. */
  stiffness: number;
  /** The pull that breaks the line, and the lesser one that breaks its knot, in newtons. */
  strength: number;
  knotStrength: number;
  /** The most that surface tension bears, in newtons a metre of line. */
  filmStrength: number;
  /** How fast rubbing wears it, against nylon. */
  wearRate: number;
  /** How plain it is to a fish, against 0.25 mm nylon. */
  visibility: number;
  /** The coefficient of drag along it, on its circumference. */
  skinDrag: number;
  taper: Taper | null;
}

/** Metres. */
const SAMPLE_DIAMETER = 0.25e-3;

/** Typical figures for each material at the sample diameter. */
// prettier-ignore
const SAMPLES = {
  nylon:        { density: 1140, stiffness: 160,  strength: 45,  knotStrength: 38, filmStrength: 0.02, wearRate: 1,   visibility: 1 },
  fluorocarbon: { density: 1780, stiffness: 170,  strength: 43,  knotStrength: 35, filmStrength: 0,    wearRate: 0.5, visibility: 0.4 },
  braid:        { density: 970,  stiffness: 2000, strength: 100, knotStrength: 75, filmStrength: 0.02, wearRate: 2.5, visibility: 1.8 },
};

/** Thin line is drawn out further, so strength falls more slowly than the cross-section does. */
const STRENGTH_EXPONENT = 1.8;
const SKIN_DRAG = 0.015;

export function createLine(material: Params['line.material'], millimetres: number): Line {
  const sample = SAMPLES[material];
  const diameter = millimetres / 1000;
  const size = diameter / SAMPLE_DIAMETER;
  return {
    material,
    diameter,
    density: sample.density,
    massPerMetre: (sample.density * Math.PI * diameter ** 2) / 4,
    stiffness: sample.stiffness * size ** 2,
    strength: sample.strength * size ** STRENGTH_EXPONENT,
    knotStrength: sample.knotStrength * size ** STRENGTH_EXPONENT,
    filmStrength: sample.filmStrength,
    wearRate: sample.wearRate / size,
    visibility: sample.visibility * size,
    skinDrag: SKIN_DRAG,
    taper: null,
  };
}
