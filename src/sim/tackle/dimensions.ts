/** Sizes that the simulation, the models and the input devices must agree on. Metres, in the hand's frame. */

export const BONE_COUNT = 10;
/** The blank leaves the handle this far ahead of the rod hand. */
export const BUTT_AHEAD_OF_HAND = 0.12;
/** The reel's crank turns about the hand's X axis through this point, on the side of the other hand. */
export const CRANK_AXLE = { y: -0.085, z: 0 } as const;
/** From the reel's middle out to the knob, and the knob's distance from the axle. */
export const CRANK_OFFSET = 0.075;
export const CRANK_RADIUS = 0.05;
/** A fly reel hangs behind the hand, and its knob is on the spool. */
export const FLY_REEL = { y: -0.066, z: 0.108, knobOffset: 0.032, knobRadius: 0.029 } as const;
/** A surf reel is a spinning reel this many times the size. */
export const SURF_REEL_SIZE = 1.3;
/** The middle of the circle that each outfit's knob makes, on the right of the rod. */
export const CRANK_HUBS = {
  spinning: { x: CRANK_OFFSET, y: CRANK_AXLE.y, z: CRANK_AXLE.z },
  fly: { x: FLY_REEL.knobOffset, y: FLY_REEL.y, z: FLY_REEL.z },
  surf: { x: SURF_REEL_SIZE * CRANK_OFFSET, y: SURF_REEL_SIZE * CRANK_AXLE.y, z: SURF_REEL_SIZE * CRANK_AXLE.z },
} as const;
/** A fly rod's first guide, through which the line hand draws the line. */
export const STRIPPING_GUIDE = { x: 0, y: -0.02, z: -0.62 } as const;
/** Line that is left beyond the tip when it is wound right in. */
export const HANG_LENGTH = 0.5;
/** Line on a full spool. */
export const SPOOL_CAPACITY = { spinning: 150, fly: 150, surf: 250 } as const;
/** Line wound in by one turn of the crank. The surf reel's spool is twice as big round. */
export const LINE_PER_TURN = { spinning: 0.56, fly: 0.56, surf: 1.12 } as const;

/** The middle of the net's hoop is this far along the other hand's −Z. The hoop lies in that hand's XZ plane. */
export const NET_REACH = 1.7;
export const NET_RADIUS = 0.33;
/** This far along, its head joins its handle. */
export const NET_HINGE = 1.215;
/** From the hoop to the bottom of the empty bag. */
export const BAG_DEPTH = 0.42;
export const HOOP_CENTRE = { x: 0, y: 0, z: -NET_REACH } as const;
