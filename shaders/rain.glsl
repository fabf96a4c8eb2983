// Rain: streaks that fall through a box which repeats in every direction, so that the eye is always in the middle.
varying vec2 vCorner;
varying vec4 vColour;

#ifdef VERTEX
#include<lighting>

// The drop's place in the box, from 0 to 1.
attribute vec3 position;
// Across the streak from −1 to 1, and along it from 0 at the head to 1 at the tail.
attribute vec2 uv;

// Metres.
const vec3 BOX = vec3(16.0, 9.0, 16.0);
const float STREAK_LENGTH = 0.5;
// Boxes fallen in one turn of the sway phase: 7.2 m/s.
const float FALLS = 10.0;
const float FALL_SPEED = 7.2;

void main() {
  vec3 eye = eyePosition();
  float height = BOX.y * fract(position.y - FALLS * swayPhase() / TURN);
  vec3 up = vec3(-0.7 * windVelocity() / FALL_SPEED, 1.0).xzy;
  vec3 drop = vec3(position.x, 0.0, position.z) * BOX + up * height;
  drop.xz = eye.xz + (fract((drop.xz - eye.xz) / BOX.xz) - 0.5) * BOX.xz;

  float range = distance(drop, eye);
  vec3 across = normalize(cross(up, drop - eye));
  float halfWidth = max(0.0025, 1.1 * pixelAngle() * range);
  gl_Position = viewProjection * vec4(drop + up * STREAK_LENGTH * uv.y + across * halfWidth * uv.x, 1.0);

  float shown = smoothstep(0.5, 1.5, range) * (1.0 - smoothstep(6.0, 8.0, range));
  vCorner = uv;
  vColour = vec4(horizonColour() * 1.15 + 0.1 + lanternLight(vec3(0.0), drop), 0.6 * shown);
}
#endif

#ifdef FRAGMENT
void main() { gl_FragColor = vec4(vColour.rgb, vColour.a * max(1.0 - abs(vCorner.x) - vCorner.y, 0.0)); }
#endif
