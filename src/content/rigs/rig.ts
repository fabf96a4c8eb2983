import { ramp } from '../../math/scalar';
import type { Vec3 } from '../../math/vec3';
import type { Keepsakes } from '../keepsakes/keepsake';
import type { Part } from '../modelling/part';

/** How a body meets air and water. */
export interface Hull {
  /** Kilograms. */
  mass: number;
  /** Its buoyancy when wholly under water, in its own weights. */
  buoyancy: number;
  /** From just touching the water to just under it, in metres. */
  height: number;
  /** Drag coefficient times area, in m²: in air, and in water along and across its axis. */
  airDrag: number;
  waterDragAlong: number;
  waterDragAcross: number;
}

/** What a fish can be tempted by: a lure, or the bait on a hook. */
export interface Offering {
  /** In lower case with hyphens. It is stored in journals and links: never rename one. */
  id: string;
  /** The id of the offering that it passes for, with a species that has no taste for this one. */
  resembles?: string;
  /** It passes for an insect: fish want it most in a hatch, and on top only if they are rising. */
  insect?: 'on top' | 'below';
  /** See layout.ts for how it lies. */
  model: () => Part;
}

/** How the end of the line is moving, as a fish sees it. */
export interface Presentation {
  /** m/s */
  speed: number;
  /** Seconds since it was twitched or hopped. */
  sinceTwitch: number;
  /** Its level speed through the water, in m/s: 0 if it drifts freely. */
  slip: number;
  /** Metres. */
  aboveBed: number;
}

/** A rod, a reel and a line that go together, and a way of casting them. */
export type Outfit = 'spinning' | 'fly' | 'surf';

/** What is tied to the line. All that sets one rig apart from another is here, so nothing asks which one it has. */
export interface Rig extends Offering {
  name: string;
  /** Tying it on takes up that outfit. */
  outfit: Outfit;
  hull: Hull;
  /** Its hook hangs under it on a leader, at `rig.depth`. */
  suspends?: boolean;
  /** It is a lead, which holds the bed against a pull of up to so many newtons. Its hook lies beside it on a trace of so many metres. */
  lead?: { grip: number; trace: number };
  /** Its hook is baited. Fish find a bait by scent, nibble before they take, and keep it longer. */
  baited?: boolean;
  /** Fish take it and hold it for at least so many seconds, and at most so many, if not as they do a lure. */
  heldFor?: readonly [number, number];
  /** It spits when it is twitched, and is taken with a splash. */
  spits?: boolean;
  /** It is let sink to the bed with the bail open, and flutters each time that it falls. */
  hops?: boolean;
  /** How tempting it is when it is fished like this, from 0 to 1. */
  allure(presentation: Presentation): number;

  /** How it is fished, for the tackle box. */
  method: string;
  /** The same as a hint, given the orders that wind and twitch on the player's device. */
  hint(orders: { wind: string; twitch: string }): { title: string; body: string };
  /** A sentence on how a take shows, for the call to strike. */
  take: string;
  /** If it is baited: what to wait for after a nibble. */
  realBite?: string;

  /** Turns `lead`, the way back along the line, into the way that it points when it is so wet, from 0 to 1. */
  trim?(lead: Vec3, wetness: number): void;
  /** How much of its model's wake shows, from 0 to 1, when it is pulled over the water at so many m/s. */
  wake?(slip: number): number;
  /** The model of whichever keepsake it is drawn as, in place of its own. */
  modelWith?(keepsakes: Keepsakes): () => Part;
  /** Beyond about this distance, in metres, it is drawn larger than life. */
  trueSizeWithin: number;
  /** For the tackle box, as SVG paths on a field of 80 by 36 points: the wire and hook, then each coloured part. */
  sketch: { wire: string; parts: readonly (readonly [colour: string, path: string])[] };
}

/** The allure of a lure that needs a twitch every two seconds or so. */
export function keptTwitching({ sinceTwitch }: Presentation): number {
  return 0.05 + 0.95 * ramp(4, 2, sinceTwitch);
}
