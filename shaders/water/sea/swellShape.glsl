// What the pixels need to know of the swell.
#include<onWater>

// The share of a wave of this amplitude that is left, once it has broken down to the highest that the site allows.
float shareLeft(float amplitude, vec4 site) { return min(1.0, 0.5 * site.w / amplitude); }

// How much foam there is, and how much more a steep front has. `usual` is the swell's amplitude here, and `rocky` how near rocks are.
vec2 foamOn(float usual, vec4 site, vec2 orbit, vec4 passing, float range, float depth, float rocky) {
  // A breaker is white down its front and along its crest, and leaves lace behind it wherever waves often break.
  float breaking = smoothstep(0.72, 0.98, passing.y);
  float often = smoothstep(0.5, 1.0, fullnessOf(1.15 * usual, site));
  float front = smoothstep(0.05, 0.9, -passing.w / passing.x) * smoothstep(0.05, 0.3, passing.z);
  float far = smoothstep(70.0, 160.0, range);
  float foam = often * mix(0.16, 0.5, far);
  foam = max(foam, breaking * (0.12 + 0.5 * passing.z * passing.z + 0.75 * front));
  // The swash sinks into the sand as it thins.
  foam *= mix(mix(0.45, 0.68, front), 1.0, smoothstep(0.1, 0.8, depth));
  foam = max(foam, rocky * smoothstep(0.03, 0.45, usual) * (0.42 + 0.5 * passing.z));
  // Whitecaps come at about 5 m/s, and a gale draws them out into streaks.
  float blown = smoothstep(4.0, 11.0, length(windVelocity())) * site.z;
  float whitecaps = 0.07 * blown * blown + 0.45 * sqrt(blown) * smoothstep(0.8, 1.5, orbit.y / usual);
  return vec2(max(foam, whitecaps), 2.0 * often * far + 1.2 * blown * passing.z);
}

// `angles` is each wave's θ, and `steepness` as much of its k·a as the pixels can show: `blurred` is the rest.
// `surf` is the slope that the shallows add along x and z, and then `foamOn`.
void shapeSwell(
  vec4 wave1, vec2 crest1, float amplitude1, vec4 wave2, vec2 crest2, float amplitude2,
  vec4 wave3, vec2 crest3, float amplitude3, vec4 wave4, vec2 crest4, float amplitude4,
  vec4 site, vec2 lagSlope, vec2 orbit, vec4 passing, vec4 sight, vec2 depth, vec2 rocks,
  out vec4 angles, out vec4 steepness, out float blurred, out vec4 surf
) {
  vec4 wavenumber = vec4(wave1.z, wave2.z, wave3.z, wave4.z);
  vec4 amplitude = vec4(amplitude1, amplitude2, amplitude3, amplitude4);
  float usual = length(amplitude) + 1e-6;
  float left = shareLeft(usual, site);
  angles = vec4(crest1.x, crest2.x, crest3.x, crest4.x);
  vec4 lost = smoothstep(0.5, 2.6, wavenumber * waterBlur(sight, wave1.xy));
  steepness = left * wavenumber * amplitude * (1.0 - lost);
  blurred = left * dot(wavenumber * amplitude, lost);
  vec2 along = wave1.z * wave1.xy + lagSlope;
  surf.xy = passing.w * along + orbit.x * shareLeft(length(orbit) + 1e-6, site) * lagSlope;
  surf.zw = foamOn(usual, site, orbit, passing, sight.w, depth.x, rocks.x);
}
