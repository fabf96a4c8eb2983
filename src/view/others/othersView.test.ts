import { expect, test } from 'vitest';
import { emptyLake } from '../../../testing/games';
import { nullStage } from '../../../testing/nullStage';
import { byId } from '../../content/ids';
import { SPOTS } from '../../content/places';
import { nearSpot } from '../../content/places/spot';
import { RIGS } from '../../content/rigs';
import { copy, distance, load, vec3 } from '../../math/vec3';
import { createAnglerPose } from '../../sim/angler/pose';
import { addAngler } from '../../sim/game';
import { BLANK, BONES, NODE_SPACING } from './layout';
import { OthersView } from './othersView';
import { FLOATS_PER_BONE, Posing } from './posing';

test('seven others, in the dearest hat and float, take two draws and at most 20,000 triangles from any stand', async () => {
  const game = emptyLake({ 'player.hat': 'crown', 'player.float': 'firefly', 'player.pennant': 'moon' });
  for (let i = 1; i < 8; i++) addAngler(game, { ...game.player.params }, i);
  const poses = game.anglers.map(createAnglerPose);
  const stage = nullStage();
  const view = new (OthersView as any)(stage);

  // Detail goes by distance, so the worst stand is the one with the most others near it.
  const crowd = ({ floor }, stands) => stands.filter((other) => distance(floor, other.floor) < 8.5).length;
  const [{ stand, stands }] = SPOTS.flatMap(({ stands }) => stands.map((stand) => ({ stand, stands }))).sort(
    (a, b) => crowd(b.stand, b.stands) - crowd(a.stand, a.stands),
  );
  for (const [i, other] of stands.filter((other) => other !== stand).entries())
    copy(poses[i + 1].head.position, nearSpot(other, 0, 1.65, 0));
  view.update(game.world, poses, { elapsed: 0, eye: nearSpot(stand, 0, 1.65, 0), pixelAngle: 0.001, playing: true });
  const drawn = stage.scene.meshes.filter((mesh) => mesh.isEnabled());
  const triangles = drawn.reduce((sum, { subMeshes }) => sum + subMeshes[0].indexCount / 3, 0);
  expect(drawn.length).toBe(2);
  expect(triangles).toBeGreaterThan(10_000);
  expect(triangles).toBeLessThanOrEqual(20_000);
});

test.each(['spinner', 'dry-fly', 'ledger'])('the blank for a %s is drawn through the nodes of the pose', (rig) => {
  const angler = createAnglerPose(emptyLake({ 'rig.kind': rig }).player);
  expect(angler.rig).toBe(byId(RIGS, rig));
  const rows = new Float32Array(FLOATS_PER_BONE * BONES);
  new Posing(rows).update(angler, vec3(), 0);
  expect(rows.every(Number.isFinite)).toBe(true);
  for (let node = 0; node <= 10; node++) {
    const [x, y, z] = [0, 4, 8]
      .map((row) => FLOATS_PER_BONE * (BLANK + node) + row)
      .map((at) => rows[at + 3] - node * NODE_SPACING * rows[at + 2]);
    expect(distance(vec3(x, y, z), load(vec3(), angler.rod, node))).toBeLessThan(1e-4);
  }
});
