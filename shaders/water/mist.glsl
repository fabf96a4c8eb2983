// The mirror's image has the haze in it already, but mist lies between the eye and the water too.
#include<onWater>

void findMist(vec4 sight, vec2 gust, out vec4 mist) {
  mist = mistAlong(sight, mistShare(sight.w * (1.0 + 0.5 * gust.x), 0.0));
}
