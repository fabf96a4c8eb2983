// The air between the eye and the sea. It is let hide less than it does of the land, so that there is a horizon.
#include<onWater>

void findSeaMist(vec4 sight, out vec4 mist) {
  mist = mistAlong(sight, mistShare(0.7 * sight.w, 0.0) * mix(0.68, 1.0, clearShare(0.3 * sight.w, 0.0)));
}
