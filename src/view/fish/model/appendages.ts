import type { Barbel, Body, Fin, Look, Pair } from '../../../content/species/look';
import { clamp, TAU } from '../../../math/scalar';
import { addScaled, cross, normalize, scale, subtract, UP, vec3, type Vec3 } from '../../../math/vec3';
import {
  barbelPoint,
  eyesOf,
  finPoint,
  isFringe,
  isPaired,
  levelOf,
  mouthPoint,
  scuteOutlines,
  shares,
  type Point,
} from '../anatomy';
import { texturePlace, type Patch } from '../atlasLayout';
import { flankNormal, flankPoint } from './body';
import { corner, stitch, type Corner } from './corner';

/** A fin's triangles reach past its painted edge, which the texture's alpha then cuts out. */
const FIN_OVERSHOOT = 1.16;
/** How far a paired fin stands out from the body, for each unit of its length. */
const FIN_SPREAD = 0.38;
/** A shark's stand out as wings, and hardly fold. */
const SHARK_FINS = { spread: 1.15, scull: 0.15 };
/** A fringe has so many straight pieces, and its edge ripples by this share of a ray's length. */
const FRINGE = { pieces: 14, ripple: 0.4 };
const EYE_SIDES = 9;
const SIDEWAYS = vec3(0, 0, 1);
/** About the length of each straight piece of a barbel. */
const BARBEL_PIECE = 4.5;
/** The latitude down to which a scute reaches. */
const SCUTE_SKIRT = 1.3;

/** The fin, or the left one of a pair. */
export function loftFin(look: Look, fin: Fin, patch: Patch): Corner[] {
  if (isFringe(look, fin)) return loftFringe(look, fin, patch);
  const paired = isPaired(fin);
  const isSharks = look.plan === 'shark';
  // The tail is jointed along its rays too, since the swimming wave runs that way.
  const isTail = fin.kind === 'tail';
  const rays = shares(isTail ? 6 : paired ? 3 : 4).map((across) => {
    const root = finPoint(look, fin, across, 0);
    return shares(isTail ? 2 : 1).map((along) => {
      const point = finPoint(look, fin, across, along * FIN_OVERSHOOT);
      const texture = texturePlace(patch, point);
      if (!paired) return corner('fin', vec3(point.x, point.y, 0), SIDEWAYS, texture);
      const splay = isSharks
        ? SHARK_FINS.spread * (root.y - point.y)
        : FIN_SPREAD * Math.hypot(point.x - root.x, point.y - root.y);
      const position = vec3(point.x, point.y, flankAt(look.body, root).z + splay);
      if (isSharks) {
        const upward = normalize(vec3(), vec3(0, SHARK_FINS.spread, 1));
        return { ...corner('fin', position, upward, texture), scull: SHARK_FINS.scull * splay };
      }
      return {
        ...corner(
          fin.kind === 'pectoral' ? 'pectoral' : 'fin',
          position,
          normalize(vec3(), vec3(-FIN_SPREAD, 0, 1)),
          texture,
        ),
        scull: splay,
      };
    });
  });
  return stitch(rays);
}

function loftFringe(look: Look, fin: Fin, patch: Patch): Corner[] {
  const rays = shares(FRINGE.pieces).map((across) => {
    const root = finPoint(look, fin, across, 0);
    return [0, FIN_OVERSHOOT].map((along) => {
      const point = finPoint(look, fin, across, along);
      const scull = FRINGE.ripple * Math.hypot(point.x - root.x, point.y - root.y);
      return { ...corner('fringe', vec3(point.x, point.y, 0), SIDEWAYS, texturePlace(patch, point)), scull };
    });
  });
  return stitch(rays);
}

/** Those of the left side. A flat fish's stand up from its head. */
export function loftEyes(look: Look, patch: Patch): Corner[] {
  return eyesOf(look).flatMap((at) => loftEye(look, at, patch));
}

/** A low cone with the normals of a dome, on a short stalk that is buried in the left cheek. */
function loftEye({ body, eye }: Look, at: Point, patch: Patch): Corner[] {
  const latitude = latitudeOf(body, at);
  const centre = flankPoint(body, at.x, latitude);
  if (eye.other) centre.z += 0.4 * eye.radius;
  // It looks more to the side than the head's slope does, or it would seem to squint.
  const gaze = normalize(vec3(), addScaled(vec3(), flankNormal(body, at.x, latitude), SIDEWAYS, 0.6));
  const aft = normalize(vec3(), cross(vec3(), UP, gaze));
  const up = cross(vec3(), gaze, aft);

  const ring = (radius: number, height: number): Corner[] =>
    shares(EYE_SIDES).map((share) => {
      const across = radius * Math.cos(share * TAU);
      const above = radius * Math.sin(share * TAU);
      const outward = addScaled(vec3(), scale(vec3(), aft, across), up, above);
      const position = addScaled(vec3(), centre, addScaled(vec3(), outward, gaze, height), eye.radius);
      const texture = texturePlace(patch, { x: eye.x + across * eye.radius, y: eye.y + above * eye.radius });
      return corner('eye', position, normalize(vec3(), addScaled(vec3(), gaze, outward, 1.3)), texture);
    });
  return stitch([ring(0, 0.36), ring(0.86, 0.1), ring(1.08, -0.4)]);
}

/** A tapering, three-sided whisker of one colour. One on the chin drops with the jaw. */
export function loftBarbel(look: Look, barbel: Barbel, texture: Pair): Corner[] {
  const { body, mouth } = look;
  const root = barbelPoint(body, barbel, 0);
  const rootOut = 0.9 * flankAt(body, root).z;
  const isOnJaw = !mouth.sucker && root.x < mouth.x && root.y < mouthPoint(look, root.x).y;
  const spine = (along: number): Vec3 => {
    const { x, y, out } = barbelPoint(body, barbel, along);
    return vec3(x, y, rootOut + out);
  };
  const rings = shares(Math.max(1, Math.round(Math.hypot(...barbel.reach) / BARBEL_PIECE))).map((along) => {
    const tangent = normalize(vec3(), subtract(vec3(), spine(along + 0.01), spine(along)));
    const aside = normalize(vec3(), cross(vec3(), tangent, UP));
    const over = cross(vec3(), aside, tangent);
    return shares(3).map((share) => {
      const normal = addScaled(vec3(), scale(vec3(), aside, Math.cos(share * TAU)), over, Math.sin(share * TAU));
      return corner(
        'skin',
        addScaled(vec3(), spine(along), normal, 1.2 * barbel.radius * Math.sqrt(1 - along)),
        normal,
        texture,
      );
    });
  });
  return stitch(rings).map((each) => ({ ...each, jaw: isOnJaw ? mouth.x - root.x : 0 }));
}

/** The left halves of the thorns on its back: two facets each, which meet at a point down the flank. */
export function loftScutes(look: Look, texture: Pair): Corner[] {
  return scuteOutlines(look).flatMap((outline) => {
    const [front, tip, rear] = outline.map(({ x, y }) => vec3(x, y, 0));
    const skirt = flankPoint(look.body, (front.x + rear.x) / 2, SCUTE_SKIRT);
    return [
      [front, skirt, tip],
      [skirt, rear, tip],
    ].flatMap(([a, b, c]) => {
      const normal = normalize(vec3(), cross(vec3(), subtract(vec3(), b, a), subtract(vec3(), c, a)));
      return [a, b, c].map((position) => corner('skin', position, normal, texture));
    });
  });
}

function latitudeOf(body: Body, point: Point): number {
  return Math.asin(clamp(levelOf(body, point), -1, 1));
}

function flankAt(body: Body, point: Point): Vec3 {
  return flankPoint(body, point.x, latitudeOf(body, point));
}
