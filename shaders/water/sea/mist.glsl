// The air between the eye and the sea. It is let hide less than it does of the land, so that there is a horizon.
#include<lighting>

// `mist` is the light that it adds, and the share that it lets through.
void findSeaMist(vec4 sight, out vec4 mist) {
  float clear = mistShare(0.7 * sight.w, 0.0) * mix(0.68, 1.0, clearShare(0.3 * sight.w, 0.0));
  mist = vec4(airColour(skyColour(-sight.xyz), nearHaze(-sight.xyz), clear) * (1.0 - clear), clear);
}
