import '@babylonjs/core/Physics/joinedPhysicsEngineComponent';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { PhysicsMotionType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin';
import { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody';
import { BallAndSocketConstraint } from '@babylonjs/core/Physics/v2/physicsConstraint';
import { PhysicsShapeCapsule } from '@babylonjs/core/Physics/v2/physicsShape';
import { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin';
import type { Scene } from '@babylonjs/core/scene';
import HavokPhysics from '@babylonjs/havok';
import wasmUrl from '@babylonjs/havok/lib/esm/HavokPhysics.wasm?url';
import { vec3 } from '../../../src/math/vec3';
import { GRAVITY } from '../../../src/sim/constants';
import { FRAME, LINE_LENGTH, LINKS, pullAt, type TowedLine } from './towedLine';

/** A link of real line weighs 0.02 g, which no rigid-body solver can hold. These are the kilograms of a game's rope. */
const LINK_MASS = 0.01;
const LINK_RADIUS = 0.01;
const LINK_LENGTH = LINE_LENGTH / LINKS;

/** Capsules on ball joints, hung from a fixed point. They collide with nothing, and take one step a frame. */
export async function createHavokRope(scene: Scene): Promise<TowedLine> {
  const havok = new HavokPlugin(true, await HavokPhysics({ wasmBinary: await (await fetch(wasmUrl)).arrayBuffer() }));
  scene.enablePhysics(new Vector3(0, -GRAVITY, 0), havok);
  const [near, far] = [new Vector3(0, 0, LINK_LENGTH / 2), new Vector3(0, 0, -LINK_LENGTH / 2)];
  const shape = new PhysicsShapeCapsule(near, far, LINK_RADIUS, scene);
  shape.filterCollideMask = 0;

  const bodies = Array.from({ length: LINKS + 1 }, (_, link) => {
    const node = new TransformNode('link', scene);
    node.position.z = -link * LINK_LENGTH;
    node.rotationQuaternion = Quaternion.Identity();
    const body = new PhysicsBody(node, link === 0 ? PhysicsMotionType.STATIC : PhysicsMotionType.DYNAMIC, false, scene);
    body.shape = shape;
    body.setMassProperties({ mass: LINK_MASS });
    return body;
  });
  for (let link = 1; link <= LINKS; link++) {
    const joint = new BallAndSocketConstraint(far, near, Vector3.Up(), Vector3.Up(), scene);
    bodies[link - 1].addConstraint(bodies[link], joint);
  }

  const pull = vec3();
  const force = new Vector3();
  let seconds = 0;
  const endOf = ({ transformNode }: PhysicsBody, end: Vector3): Vector3 =>
    Vector3.TransformCoordinates(end, transformNode.computeWorldMatrix(true));
  return {
    playFrame() {
      const { x, y, z } = pullAt(pull, (seconds += FRAME));
      bodies[LINKS].applyForce(force.set(x, y, z), bodies[LINKS].transformNode.position);
      havok.executeStep(FRAME, bodies);
    },
    /** Its joints are rigid, so any gap in one is an error. */
    stretchError() {
      const gaps = bodies.slice(1).map((body, i) => Vector3.Distance(endOf(bodies[i], far), endOf(body, near)));
      return gaps.reduce((sum, gap) => sum + gap) / LINE_LENGTH;
    },
  };
}
