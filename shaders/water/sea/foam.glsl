// Foam is a lace that fills in as there is more of it. The tile says how much it takes to whiten each texel.
#include<onWater>

// In tiles of the ripples.
const float LACE_TILE = 0.85;

void addSeaFoam(
  vec4 under, vec4 surf, float fall, vec2 slope, vec2 ripple, vec2 depth, float froth, vec4 wavelets, float mipLevel,
  sampler2D lace,
  out vec4 colour
) {
  float needed = textureLod(lace, wavelets.xy / LACE_TILE, mipLevel).r + 0.16 * ripple.x;
  float edge = 1.15 - depth.x / (0.04 + depth.y);
  float amount = max(surf.z + surf.w * max(fall - 0.1, 0.0), edge);
  // Where the lace is too fine to see, its mean is a half, and this is the share that it covers.
  float sharpness = clamp(9.0 - 2.0 * mipLevel, 1.0, 12.0);
  float white = clamp((amount - needed) * sharpness + 0.5, 0.0, min(3.0 * amount, 0.95));
  // The last holes to fill are thin, and lie in shadow.
  float shaded = clamp(0.8 * dot(slope, lightDirection().xz) + 0.75 * needed, 0.0, 1.0);
  colour = over(under, mix(surfColour(), surfShadow(), shaded), min(white + 0.25 * amount + froth, 0.96));
}
