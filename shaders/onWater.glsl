// For the water and what lies on it. A sight is the direction from a place to the eye and, in w, the metres to it.
#ifndef ON_WATER_INCLUDED
#define ON_WATER_INCLUDED
#include<lighting>

vec4 sightOf(vec3 position) {
  float range = distance(position, eyePosition());
  return vec4((eyePosition() - position) / range, range);
}

// The metres of level water that a pixel covers along the line of sight, which is the most that it does any way.
float waterBlur(vec4 sight) { return pixelAngle() * sight.w / max(abs(sight.y), 0.004); }

// The same along a level direction.
float waterBlur(vec4 sight, vec2 direction) {
  return length(vec2(pixelAngle() * sight.w, waterBlur(sight) * dot(sight.xz, direction)));
}

// The mirror holds the shore unlit. It is lit here, as a slope that faces the eye, and so it follows the hour.
vec3 lightOnShore(vec4 sight) {
  vec3 facing = normalize(vec3(sight.x, 0.7, sight.z));
  float sun = 0.7 * sunOn(facing);
  return daylit(vec3(1.0), facing, 1.0, sun) - daylit(vec3(0.0), facing, 1.0, sun);
}

// The light that mist adds along a sight, and the share that it lets through, which is `clear`.
vec4 mistAlong(vec4 sight, float clear) {
  return vec4(airColour(skyColour(-sight.xyz), nearHaze(-sight.xyz), clear) * (1.0 - clear), clear);
}

vec3 foamColour() { return vec3(1.0, 0.96, 0.89) * (0.18 + daylight()); }

// Surf is thick, and whiter.
vec3 surfColour() { return mix(daylight(), daylight().ggg, 0.4) + mix(0.3, 0.16, darkness()); }
vec3 surfShadow() { return surfColour() * vec3(0.66, 0.84, 0.92); }

// Lays a colour over a premultiplied one.
vec4 over(vec4 under, vec3 colour, float opacity) { return mix(under, vec4(colour, 1.0), opacity); }
#endif
