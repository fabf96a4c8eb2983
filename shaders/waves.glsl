// The four Gerstner waves, from the very numbers that the simulation floats the tackle on.
// With θ = k·d·p − phase, the water whose place at rest is p moves by A·d·cos θ across and A·sin θ up.
#ifndef WAVES_INCLUDED
#define WAVES_INCLUDED
#include<frame>
#include<surf>

// Each holds one quantity for all four waves.
#define WAVE_DIRECTION_X waves[0]
#define WAVE_DIRECTION_Z waves[1]
#define WAVE_NUMBER waves[2]
#define WAVE_AMPLITUDE waves[3]
#define WAVE_PHASE waves[4]

// At sea those are the waves of deep water, and this chart says what the shallows make of them. It is bound only there.
uniform highp sampler2D shallows;

bool isAtSea() { return waves[5].w > 0.0; }

vec4 siteAt(vec2 place) { return siteAt(shallows, waves[5].xyz, place); }

vec4 waveAngles(vec2 rest) {
  return WAVE_NUMBER * (WAVE_DIRECTION_X * rest.x + WAVE_DIRECTION_Z * rest.y) - WAVE_PHASE;
}

// How far the water that rests at (x, z) is moved, where the waves feel no bed.
vec3 gerstnerOffset(vec2 rest) {
  vec4 theta = waveAngles(rest);
  vec4 across = WAVE_AMPLITUDE * cos(theta);
  return vec3(dot(across, WAVE_DIRECTION_X), dot(WAVE_AMPLITUDE, sin(theta)), dot(across, WAVE_DIRECTION_Z));
}

float seaHeight(vec2 place) {
  vec4 site = siteAt(place);
  vec4 amplitude = WAVE_AMPLITUDE * shoaling(WAVE_NUMBER, site);
  vec4 theta = waveAngles(place) + site.x;
  return surfHeight(vec2(dot(amplitude * WAVE_DIRECTION_Z, cos(theta)), dot(amplitude, sin(theta))), site, WAVE_NUMBER.x);
}

// Add this to a floating thing's place at rest, and it rides the surface. At sea it goes only up and down.
vec3 waveOffset(vec2 rest) {
  if (isAtSea()) return vec3(0.0, seaHeight(rest), 0.0);
  return gerstnerOffset(rest);
}

// The normal is binormal × tangent: the derivatives of the moved point along z and along x.
vec3 waveNormal(vec2 rest) {
  vec4 theta = waveAngles(rest);
  vec4 rise = WAVE_NUMBER * WAVE_AMPLITUDE * cos(theta);
  vec4 squeeze = WAVE_NUMBER * WAVE_AMPLITUDE * sin(theta);
  vec4 dx = WAVE_DIRECTION_X;
  vec4 dz = WAVE_DIRECTION_Z;
  float shear = -dot(squeeze, dx * dz);
  vec3 tangent = vec3(1.0 - dot(squeeze, dx * dx), dot(rise, dx), shear);
  vec3 binormal = vec3(shear, dot(rise, dz), 1.0 - dot(squeeze, dz * dz));
  return normalize(cross(binormal, tangent));
}

// No crest is higher than this, and no trough lower.
float waveReach() { return dot(WAVE_AMPLITUDE, vec4(1.0)) * max(waves[5].w, 1.0); }

// About how high the crests come at a place.
float crestsAt(vec3 place) {
  if (!isAtSea()) return waveReach();
  // Most of the land is too high to be worth a look at the chart.
  if (place.y > 4.0) return 0.62 * min(waveReach(), 2.0);
  vec4 site = siteAt(place.xz);
  return 0.62 * min(site.z * waveReach(), site.w);
}

// The surface over (x, z). One fixed-point step undoes the sideways motion: good to a millimetre on a usual day.
float waveHeight(vec2 place) {
  if (isAtSea()) return seaHeight(place);
  return gerstnerOffset(place - gerstnerOffset(place).xz).y;
}
#endif
