// Foam is a lace that fills in as there is more of it. The tile says how much it takes to whiten each texel.
#include<onWater>

// In tiles of the ripples.
const float LACE_TILE = 1.3;

void addSeaFoam(
  vec4 under, vec4 surf, float fall, vec2 slope, vec2 depth, float froth, vec4 wavelets, float mipLevel, sampler2D lace,
  out vec4 colour
) {
  float needed = textureLod(lace, wavelets.xy / LACE_TILE, mipLevel).r;
  float edge = clamp(1.0 - depth.x / (0.07 + depth.y), 0.0, 1.0);
  float amount = max(surf.z + surf.w * max(fall - 0.08, 0.0), 1.25 * edge);
  // Where the lace is too fine to see, its mean is a half, and this is the share that it covers.
  float sharpness = clamp(11.0 - 2.4 * mipLevel, 1.0, 11.0);
  float white = clamp((amount - needed) * sharpness + 0.5, 0.0, min(4.0 * amount, 0.95));
  float shaded = clamp(0.35 + dot(slope, lightDirection().xz) + 0.9 * (needed - amount), 0.0, 1.0);
  vec3 lit = mix(foamColour(), shadowColour() * vec3(1.1, 1.3, 1.2), 0.4 * shaded);
  colour = over(under, lit, min(white + 0.22 * amount + froth, 0.96));
}
