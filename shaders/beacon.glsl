// A lighthouse after dark: two beams that sweep round, and the glare of its lamp. Each is a card that faces the eye and
// adds its light to what is behind.
// On a beam, the share of its length and the metres from its axis. In the glare, the offset from its middle.
varying vec2 vOffset;
// The strength of a beam, and of the glare. One is 0.
varying vec2 vStrength;

// Metres, at the lamp and at the far end.
const vec2 BEAM_HALF_WIDTHS = vec2(1.0, 6.5);

#ifdef VERTEX
#include<lighting>

// In z: −1 or 1 for a beam, and 0 for the glare.
attribute vec3 position;
uniform vec3 lamp;

// Metres. A beam stops short of every stand, which it would otherwise fill the view of.
const float BEAM_LENGTH = 84.0;

void main() {
  vec3 toEye = normalize(eyePosition() - lamp);
  vec3 along = vec3(cos(swayPhase()), 0.0, sin(swayPhase()));
  float aimed = abs(dot(along.xz, normalize(toEye.xz)));
  vec3 corner;
  if (position.z == 0.0) {
    float flare = pow(aimed, 60.0);
    vec3 right = normalize(cross(vec3(0.0, 1.0, 0.0), toEye));
    corner = lamp + 5.0 * toEye + (8.0 + 14.0 * flare) * (position.x * right + position.y * cross(toEye, right));
    vOffset = position.xy;
    vStrength = vec2(0.0, 0.9 + 0.6 * flare);
  } else {
    float share = 0.5 + 0.5 * position.x;
    float halfWidth = mix(BEAM_HALF_WIDTHS.x, BEAM_HALF_WIDTHS.y, share);
    corner = lamp + position.z * BEAM_LENGTH * share * along + position.y * halfWidth * normalize(cross(along, toEye));
    vOffset = vec2(share, position.y * halfWidth);
    // Rain shows it up.
    vStrength = vec2((0.42 + 0.25 * rainfall()) * (1.0 - smoothstep(0.9, 1.0, aimed)), 0.0);
  }
  vStrength *= darkness();
  gl_Position = viewProjection * vec4(corner, 1.0);
}
#endif

#ifdef FRAGMENT
void main() {
  float across = vOffset.y / mix(BEAM_HALF_WIDTHS.x, BEAM_HALF_WIDTHS.y, abs(vOffset.x));
  float beam = (1.0 - vOffset.x) * (1.0 - vOffset.x) * max(1.0 - across * across, 0.0);
  float glare = max(1.0 - length(vOffset), 0.0);
  gl_FragColor = vec4(1.0, 0.88, 0.6, dot(vStrength, vec2(beam, glare * glare * glare)));
}
#endif
