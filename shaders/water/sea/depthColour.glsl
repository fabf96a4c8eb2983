// The sea's own colour, and the light that comes through its crests. Far off it is opaque, and needs no bed.
#include<lighting>

// `glow` is what a face that leans right toward the eye adds.
void colourSea(
  vec2 depth, vec4 site, vec4 passing, vec3 place, vec4 sight, vec3 shallow, vec3 deep, float warmth,
  out vec4 colour, out vec3 glow
) {
  vec3 light = waterLight();
  float opacity = smoothstep(0.0, 1.1, depth.x) * mix(0.12, 0.9, smoothstep(3.0, 24.0, sight.w));
  opacity = mix(opacity, 1.0, smoothstep(35.0, 70.0, sight.w) * smoothstep(0.0, 2.0, depth.x));
  vec3 open = mix(deep, shallow, 0.16 + 0.16 * passing.z * min(passing.x * 2.0, 1.0));
  vec3 own = mix(open, shallow, exp2(-0.5 * max(site.y - 0.9, 0.0)));
  // Green under a rosy sky would come out grey, so where it is deep it turns to violet.
  own *= 1.0 + vec3(0.5, -0.3, 0.04) * (warmth * smoothstep(1.5, 4.0, site.y) * (1.0 - 0.7 * smoothstep(5.0, 9.0, site.y)));
  colour = vec4(light * own, 1.0) * opacity;

  float behind = 0.5 - 0.5 * dot(normalize(sight.xz), lightDirection().xz);
  float thin = smoothstep(-0.1, 0.55 + 0.3 * passing.x, place.y) * (0.6 + 0.8 * passing.y);
  glow = (shallow * vec3(0.75, 1.1, 0.8)) * light * opacity * thin * (0.5 + 0.9 * behind * lightStrength());
}
