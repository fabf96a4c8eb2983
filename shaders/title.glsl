// The game's title on the start screen, as points laid over the lake. Its unit is the em of the page's heading.
#include<lighting>

varying vec4 vColour;

#ifdef VERTEX
attribute vec3 place;
attribute vec3 velocity;
attribute vec3 home;
// Colour, and radius.
attribute vec4 look;
// The heading's middle in clip space, and the size of an em there along x and y.
uniform vec4 placement;
uniform float pixelsPerEm;
// From 0 to 1 as the title blows away.
uniform float departure;

const vec3 EMBER = vec3(1.0, 0.76, 0.3);
const vec2 SHADOW_OFFSET = vec2(0.006, -0.02);

void main() {
  vec2 own = fract(home.xy * 913.7 + home.yx * 571.3);
  // The dark motes are the others' shadow, which keeps cream letters legible against a cream sky.
  bool isShadow = look.r < 0.5;
  // Motes that are pushed alike would stay in sheets, so each strays by its own measure.
  vec2 moved = place.xy - home.xy;
  float unrest = length(moved);
  float stray = 6.283 * own.y + 3.0 * swayPhase() * sign(own.x - 0.5);
  // The far reach of a push is left out, so that the rest of the word stays crisp.
  vec2 point = home.xy + smoothstep(0.01, 0.07, unrest) * moved * (0.85 + 2.2 * own.x * own.x * own.x * own.x);
  point += 0.45 * max(unrest - 0.02, 0.0) * fract(7.0 * own.x) * vec2(cos(stray), sin(stray));
  point += departure * departure * vec2(0.3 + own.x, 0.2 + 0.9 * own.y);

  float stirred = smoothstep(0.025, 0.13, unrest + 0.04 * length(velocity) + 0.3 * departure);
  // A glint runs along the word, as the sun does along a wave.
  float glint = pow(0.5 + 0.5 * sin(2.0 * swayPhase() - 1.1 * home.x + 1.5 * home.y), 14.0);
  float twinkle = pow(0.5 + 0.5 * sin(5.0 * swayPhase() + 80.0 * own.y), 6.0);
  vec3 colour = mix(look.rgb + 0.16 * glint + 0.07 * twinkle, EMBER + 0.5 * own.y * own.y, stirred);
  vColour = isShadow ? vec4(look.rgb, 0.15 * (1.0 - stirred) * (1.0 - stirred)) : vec4(colour, 1.0);
  vColour.a *= 1.0 - departure;
  if (isShadow) point += SHADOW_OFFSET;

  gl_PointSize = max(2.0 * look.w * pixelsPerEm * mix(1.0, 0.3 + 0.9 * own.y * own.y * own.y, stirred), 1.5);
  gl_Position = vec4(placement.xy + placement.zw * point, -0.999, 1.0);
}
#endif

#ifdef FRAGMENT
void main() {
  gl_FragColor = vec4(vColour.rgb, vColour.a * (1.0 - smoothstep(0.25, 0.5, distance(gl_PointCoord, vec2(0.5)))));
}
#endif
