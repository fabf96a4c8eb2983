// Rings on the water. Each function returns the slope that they add along x and z, and how much they whiten it.
#include<hash>

// x, z, age in seconds, and size: about the radius that the ring reaches, in metres. The live ones come first.
uniform vec4 rings[RING_COUNT];
uniform int liveRings;

// `blur` is the metres of water that a pixel covers, along x and z; `grain` is noise that frays the froth.
vec3 eventRings(vec2 place, vec2 blur, float grain) {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < liveRings; i++) {
    vec2 offset = place - rings[i].xy;
    float size = rings[i].w;
    float life = rings[i].z / (RING_SECONDS * sqrt(size));
    float front = size * (0.1 + 0.9 * sqrt(life));
    float radius = length(offset) + 1e-4;
    if (radius > front + blur.x + blur.y) continue;

    // A short train of crests behind the front, which spread apart as they go.
    vec2 outward = offset / radius;
    float wavelength = size * (0.11 + 0.13 * life);
    float pixel = dot(abs(outward), blur);
    float behind = (front - radius) / wavelength;
    float envelope = smoothstep(0.0, 0.5, behind) * (1.0 - smoothstep(0.5, 3.2, behind)) * (1.0 - life) * (1.0 - life);
    float resolved = 1.0 - smoothstep(0.2, 0.6, pixel / wavelength);
    float crest = sin(TURN * behind) * resolved;
    sum.xy += 0.3 * outward * crest * envelope;
    // Too far off for its crests to show, a ring is a pale line. A fresh one has a patch of froth.
    sum.z += envelope * mix(0.45, 0.4 * max(crest, 0.0), resolved);
    float froth = smoothstep(1.6, 2.6, size) * (1.0 - smoothstep(0.0, 0.3, life)) * (1.0 - radius / front);
    sum.z += 0.7 * smoothstep(0.3, 0.4, froth + 0.3 * grain);
  }
  return sum;
}

// One drop at a time in each cell of a grid, at a new place each time.
vec3 raindrops(vec2 cells) {
  const float DROPS_PER_TURN = 13.0;
  vec2 cell = floor(cells);
  float clock = DROPS_PER_TURN * swayPhase() / TURN + hashCell(vec3(cell, -1.0)).x;
  vec3 chance = hashCell(vec3(cell, mod(floor(clock), DROPS_PER_TURN)));
  float life = fract(clock);
  vec2 offset = cells - cell - 0.3 - 0.4 * chance.xy;
  float radius = length(offset) + 1e-4;
  float behind = (0.3 * sqrt(life) - radius) / 0.075;
  float envelope = smoothstep(0.0, 0.3, behind) * (1.0 - smoothstep(0.6, 2.0, behind)) * (1.0 - life);
  float crest = sin(TURN * behind) * envelope * step(chance.z, rainfall());
  return vec3(0.22 * crest * offset / radius, 0.42 * max(crest, 0.0));
}

// Two grids, at an angle and of different sizes, hide each other's rows.
vec3 rainRings(vec2 place, float blur) {
  float shown = 1.0 - smoothstep(0.03, 0.16, blur);
  if (rainfall() < 0.01 || shown == 0.0) return vec3(0.0);
  vec3 sum = raindrops(1.15 * place);
  if (hasTimeForFinery()) sum += raindrops(mat2(1.5, 1.0, -1.0, 1.5) * place);
  return shown * sum;
}
