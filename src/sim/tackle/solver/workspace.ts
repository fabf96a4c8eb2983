import { createBandedSystem } from '../../../math/bandedSystem';
import { createBlocks } from '../../../math/block';
import { MAX_NODES } from '../chain';

/** Newton's equations, stiffness · correction = net force. Each iteration fills them afresh. */
export const system = createBandedSystem(MAX_NODES);

/**
 * Inertia, weight and drag, which are linear in a node's new position x over one step:
 *
 *     velocity = rate·(x − origin)        force = load − resistance·(x − origin)
 */
export const freeMotion = {
  origin: new Float64Array(3 * MAX_NODES),
  rate: new Float64Array(MAX_NODES),
  load: new Float64Array(3 * MAX_NODES),
  resistance: createBlocks(MAX_NODES),
};
