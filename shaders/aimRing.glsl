// The ring on the water that a cast is sent to. It faces the eye, flattened as a ring that lay there would be, but
// never so far that it cannot be seen.
varying vec2 vPlace;
varying vec2 vRadii;

#ifdef VERTEX
#include<lighting>
// x and y: the corner, from -1 to 1.
attribute vec3 position;
uniform vec3 centre;

// Metres, and the least angle that it covers.
const float RADIUS = 0.45;
const float LEAST_ANGLE = 0.026;
const float FLATTEST = 0.34;
// Pixels round the ring, for its stroke.
const float BORDER = 8.0;

void main() {
  vec3 sight = centre - eyePosition();
  float range = length(sight);
  vec3 right = normalize(cross(sight, vec3(0.0, 1.0, 0.0)));
  vec3 up = cross(right, sight) / range;
  vRadii = vec2(1.0, max(FLATTEST, -sight.y / range)) * max(RADIUS / range, LEAST_ANGLE) / pixelAngle();
  vPlace = position.xy * (vRadii + BORDER);
  gl_Position = viewProjection * vec4(centre + (right * vPlace.x + up * vPlace.y) * pixelAngle() * range, 1.0);
}
#endif

#ifdef FRAGMENT
uniform vec3 inkColour;
uniform vec3 edgeColour;
uniform float opacity;
// Pixels.
uniform float halfStroke;

void main() {
  // The distance to an ellipse is about f / |grad f|, where f = |p / r| - 1.
  vec2 unit = vPlace / vRadii;
  float size = length(unit) + 1e-4;
  float away = abs(size - 1.0) * size / (length(unit / vRadii) + 1e-6);
  float ink = 1.0 - smoothstep(halfStroke - 0.5, halfStroke + 0.5, away);
  float edge = 1.0 - smoothstep(halfStroke, 2.5 * halfStroke + 0.5, away);
  gl_FragColor = vec4(mix(edgeColour, inkColour, ink), opacity * max(ink, 0.55 * edge));
}
#endif
