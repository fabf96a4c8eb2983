import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { PARAMETERS, type Params } from '../../../params/table';
import type { Game } from '../../../sim/state';
import type { Frame } from '../../view';
import { joinParts, type Parts } from '../model';
import { createSkinnedMesh } from '../skinnedMesh';
import type { TackleStage } from '../tackleStage';
import { RigPose } from './rigPose';

/** A lure, or the bait under a float. */
type Tied = Exclude<Params['rig.kind'], 'float'> | Params['rig.bait'];

/** What is tied on. Each choice is a mesh of its own, and one is shown. */
export class RigView {
  private readonly pose = new RigPose();
  private readonly meshes: { tied: Tied; mesh: Mesh }[] = [];

  constructor(stage: TackleStage, parts: Parts) {
    const add = (tied: Tied, names: string[]): void => {
      this.meshes.push({ tied, mesh: createSkinnedMesh(stage, tied, joinParts(parts, names), this.pose.joints) });
    };
    for (const bait of PARAMETERS['rig.bait'].options) add(bait, ['float', 'hook', bait]);
    for (const kind of PARAMETERS['rig.kind'].options) if (kind !== 'float') add(kind, [kind]);
  }

  update(game: Game, frame: Frame): void {
    const { rig } = game.tackle;
    const shown = rig === 'float' ? game.params['rig.bait'] : rig;
    for (const { tied, mesh } of this.meshes) mesh.isVisible = tied === shown;
    this.pose.update(game, frame.eye, frame.dt);
  }
}
