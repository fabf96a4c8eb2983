// What the ground and the foreground share: they stand still, and the lake and the rain wet them.
#include<veil>

varying vec3 vPosition;
// The share of the colour that is lost where the waves reach it, and the height that they reach.
varying vec4 vLapped;

// Whatever is wet is darker and richer.
vec3 wetness(vec3 albedo) { return 0.45 + 0.42 * albedo; }

vec3 inTheRain(vec3 albedo) { return albedo * mix(vec3(1.0), wetness(albedo), 0.6 * rainfall()); }

#ifdef VERTEX
#include<landVertex>

void placeSolid() {
  vPosition = position;
  vLapped = vec4(1.0 - wetness(color.rgb) / mix(vec3(1.0), wetness(color.rgb), 0.6 * rainfall()), crestsAt(position));
  findVeil(position);
  gl_Position = viewProjection * vec4(position, 1.0);
}
#endif

#ifdef FRAGMENT
vec4 finishSolid(vec3 colour) {
  // From a little under the surface to a little over the highest crest.
  float lapped = clamp(min(1.0 + vPosition.y / 0.3, 2.25 + 25.0 * (vLapped.w - vPosition.y)), 0.0, 1.0);
  return vec4(veiled(colour * (1.0 - lapped * vLapped.rgb)), sceneryAlpha(vAir.a));
}
#endif
