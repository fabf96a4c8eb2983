// The slope of the sea under a pixel: its swell, a chop of flat facets, and the wind's ripples.

// In tiles of the ripples, which are 7 m wide.
const float FACET_SIZE = 0.11;
const mat2 TO_LATTICE = mat2(1.0, 0.0, -0.57735, 1.1547) / FACET_SIZE;
const float CHOP_TILE = 4.3;
// Levels of detail between the ripples and those two.
const float FACET_BLUR = 1.3;
const float CHOP_BLUR = -2.1;

// `fall` is how steeply the swell and the chop fall toward the shore.
void findSeaSlope(
  vec4 wave1, vec4 wave2, vec4 wave3, vec4 wave4, vec4 angles, vec4 steepness, vec4 surf,
  vec4 wavelets, float mipLevel, vec2 gust, float time, sampler2D ripples, sampler2D facets,
  out vec2 slope, out vec2 ripple, out float fall
) {
  vec4 fine = textureLod(ripples, wavelets.xy, mipLevel) * 2.0 - 1.0;
  ripple = fine.rg * wavelets.z + fine.ba * wavelets.w;
  vec2 middle = wavelets.xy + (textureLod(facets, TO_LATTICE * wavelets.xy, mipLevel + FACET_BLUR).xy - 0.5) * FACET_SIZE;
  vec4 coarse = textureLod(ripples, middle / CHOP_TILE, mipLevel + CHOP_BLUR) - 0.5;
  vec2 chop = coarse.rg * cos(2.0 * time) + coarse.ba * sin(2.0 * time);

  vec4 rise = steepness * cos(angles);
  vec2 swell = vec2(dot(rise, vec4(wave1.x, wave2.x, wave3.x, wave4.x)), dot(rise, vec4(wave1.y, wave2.y, wave3.y, wave4.y)));
  swell += min(gust.y, 1.2) * 0.5 * chop;
  fall = -swell.y;
  slope = surf.xy + swell + 0.055 * gust.y * ripple;
}
