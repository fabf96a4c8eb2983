import { buildTree, type ShapeTree } from '../../math/collision/tree';
import { set, type Vec3 } from '../../math/vec3';
import { idsOf } from '../ids';
import type { Scenery } from '../scenery/layers';
import type { Species } from '../species/species';
import type { Fauna } from '../wildlife/creature';
import type { Cover } from './cover';
import type { Giant } from './giant';
import { chartGround, type ChartedSquare } from './groundChart';
import type { Hatch } from './hatches';
import type { Mooring } from './mooring';
import type { Obstacle } from './obstacles';
import type { Spot, Stand } from './spot';

/** How many of a species a place holds. */
export interface Stock {
  species: Species;
  /** By the id of a spot: how many shoals live within a cast of it, or single fish if they do not shoal. */
  shoals: Partial<Record<string, number>>;
  /** And how many more roam open water there, though the species likes cover. */
  roaming?: Partial<Record<string, number>>;
  /** And how many live further out, where only a lead is thrown. */
  far?: Partial<Record<string, number>>;
}

/** What rod, line and lure meet of a place. Still water is at y = 0 in every one. */
export interface Terrain {
  solids: ShapeTree;
  /** The patches of cover that are reeds or lilies. */
  weeds: readonly Cover[];
  /** The height of the ground under a point, from a chart: negative under water. */
  ground(point: Vec3): number;
  /** The water's own flow, apart from its waves, in m/s. */
  current: (out: Vec3, point: Vec3, hour: number) => Vec3;
}

/** What sets one place's water apart from another's. */
interface WaterKind {
  /** The group of parameters that has its `shallow` and `deep` colours. */
  colours: 'water' | 'river' | 'sea';
  /** Against the lake's: how much a metre of it hides, and how high a wind raises its waves. */
  murk: number;
  exposure: number;
  /** The share of the open sea's swell that reaches (x, z). With none, its waves are the wind's and feel no bed. */
  swell?: (x: number, z: number) => number;
  /** Rocks that the swell bursts on, though they are neither ground nor obstacles. */
  stacks?: readonly (readonly [x: number, z: number, radius: number, ...more: number[]])[];
}

const LAKE_WATER: WaterKind = { colours: 'water', murk: 1, exposure: 1 };

/** Water that pours off a lip, toward +Z, and comes down at (x, z). It is for show. Lengths are in metres. */
export interface Waterfall {
  x: number;
  z: number;
  height: number;
  halfWidth: number;
  /** How far behind its foot the lip is. */
  leap: number;
}

/** What moves on the sea, and shines over it. */
export interface Seamarks {
  moorings: readonly Mooring[];
  /** Where its lamp is. */
  lighthouse: Vec3;
}

/** A place on the menu's map, which is 480 points wide and 630 tall. */
export interface Mapping {
  /** Colours and the SVG paths that they fill, from the lowest up. */
  shapes: readonly (readonly [colour: string, path: string])[];
  /** Where its name is written. */
  name: readonly [x: number, y: number];
  /** By the id of each spot: where it is, and the middle of its button. */
  spots: Record<string, readonly [x: number, y: number, buttonX: number, buttonY: number]>;
}

/** What the tackle box suggests at a spot: the ids of a rig and of its bait, metres under a float, and a sentence on why. */
export interface Suggestion {
  rig: string;
  bait?: string;
  depth?: number;
  why: string;
}

/** What a place's own folder says of it. */
export interface PlacePlan {
  id: string;
  spots: readonly Spot[];
  cover: readonly Cover[];
  obstacles: readonly Obstacle[];
  stock: readonly Stock[];
  giants: readonly Giant[];
  /** By the id of a spot. */
  suggestions?: Record<string, Suggestion>;
  /** Of its water. Shadows are baked, and the sky line is built, round this. */
  middle: Vec3;
  /** The square that is charted. It should hold all that a line or a fish can reach. */
  charted: ChartedSquare;
  /** The exact height of the ground over (x, z), in metres: negative under water. */
  groundHeight: (x: number, z: number) => number;
  /** Roughly how many metres (x, z) lies from the water's edge: negative out on the water. */
  distanceInland: (x: number, z: number) => number;
  /** With none, the water is still. */
  current?: Terrain['current'];
  /** It is the sea, and its current turns with the tide. */
  tidal?: boolean;
  hatches?: readonly Hatch[];
  water?: WaterKind;
  /** With none, it is not on the map. */
  map?: Mapping;
  waterfall?: Waterfall;
  seamarks?: Seamarks;
  /** Its scenery is fetched when it is first wanted. */
  loadScenery(): Promise<(place: Place) => Scenery>;
  /** So is its wildlife, if it has any. */
  loadFauna?(): Promise<Fauna>;
}

/** A body of water. It is passed as a value: nothing outside its own folder and the list of places names one. */
export interface Place extends Omit<PlacePlan, 'current'>, Terrain {
  species: readonly Species[];
  hatches: readonly Hatch[];
  water: WaterKind;
  /** It is a river: it has a current, which is the same at every hour. */
  flows: boolean;
}

export function definePlace(plan: PlacePlan): Place {
  const stranger = plan.stock
    .flatMap(({ shoals, roaming, far }) => Object.keys({ ...shoals, ...roaming, ...far }))
    .concat(plan.giants.map(({ haunt }) => haunt.spot))
    .find((id) => !idsOf(plan.spots).includes(id));
  if (stranger !== undefined)
    throw new Error(`The ${plan.id} is stocked at "${stranger}", which is not one of its spots.`);
  return {
    hatches: [],
    ...plan,
    water: plan.water ?? LAKE_WATER,
    flows: plan.current !== undefined && !plan.tidal,
    species: plan.stock.map(({ species }) => species),
    solids: buildTree(plan.obstacles.map(({ shape }) => shape)),
    weeds: plan.cover.filter(({ kind }) => kind === 'reeds' || kind === 'lilies'),
    ground: chartGround(plan.groundHeight, plan.charted),
    current: plan.current ?? ((out) => set(out, 0, 0, 0)),
  };
}

/** Its species, and then the kind of each of its giants. */
export function kindsOf({ species, giants }: Place): Species[] {
  return [...species, ...giants.map(({ kind }) => kind)];
}

export function standsOf({ spots }: Place): Stand[] {
  return spots.flatMap(({ stands }) => stands);
}
