// Whatever stands in the lake is darker and richer up to where the waves reach, and everything is in the rain.
vec3 wetted(vec3 albedo, vec3 position) {
  float lapped = smoothstep(-0.3, 0.0, position.y) * (1.0 - smoothstep(0.05, 0.09, position.y - waveReach()));
  return mix(albedo, albedo * (0.45 + 0.42 * albedo), max(lapped, 0.6 * rainfall()));
}
