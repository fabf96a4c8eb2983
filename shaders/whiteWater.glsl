// The faceted pieces that fish throw up. Each is one icosahedron, shaped and moved by how much of its life has
// gone. A mound's lower half is left under the surface, where it serves as its image in the water.
varying vec3 vColour;
// Metres above the water, and how much shows of what is under it.
varying vec2 vWaterline;

#ifdef VERTEX
#include<lighting>
#include<turning>

attribute vec3 position;
attribute vec3 normal;
// x, the height above the water and z that it starts from; and its radius.
attribute vec4 start;
// How far it goes along x, how high it gets, how far it goes along z; and how it is turned.
attribute vec4 fling;
// Its colour, and its shape.
attribute vec4 paint;
// The share of its life that has gone, which is negative until it starts, and the share that goes in a second.
attribute vec2 life;

const vec3 CLEAR_WATER = vec3(0.42, 0.68, 0.86);

// Quick at first, and slowing to a stop at 1.
float eased(float t) { return t * (2.0 - t); }

// How far along a jet a corner lies: its two rings are drawn toward the tip, which rounds that off.
float alongJet(vec3 corner) { return 1.0 - 0.25 * (1.0 - corner.y) * (1.0 - corner.y); }

// A finger of water, thin at the root. Its tip is thrown up and falls back, and the higher a part, the more it leans.
vec3 jet(vec3 corner, float t) {
  float along = alongJet(corner);
  float flight = mix(t, eased(t), 0.4);
  vec2 lean = fling.xz * eased(t) * along * (0.45 + 0.55 * along);
  vec2 girth = corner.xz * start.w * (1.0 - t * t * t) * min(0.3 + 4.0 * t, 1.0) * (0.85 - 0.3 * corner.y);
  return vec3(girth.x + lean.x, fling.y * 4.0 * flight * (1.0 - flight) * along * (1.3 - 0.3 * along), girth.y + lean.y);
}

// On a parabola that ends on the water, with its tail drawn out behind it.
vec3 drop(vec3 corner, float t) {
  vec3 centre = vec3(fling.x * t, start.y * (1.0 - t * t) + 4.0 * fling.y * t * (1.0 - t), fling.z * t);
  vec3 way = normalize(vec3(fling.x, 4.0 * fling.y * (1.0 - 2.0 * t) - 2.0 * start.y * t, fling.z));
  return centre + start.w * (1.0 - t * t * t) * (corner + 1.2 * way * min(dot(corner, way), 0.0));
}

vec3 mound(vec3 corner, float t) {
  float heave = eased(min(5.0 * t, 1.0)) * (1.0 - t * t);
  vec3 size = vec3(start.w * sqrt(heave), fling.y * heave, start.w * sqrt(heave));
  return corner * size + vec3(fling.x, 0.0, fling.z) * eased(t);
}

vec3 bubble(vec3 corner, float t) { return corner * start.w * sqrt(t) + vec3(0.0, fling.y * eased(t), 0.0); }

// Bent round the ring that it is an arc of. It slows and sinks as it spreads.
vec3 ripple(vec3 corner, float t) {
  float angle = fling.w - 0.5 * corner.x;
  float radius = length(fling.xz) * (0.15 + 0.85 * eased(t));
  float swell = min(8.0 * t, 1.0) * (1.0 - t * t);
  vec2 level = vec2(cos(angle), sin(angle)) * (radius - corner.z * start.w * swell);
  return vec3(level.x, corner.y * fling.y * swell, level.y);
}

// A sliver that makes three hops, each lower than the last, and points the way that it is going.
vec3 fry(vec3 corner, float t) {
  float hop = fract(3.0 * t);
  float height = fling.y * (1.0 - 0.25 * floor(3.0 * t));
  vec3 way = normalize(vec3(fling.x, 12.0 * height * (1.0 - 2.0 * hop), fling.z));
  vec3 centre = vec3(fling.x * t, 4.0 * height * hop * (1.0 - hop), fling.z * t);
  return centre + start.w * (0.4 * corner + 1.1 * way * dot(corner, way));
}

vec3 shaped(vec3 corner, float t) {
  if (paint.w == JET) return jet(corner, t);
  if (paint.w == DROP) return drop(corner, t);
  if (paint.w == MOUND) return mound(corner, t);
  if (paint.w == BUBBLE) return bubble(corner, t);
  return paint.w == RIPPLE ? ripple(position, t) : fry(corner, t);
}

void main() {
  vec3 corner = position;
  vec3 facing = normal;
  corner.xz = turned(corner.xz, fling.w);
  facing.xz = turned(facing.xz, fling.w);
  vec3 offset = life.x < 0.0 ? vec3(0.0) : shaped(corner, life.x);
  vec3 place = vec3(start.x, 0.0, start.z) + offset;
  place.y += waveOffset(place.xz).y;
  gl_Position = viewProjection * vec4(place, 1.0);

  // Foam scatters light, so it is bright from any side and by moonlight. Its shadows are blue, to show on pale water.
  vec3 toEye = normalize(eyePosition() - place);
  float lit = smoothstep(-0.35, 0.75, dot(facing, normalize(0.7 * lightDirection() + 0.5 * toEye + vec3(0.0, 0.8, 0.0))));
  vec3 light = (0.28 + vec3(0.3, 0.28, 0.12) * darkness() + daylight()) * mix(vec3(0.7, 0.81, 0.92), vec3(1.0), lit) + lanternLight(facing, place);
  // A jet is clear water at its root, and breaks into foam toward its tip.
  vec3 colour = paint.rgb * light * (paint.w == JET ? mix(CLEAR_WATER, vec3(1.1), min(1.5 * alongJet(corner), 1.0)) : vec3(1.0));
  vColour = mix(colour, throughAtmosphere(colour, overCrests(vec3(place.x, 0.0, place.z))), 0.4);
  // Water mirrors only what is seen at a grazing angle.
  vWaterline = vec2(offset.y, 0.5 * step(toEye.y, 0.25));
}
#endif

#ifdef FRAGMENT
void main() {
  if (vWaterline.x < 0.0 && vWaterline.y < 0.1) discard;
  gl_FragColor = vWaterline.x < 0.0 ? vec4(0.75 * vColour, vWaterline.y) : vec4(vColour, 1.0);
}
#endif
