// The light of the sky and the shore that the water mirrors. It changes slowly from place to place.
#include<mirrorRay>

vec3 skyOver(vec3 toEye, float lean) { return skyColour(normalize(mirrorRay(toEye, lean * toEye.xz))); }

// `skyLow` and `skyHigh` are what a lean of 1 would add to `sky`. `streak` is how much of the image pale streaks take.
void lightSurroundings(
  vec4 sight, vec2 gust,
  out vec3 sky, out vec3 skyLow, out vec3 skyHigh, out vec3 haze, out vec3 shoreLight, out float streak
) {
  sky = skyOver(sight.xyz, 0.0);
  float lean = sampledLean(gust);
  skyLow = (skyOver(sight.xyz, lean) - sky) / lean;
  skyHigh = (skyOver(sight.xyz, -lean) - sky) / lean;
  haze = nearHaze(mirrorRay(sight.xyz, vec2(0.0)));
  shoreLight = lightOnShore(sight);
  // Wavelets too small to see tilt the mirror up past the shore, and draw pale streaks across the far water.
  streak = smoothstep(0.0, 0.45, gust.x + 0.005 * (sight.w - 85.0)) * smoothstep(18.0, 60.0, sight.w);
  streak *= 0.6 * min(gust.y, 1.0);
}
