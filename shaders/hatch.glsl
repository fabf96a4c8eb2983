// The insects of a hatch. Each rides the water, flutters up from it and is lost to sight, over and over: nothing is stepped.
varying vec2 vCorner;
varying vec4 vColour;

#ifdef VERTEX
#include<lighting>

// Three chances from 0 to 1: its bearing and its distance from the middle of its swarm, and its place in the round.
attribute vec3 position;
attribute vec2 uv;
attribute float speck;
// The middle of each swarm, as x and z.
uniform vec2 swarms[SWARMS];
// The colour of their wings, and the span in metres.
uniform vec4 wings;
// The share of a round that has passed.
uniform float progress;

// Metres.
const float SWARM_RADIUS = 1.8;
const float HIGHEST = 2.4;
// However far off, one keeps this half span, in radians.
const float LEAST_ANGLE = 0.0042;

void main() {
  float life = fract(progress + position.z);
  float flown = smoothstep(0.18, 1.0, life);
  vec3 own = TURN * fract(position * 17.3 + position.yzx * 5.1);
  vec2 home = swarms[int(speck) % SWARMS] + SWARM_RADIUS * sqrt(position.y) * vec2(cos(TURN * position.x), sin(TURN * position.x));
  vec3 wander = vec3(0.5, 0.14, 0.5) * sin(vec3(11.0, 43.0, 13.0) * life + own) + 0.05 * sin(vec3(71.0, 97.0, 83.0) * life + own.yzx);
  vec3 place = vec3(home.x, waveHeight(home), home.y) + sqrt(flown) * wander * vec3(1.0, min(1.0, 6.0 * flown), 1.0);
  place += flown * vec3(0.3 * windVelocity().x, HIGHEST * (0.3 + 0.11 * own.x), 0.3 * windVelocity().y);

  vec3 toEye = eyePosition() - place;
  float range = length(toEye);
  vec3 right = normalize(vec3(toEye.z, 0.0, -toEye.x));
  float halfSpan = max(0.5 * wings.w, LEAST_ANGLE * range * inversesqrt(1.0 + 0.12 * range));
  // On the water its wings are shut, and stand like a sail.
  float beat = mix(0.45, 0.75 + 0.25 * sin(520.0 * life + own.z), step(0.18, life));
  vec3 corner = halfSpan * (right * uv.x * beat + cross(toEye / range, right) * (uv.y + 1.0) * 0.8);
  gl_Position = viewProjection * vec4(place + corner, 1.0);

  // Thin wings glow against the sun. One that comes close to the face is left out, since the eyes could not converge on it.
  vec3 colour = wings.rgb * (0.2 + daylight() * (0.85 + 0.35 * sunward(-toEye / range)));
  float seen = smoothstep(0.0, 0.06, life) * (1.0 - smoothstep(0.8, 1.0, life)) * smoothstep(0.4, 0.9, range);
  vColour = vec4(throughAtmosphere(colour, place + vec3(0.0, waveReach(), 0.0)), 0.95 * seen);
  vCorner = uv;
}
#endif

#ifdef FRAGMENT
// Two wings in a V.
void main() {
  vec2 fromWing = vec2(abs(vCorner.x) - 0.45 - 0.3 * vCorner.y, vCorner.y) * vec2(2.1, 1.0);
  gl_FragColor = vec4(vColour.rgb, vColour.a * (1.0 - smoothstep(0.6, 1.0, length(fromWing))));
}
#endif
