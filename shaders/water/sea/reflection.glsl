// Shades the sea's own colour by its slope, and lays the mirrored sky and shore over it.
#include<mirrorRay>

// `shore` is how much of the image is shore and not sky, and `share` is how much of the light is mirrored.
void addSeaReflection(
  vec4 body, vec3 glow, vec3 place, vec4 sight, vec2 slope,
  vec3 skyLow, vec3 skyHigh, vec3 shoreLight, float mostMirrored, float warmth,
  vec3 mirrorCentre, samplerCube mirror,
  out vec4 colour, out float shore, out float share
) {
  vec4 land = textureCube(mirror, place - mirrorCentre + mirrorRay(sight.xyz, slope) * (3.0 + 0.5 * sight.w));
  land *= exp(-120.0 * mistDensity());
  shore = land.a;
  float lean = -dot(slope, sight.xz);
  float toward = clamp(0.25 + 3.5 * lean, 0.0, 1.0);
  vec3 image = mix(skyLow, skyHigh, toward) * (1.0 - shore) + land.rgb * shoreLight;

  float grazing = 1.0 - clamp(sight.y + 1.6 * lean, 0.0, 1.0);
  grazing *= grazing;
  share = 0.04 + mostMirrored * grazing * mix(grazing, 1.0, 0.25 + 0.45 * warmth);
  // Underfoot there is next to no mirror, so facets that lean away take a sheen, or no surface would show.
  share += clamp(-1.3 * lean - 0.03, 0.0, 0.16) * (1.0 - grazing);
  body.rgb = body.rgb * (1.0 - 1.5 * dot(slope, lightDirection().xz) * lightStrength() - 0.25 * toward) + glow * toward;
  colour = over(body, image, share);
}
