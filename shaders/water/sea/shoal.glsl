// Makes a wave of the open sea into the one that passes this site: later, and higher or lower.
#include<surf>

// `wave` leaves out what the mesh is too coarse for, which keeps the horizon still, so the Gerstner block is told of no
// `spacing`. `amplitude` is the whole.
void shoalWave(
  vec4 deepWave, float deepPhase, vec4 site, float meshSpacing,
  out vec4 wave, out float phase, out float spacing, out float amplitude
) {
  vec4 wavenumber = vec4(deepWave.z);
  amplitude = deepWave.w * shoaling(wavenumber, site).x;
  float stride = meshSpacing * deepWave.z * inversesqrt(1.0 - sechSquared(wavenumber, site).x);
  wave = vec4(deepWave.xyz, amplitude * (1.0 - smoothstep(1.5, 2.4, stride)));
  phase = deepPhase - site.x;
  spacing = 0.0;
}
