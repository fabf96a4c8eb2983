// Boats and buoys in one mesh, lit at their corners. A colour's alpha is how brightly it glows after dark.
varying vec3 vColour;

#ifdef VERTEX
#include<lighting>
#include<turning>

attribute vec3 position;
attribute vec3 normal;
attribute vec4 color;
// The number of its craft.
attribute float owner;
// For each craft: its place; and its yaw, pitch and roll.
uniform vec3 rides[2 * CRAFT_COUNT];

const vec3 LAMPLIGHT = vec3(1.0, 0.82, 0.46);

void main() {
  int first = 2 * int(owner);
  vec3 place = rides[first] + intoWorld(position, rides[first + 1]);
  // Whatever is over its own waterline is lit as if it were over every crest.
  vec3 lit = position.y < 0.0 ? place : overCrests(place);
  vec3 colour = shade(color.rgb, intoWorld(normal, rides[first + 1]), lit);
  vColour = throughAtmosphere(mix(colour, 1.3 * color.a * LAMPLIGHT, step(0.01, color.a) * darkness()), lit);
  gl_Position = viewProjection * vec4(place, 1.0);
}
#endif

#ifdef FRAGMENT
void main() { gl_FragColor = vec4(vColour, 1.0); }
#endif
