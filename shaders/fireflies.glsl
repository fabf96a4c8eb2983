// Fireflies. Each mote is one triangle facing the eye, in which a spark and its halo are added to the scene.
#include<lighting>

varying vec2 vPlace;
varying vec3 vGlow;

#ifdef VERTEX
#include<moteVertex>
// From 0 to 1 as they come out.
uniform float presence;

// How far each meanders around where the law has put it, in metres.
const vec3 MEANDER = vec3(0.3, 0.16, 0.3);
// A far one keeps this radius, in radians, or it would fall between pixels.
const float SMALLEST_HALO = 0.016;

void main() {
  vec3 own = 6.283 * fract(home * 37.3 + home.zxy * 11.9);
  vec3 centre = place + MEANDER * (sin(swayPhase() + own) + 0.4 * sin(vec3(2.0, 3.0, 2.0) * swayPhase() + 3.0 * own.yzx));
  float flash = smoothstep(-0.1, 0.9, sin((own.x < 3.0 ? 2.0 : 3.0) * swayPhase() + 5.0 * own.y));

  vec3 toEye = eyePosition() - centre;
  float range = length(toEye);
  vec3 right = normalize(vec3(toEye.z, 0.0, -toEye.x));
  float radius = max(look.w, SMALLEST_HALO * range);
  vec3 point = centre + radius * (position.x * right + position.y * cross(toEye / range, right));

  // One that comes close to the face goes dark, since the eyes could not converge on it.
  float seen = smoothstep(0.3, 0.7, range) * mistShare(range, centre.y) * mix(0.55, 1.0, look.w / radius);
  vGlow = look.rgb * presence * seen * (0.06 + flash);
  vPlace = position.xy;
  gl_Position = viewProjection * vec4(point, 1.0);
}
#endif

#ifdef FRAGMENT
void main() {
  float inward = max(1.0 - length(vPlace), 0.0);
  float halo = 0.65 * inward * inward * inward;
  float spark = 1.15 * smoothstep(0.8, 0.93, inward);
  gl_FragColor = vec4(vGlow * (halo + spark), 1.0);
}
#endif
