// The swell where it meets the shore, for the vertex stage. src/sim/water/surf.ts takes the same steps, and explains them.
#ifndef SURF_INCLUDED
#define SURF_INCLUDED
const float BREAKER_INDEX = 0.78;
const float SWASH_DEPTH = 0.8;
const float SHARPENING = 0.25;
const float LEAN = 0.52;
const float SET_UP = 0.14;

// A site is the lag, the depth, the exposure and the highest wave: a `Sounding` of src/sim/water/shallows.ts.
// `frame` is the chart's least x and z, and one over its spacing. WebGL2 need not filter floats, so this does.
vec4 siteAt(highp sampler2D chart, vec3 frame, vec2 place) {
  vec2 at = clamp((place - frame.xy) * frame.z, 0.0, float(textureSize(chart, 0).x) - 1.001);
  ivec2 node = ivec2(at);
  vec2 within = fract(at);
  vec4 north = mix(texelFetch(chart, node, 0), texelFetch(chart, node + ivec2(1, 0), 0), within.x);
  vec4 south = mix(texelFetch(chart, node + ivec2(0, 1), 0), texelFetch(chart, node + ivec2(1, 1), 0), within.x);
  return mix(north, south, within.y);
}

float feltDepth(vec4 site) { return max(site.y, SWASH_DEPTH); }

// 1 / cosh² kh, for four wavenumbers of deep water.
vec4 sechSquared(vec4 wavenumber, vec4 site) {
  vec4 x = wavenumber * feltDepth(site);
  return 1.0 / (1.0 + x * (1.0 + x * (0.6522 + x * (0.4622 + x * x * (0.0864 + 0.0675 * x)))));
}

// What the depth and the shelter make of their amplitudes.
vec4 shoaling(vec4 wavenumber, vec4 site) {
  vec4 sech2 = sechSquared(wavenumber, site);
  vec4 tanhKh = sqrt(1.0 - sech2);
  return site.z * inversesqrt(tanhKh + wavenumber * feltDepth(site) * sech2 / tanhKh);
}

// At 1, a wave of this amplitude is breaking.
float fullnessOf(float amplitude, vec4 site) { return min(2.0 * amplitude, site.w) / (BREAKER_INDEX * feltDepth(site)); }

// The surface, where the waves sum to this orbit: Σ a·cos θ toward the shore, and Σ a·sin θ.
float surfHeight(vec2 orbit, vec4 site, float firstWavenumber) {
  float unbroken = sqrt(dot(orbit, orbit) + 1e-12);
  float amplitude = min(unbroken, 0.5 * site.w);
  float fullness = fullnessOf(unbroken, site);
  float sharpness = min(max(0.5 * firstWavenumber * amplitude, SHARPENING * fullness), SHARPENING);
  float lean = LEAN * fullness * fullness;
  float skew = sharpness * sharpness + lean * lean;
  float divisor = unbroken * (1.0 + skew) + 2.0 * (lean * orbit.x - sharpness * orbit.y);
  return SET_UP * (1.0 - amplitude / unbroken) + amplitude * (1.0 - skew) * (orbit.y - sharpness * unbroken) / divisor;
}
#endif
