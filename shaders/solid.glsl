// What the ground and the foreground share: they stand still, and are lit pixel by pixel.
#include<lighting>

varying vec3 vPosition;
varying vec3 vNormal;
varying vec4 vColour;
varying float vSunlit;

// Whatever stands in the lake is darker and richer up to where the waves reach, and everything is in the rain.
vec3 wetted(vec3 albedo, vec3 position) {
  float lapped = smoothstep(-0.3, 0.0, position.y) * (1.0 - smoothstep(0.05, 0.09, position.y - waveReach()));
  return mix(albedo, albedo * (0.45 + 0.42 * albedo), max(lapped, 0.6 * rainfall()));
}
