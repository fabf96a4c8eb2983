// Makes the sum of the four waves into the sea's surface. A vertex goes only up and down, so that no crest can fold
// over and no water pass through a wall. What lies on the water is `carried` to and fro instead.
#include<surf>

// Radians of the orbit.
const float NUDGE = 0.25;

// `passing` is the wave's amplitude in metres and its fullness, how high up it this is from 0 to 1, and the metres that
// the surface climbs for a radian of its orbit, beyond what the four waves' own slopes show.
void breakWaves(vec3 rest, vec3 summed, vec4 site, vec4 wave1, out vec3 place, out vec3 carried, out vec2 orbit, out vec4 passing) {
  vec3 offset = summed - rest;
  orbit = offset.zy;
  place = vec3(rest.x, surfHeight(orbit, site, wave1.z), rest.z);

  float unbroken = length(orbit) + 1e-6;
  float amplitude = min(unbroken, 0.5 * site.w);
  vec2 turn = NUDGE * vec2(-orbit.y, orbit.x);
  float climb = (surfHeight(orbit + turn, site, wave1.z) - surfHeight(orbit - turn, site, wave1.z)) / (2.0 * NUDGE);
  float left = amplitude / unbroken;
  passing = vec4(amplitude, fullnessOf(unbroken, site), clamp(0.4 + 0.5 * place.y / amplitude, 0.0, 1.0), climb - left * orbit.x);
  // The orbit flattens in the shallows, to a width of a / tanh kh.
  carried = rest - vec3(offset.x, 0.0, offset.z) * left * inversesqrt(1.0 - sechSquared(wave1.zzzz, site).x);
}
