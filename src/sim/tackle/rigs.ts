import type { Params } from '../../params/table';
import type { Hull } from './endBody';

export type RigKind = Params['rig.kind'];

/** Metres of line left beyond the tip when it is wound right in. */
export const HANG_LENGTH = 0.5;

/**
 * What makes each rig behave as it does. The float and the popper ride the surface, half under. The spinner's blade
 * drags, so it sinks slowly and planes up when wound; the jig is dense and drops to the bed.
 */
// prettier-ignore
export const RIGS: Record<RigKind, Hull> = {
  float:   { mass: 0.01,  buoyancy: 2,    height: 0.05, airDrag: 3e-4,   waterDragAlong: 3e-4,   waterDragAcross: 6e-4 },
  popper:  { mass: 0.011, buoyancy: 2,    height: 0.025, airDrag: 3.5e-4, waterDragAlong: 1.2e-3, waterDragAcross: 1.2e-3 },
  spinner: { mass: 0.009, buoyancy: 0.2,  height: 0.03, airDrag: 2.5e-4, waterDragAlong: 1.4e-3, waterDragAcross: 1.4e-3 },
  jig:     { mass: 0.014, buoyancy: 0.15, height: 0.02, airDrag: 2e-4,   waterDragAlong: 8e-5,   waterDragAcross: 1.2e-4 },
};
