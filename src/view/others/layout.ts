/** The bones of another angler: the figure's own, and then those of the hands and of all that is in them. */
import { vec3, type Vec3 } from '../../math/vec3';
import { BONE_COUNT } from '../../sim/tackle/dimensions';
import { FIGURE_SKELETON } from '../figure/layout';

/** A hand's bones are its palm, and the near and far halves of its four fingers. */
export const ROD_HAND = FIGURE_SKELETON.length;
export const OTHER_HAND = ROD_HAND + 3;
export const HANDLE = OTHER_HAND + 3;
export const CRANK = HANDLE + 1;
/** One for each of the blank's nodes, from the butt. */
export const BLANK = CRANK + 1;
export const RIG = BLANK + BONE_COUNT + 1;
/** The net's pole is a metre long, and is stretched to its hoop. Its bag hangs straight down. */
export const POLE = RIG + 1;
export const HOOP = POLE + 1;
export const BAG = HOOP + 1;
export const REST = BAG + 1;
export const BONES = REST + 1;

/** What the two halves of the fingers turn about, in the hand's frame. */
export const KNUCKLES: readonly Readonly<Vec3>[] = [vec3(0, 0, -0.086), vec3(0, 0, -0.128)];
/** Metres between the blank's nodes, as it is modelled along −Z. */
export const NODE_SPACING = 0.2;
