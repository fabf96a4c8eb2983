// The ray from a hand and the cursor at its end, both turned to the eye.
// position.xy is a corner of a square from -1 to 1; position.z is 0 for the ray's square and 1 for the cursor's.
varying vec3 vCorner;

#ifdef VERTEX
#include<lighting>
attribute vec3 position;
uniform vec3 rayStart;
uniform vec3 rayEnd;
// In radians, as seen from the eye.
uniform float cursorRadius;

const float RAY_HALF_WIDTH = 0.002;

void main() {
  vCorner = position;
  vec3 centre = mix(rayStart, rayEnd, max(position.z, 0.5 + 0.5 * position.y));
  vec3 toEye = eyePosition() - centre;
  vec3 across = normalize(cross(rayEnd - rayStart, toEye) + vec3(1e-6, 0.0, 0.0));
  vec3 ray = across * position.x * RAY_HALF_WIDTH * max(1.0, length(toEye));
  vec3 cursor = (across * position.x * length(toEye) + cross(toEye, across) * position.y) * cursorRadius;
  // Drawn a little toward the eye, so that it never sinks into what it points at.
  gl_Position = viewProjection * vec4(centre + mix(ray, cursor, position.z) + 0.02 * toEye, 1.0);
}
#endif

#ifdef FRAGMENT
const vec3 CREAM = vec3(1.0, 0.96, 0.89);
const vec3 PINE = vec3(0.07, 0.16, 0.14);

void main() {
  float radius = length(vCorner.xy);
  vec4 cursor = vec4(mix(CREAM, PINE, smoothstep(0.55, 0.7, radius)), 1.0 - smoothstep(0.85, 1.0, radius));
  vec4 ray = vec4(CREAM, 0.7 * (1.0 - vCorner.x * vCorner.x) * (1.0 - smoothstep(0.6, 1.0, abs(vCorner.y))));
  gl_FragColor = mix(ray, cursor, vCorner.z);
}
#endif
