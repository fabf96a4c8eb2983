// The casting hoops, one to an instance: a ring that rides the waves, its flag, an arrow over the next, and sparks.
varying vec3 vColour;
// Metres above the surface.
varying float vHeight;

#ifdef VERTEX
#include<lighting>
#include<turning>

// In the hoop's radii.
attribute vec3 position;
attribute vec3 normal;
// Its alpha says which part this is.
attribute vec4 color;
// For each hoop: x, z, radius and yaw; then the seconds since it rang, 1 if it has been rung, and 1 if it is the next.
uniform vec4 hoops[2 * MOST_HOOPS];

const float PAINTED = 1.0;
const float FLAG = 2.0;
const float ARROW = 3.0;
const float SPARK = 4.0;
const vec3 RED = vec3(0.94, 0.28, 0.18);
const vec3 GOLD = vec3(1.0, 0.76, 0.2);
const float SPARK_SECONDS = 1.1;

void main() {
  vec4 hoop = hoops[2 * gl_InstanceID];
  vec4 state = hoops[2 * gl_InstanceID + 1];
  float part = color.a;
  float flash = exp(-2.5 * state.x);
  float glow = max(flash, 0.2 + 0.35 * darkness());
  vec3 corner = position;
  vec3 facing = normal;

  if (part == ARROW) {
    corner.zx = turned(corner.zx, 3.0 * swayPhase());
    facing.zx = turned(facing.zx, 3.0 * swayPhase());
    corner = state.z * corner + vec3(0.0, 1.45 + 0.08 * sin(6.0 * swayPhase()), 0.0);
    glow = 0.6;
  } else if (part == SPARK) {
    // Each flies up and out from the rim on a parabola, and dwindles.
    float angle = floor(atan(corner.x, corner.z) * SPARKS / TURN + 0.5) * TURN / SPARKS;
    vec3 start = vec3(sin(angle), 0.0, cos(angle));
    float flown = min(state.x / SPARK_SECONDS, 1.0);
    float height = (1.1 + 0.5 * sin(5.0 * angle)) * flown * (3.4 - 3.0 * flown);
    corner = start * (1.0 + 0.5 * flown) + vec3(0.0, height, 0.0) + (corner - start) * 1.6 * (1.0 - flown * flown);
    glow = 1.0;
  } else {
    if (part == FLAG) corner.yz += vec2(0.08, 0.22) * corner.x * sin(9.0 * corner.x - 10.0 * swayPhase() + hoop.x);
    corner.y += 0.3 * flash * abs(sin(9.0 * state.x));
  }
  corner.zx = turned(corner.zx, hoop.w);
  facing.zx = turned(facing.zx, hoop.w);

  vec3 place = vec3(hoop.x, 0.0, hoop.y) + hoop.z * corner;
  vHeight = place.y;
  place.y += waveOffset(place.xz).y;
  facing = faceforward(facing, place - eyePosition(), facing);
  vec3 albedo = part < PAINTED ? color.rgb : mix(RED, GOLD, part >= ARROW ? 1.0 : max(state.y, flash));
  vec3 above = overCrests(place);
  // They are bright enough to be found against the sun's glitter, and by night.
  vColour = throughAtmosphere(mix(shade(albedo, facing, above), albedo, glow), above);
  gl_Position = viewProjection * vec4(place, 1.0);
}
#endif

#ifdef FRAGMENT
void main() {
  if (vHeight < 0.0) discard;
  gl_FragColor = vec4(vColour, 1.0);
}
#endif
