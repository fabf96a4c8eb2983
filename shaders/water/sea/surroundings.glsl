// The light of the sky and the shore that the sea mirrors.
#include<onWater>

vec3 skyAbove(vec4 sight, float height) { return skyColour(normalize(vec3(-sight.x, height, -sight.z))); }

// `skyLow` is mirrored by water that leans away from the eye, and `skyHigh` by water that leans toward it. A rough sea
// shows only the near sides of its waves, so it mirrors less of the sky, and a higher part, and is dark at the horizon.
void lightSea(vec4 sight, vec2 gust, out vec3 skyLow, out vec3 skyHigh, out vec3 shoreLight, out float mostMirrored, out float warmth) {
  float rough = smoothstep(0.25, 1.1, gust.y);
  skyLow = skyAbove(sight, 0.02 + 0.6 * sight.y + 0.16 * rough);
  skyHigh = skyAbove(sight, 0.25 + sight.y + 0.4 * rough);
  // A warm sky laid thinly over blue would come out grey, so it is laid on thicker and richer.
  warmth = clamp(3.5 * (horizonColour().r - horizonColour().b - 0.03), 0.0, 1.0);
  skyLow = mix(skyLow, richer(skyLow * vec3(1.0, 0.95, 1.0)), 0.55 * warmth);
  skyHigh = mix(skyHigh, richer(skyHigh), 0.55 * warmth);
  shoreLight = lightOnShore(sight);
  mostMirrored = mix(0.88, 0.46 + 0.25 * warmth, rough) * mix(1.0, 0.62 + 0.2 * warmth, smoothstep(40.0, 400.0, sight.w));
}
