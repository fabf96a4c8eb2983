import { PickingInfo } from '@babylonjs/core/Collisions/pickingInfo';
import { PointerEventTypes, PointerInfo } from '@babylonjs/core/Events/pointerEvents';
import type { Scene } from '@babylonjs/core/scene';
import type { Control } from '@babylonjs/gui/2D/controls/control';
import { rayDistance } from '../../math/collision/ray';
import type { Shape } from '../../math/collision/shapes';
import { buildTree, castRay, rayHit, refit } from '../../math/collision/tree';
import { forwardOf, toLocal } from '../../math/pose';
import { addScaled, dot, set, subtract, vec3, type Vec3 } from '../../math/vec3';
import type { Panel } from './panel';

/** The ray of a mouse, a controller or a hand, in the world. */
export interface Aim {
  origin: Vec3;
  direction: Vec3;
  aimed: boolean;
  pressed: boolean;
}

/** Something in the world that can be pointed at. Moving its shape moves it. */
export interface Pickable {
  shape: Shape;
  enabled(): boolean;
  /** Without this it can only be hovered, and a press on it goes to the rod. */
  onPress?(): void;
}

const { POINTERDOWN, POINTERMOVE, POINTERUP } = PointerEventTypes;
const scratch = vec3();
const normal = vec3();

/** Finds what the ray is on, and hands it to panels as Babylon's own pointer events, whatever the device. */
export class Pointer {
  hovered: Pickable | null = null;
  /** Metres along the ray to what it is on, or Infinity. */
  distance = Infinity;
  /** The ray is on something that takes presses, or a press that began on one is still held. */
  captured = false;

  private readonly targets: { panel: Panel; only?: Control }[] = [];
  private readonly pickables: Pickable[] = [];
  private enabled: Pickable[] = [];
  private tree = buildTree([]);
  private readonly hit = rayHit();
  private readonly pick = new PickingInfo();
  private readonly event = new PointerEvent('pointermove', { pointerId: 1 });
  private readonly down = new PointerInfo(POINTERDOWN, this.event, this.pick);
  private readonly move = new PointerInfo(POINTERMOVE, this.event, this.pick);
  private readonly up = new PointerInfo(POINTERUP, this.event, this.pick);
  /** The panel on which the present press began. It keeps the pointer, so a drag may stray off it. */
  private held: Panel | null = null;
  private wasPressed = false;
  private ownsPress = false;

  constructor(private readonly scene: Scene) {
    this.pick.faceId = 0;
    scene.doNotHandleCursors = true;
  }

  add(pickable: Pickable): void {
    this.pickables.push(pickable);
  }

  /** Lets a panel take presses: all over, or only on one of its controls. */
  addPanel(panel: Panel, only?: Control): void {
    this.targets.push({ panel, only });
    panel.texture.attachToMesh(panel.mesh);
  }

  update(aim: Aim): void {
    if (this.held && !aim.pressed) this.release(this.held);
    const panel = this.held ?? this.findNearest(aim);
    if (!panel) this.leavePanels();
    else if (aim.aimed) this.moveOver(panel, aim);

    const takesPresses = panel !== null || this.hovered?.onPress !== undefined;
    if (aim.pressed && !this.wasPressed) {
      this.ownsPress = takesPresses;
      this.held = panel;
      if (panel) panel.texture.isHeld = true;
      if (panel) this.send(this.down);
      else this.hovered?.onPress?.();
    }
    this.wasPressed = aim.pressed;
    // A cast whose swing sweeps the ray across a panel stays a cast.
    this.captured = aim.pressed ? this.ownsPress : takesPresses;
  }

  /** Babylon loses a release that falls beside a panel's controls, but lets go of them all for one that hits nothing. */
  private release(panel: Panel): void {
    panel.texture.isHeld = false;
    this.held = null;
    this.leavePanels();
    this.send(this.up);
  }

  /** Sets `hovered` and `distance`, and returns the panel if that is what is nearest. */
  private findNearest(aim: Aim): Panel | null {
    const { aimed, origin, direction } = aim;
    this.hovered = null;
    this.distance = Infinity;
    if (!aimed) return null;

    let nearest: Panel | null = null;
    for (const { panel, only } of this.targets) {
      const distance = panel.mesh.isVisible ? rayDistance(panel.shape, origin, direction) : Infinity;
      if (distance >= this.distance) continue;
      if (only && !isOn(only, panel, placeOnPicture(panel, aim, distance))) continue;
      this.distance = distance;
      nearest = panel;
    }
    this.updateTree();
    if (!castRay(this.hit, this.tree, origin, direction, this.distance)) return nearest;
    this.hovered = this.enabled[this.hit.index];
    this.distance = this.hit.distance;
    return null;
  }

  /** Refits the tree, unless something has been switched on or off, when it is built again. */
  private updateTree(): void {
    let count = 0;
    let same = true;
    for (const pickable of this.pickables) if (pickable.enabled() && this.enabled[count++] !== pickable) same = false;
    if (same && count === this.enabled.length) {
      refit(this.tree);
      return;
    }
    this.enabled = this.pickables.filter((pickable) => pickable.enabled());
    this.tree = buildTree(this.enabled.map(({ shape }) => shape));
  }

  /** Follows the panel's whole plane, so that a drag can go past its edge. */
  private moveOver(panel: Panel, aim: Aim): void {
    forwardOf(normal, panel.pose);
    const distance = dot(subtract(scratch, panel.pose.position, aim.origin), normal) / dot(aim.direction, normal);
    if (!(distance > 0 && distance < Infinity)) return;
    this.distance = distance;
    const { x: u, y: v } = placeOnPicture(panel, aim, distance);
    const { pick } = this;
    if (pick.pickedMesh === panel.mesh && pick.bu === u && pick.bv === v) return;
    pick.hit = true;
    pick.pickedMesh = panel.mesh;
    pick.bu = u;
    pick.bv = v;
    this.send(this.move);
  }

  private leavePanels(): void {
    if (!this.pick.hit) return;
    this.pick.hit = false;
    this.pick.pickedMesh = null;
    this.send(this.move);
  }

  private send(info: PointerInfo): void {
    this.scene.onPointerObservable.notifyObservers(info, info.type);
  }
}

/** A point of the ray, from (0, 0) at the panel's bottom left to (1, 1). */
function placeOnPicture({ pose, shape }: Panel, { origin, direction }: Aim, distance: number): Vec3 {
  const { x, y } = toLocal(scratch, pose, addScaled(scratch, origin, direction, distance));
  return set(scratch, 0.5 + x / (2 * shape.halfSize.x), 0.5 + y / (2 * shape.halfSize.y), 0);
}

function isOn(control: Control, panel: Panel, place: Vec3): boolean {
  const { width, height } = panel.texture.getSize();
  return control.isVisible && control.contains(place.x * width, (1 - place.y) * height);
}
