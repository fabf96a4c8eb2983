// The glow in the air around the lantern: a square that faces the eye, and adds its light to what is behind.
varying vec2 vOffset;
varying float vStrength;

#ifdef VERTEX
#include<lighting>
attribute vec3 position;

// Metres. The square stands in front of the flame, so that the lantern does not cut through it.
const float RADIUS = 0.42;
const float STAND_OFF = 0.1;

void main() {
  vec3 toEye = normalize(eyePosition() - lanternPosition());
  vec3 right = normalize(cross(vec3(0.0, 1.0, 0.001), toEye));
  vec3 corner = lanternPosition() + STAND_OFF * toEye + RADIUS * (position.x * right + position.y * cross(toEye, right));
  vOffset = position.xy;
  vStrength = darkness() * (0.55 + 0.025 * sin(13.0 * swayPhase()) + 0.02 * sin(31.0 * swayPhase()));
  gl_Position = viewProjection * vec4(corner, 1.0);
}
#endif

#ifdef FRAGMENT
void main() {
  float inside = max(1.0 - length(vOffset), 0.0);
  gl_FragColor = vec4(1.0, 0.66, 0.3, vStrength * inside * inside * inside);
}
#endif
