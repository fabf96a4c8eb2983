// One Gerstner wave. With θ = k·d·p − ωt − phase and ω² = g·k, the water whose place at rest is p moves by A·d·cos θ
// across and A·sin θ up.
#include<onWater>

// `wave` is d along x and z, k and A. `crest` is θ, and as much of the steepness k·A as the pixels there can show
// without shimmering; `blurred` is the rest of it.
void gerstnerWave(
  vec3 rest, float spacing, vec4 sight, vec4 wave, float phase, float time,
  out vec3 offset, out vec2 crest, out float blurred
) {
  float wavenumber = wave.z;
  float theta = wavenumber * dot(wave.xy, rest.xz) - (sqrt(GRAVITY * wavenumber) * time + phase);

  // Radians from one vertex to the next. A wave that the mesh is too coarse for is left to the normal.
  float stride = wavenumber * spacing;
  offset = wave.w * (1.0 - smoothstep(2.2, 3.4, stride)) * vec3(wave.xy * cos(theta), sin(theta)).xzy;
  // A chord lies up to A·stride²/8 above a trough. The mesh is sunk by half of that, to spare what floats on it.
  offset.y -= 0.5 * wave.w * min(stride * stride / 8.0, 1.0);

  float steepness = wavenumber * wave.w;
  blurred = steepness * smoothstep(0.25, 1.5, wavenumber * waterBlur(sight, wave.xy));
  crest = vec2(theta, steepness - blurred);
}
