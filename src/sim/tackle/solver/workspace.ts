import { createBandedSystem } from '../../../math/bandedSystem';
import { createBlocks } from '../../../math/block';
import { FIRST_LINE_LINK, MAX_LINE_LINKS } from '../chain';

/** The most nodes that the solver has room for: the benchmark gives it ten times the game's line. */
export const SOLVER_CAPACITY = FIRST_LINE_LINK + 10 * MAX_LINE_LINKS;

/** Newton's equations, stiffness · correction = net force. Each iteration fills them afresh. */
export const system = createBandedSystem(SOLVER_CAPACITY);

/**
 * Inertia, weight and drag, which over one step are linear in a node's position. When it is moved on by δ:
 *
 *     velocity += rate·δ        force −= resistance·δ
 */
export const freeMotion = {
  rate: new Float64Array(SOLVER_CAPACITY),
  force: new Float64Array(3 * SOLVER_CAPACITY),
  resistance: createBlocks(SOLVER_CAPACITY),
};
