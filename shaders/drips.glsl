// The drops that run off a landed fish or a fly line. Each swells where it hangs, and then falls and is drawn out by its speed.
varying vec2 vCorner;
varying vec3 vColour;

#ifdef VERTEX
#include<lighting>

// Its z is the drop's size, from 0 to 1.
attribute vec3 position;
attribute vec2 uv;
attribute float speck;
// Where it hung, and the seconds since it fell from there.
uniform vec4 drops[DROPS];

// Seconds of its fall that the eye sees as one streak.
const float BLUR = 0.004;
// However far off, the largest keeps this radius, in radians.
const float LEAST_ANGLE = 0.003;

void main() {
  vec4 drop = drops[int(speck)];
  float falling = max(drop.w, 0.0);
  float largest = max(0.0032, LEAST_ANGLE * distance(drop.xyz, eyePosition()));
  float radius = largest * (0.5 + 0.5 * position.z) * smoothstep(-HANG_SECONDS, 0.0, drop.w);
  vec3 middle = drop.xyz - vec3(0.0, 0.6 * radius + 0.5 * GRAVITY * falling * falling, 0.0);
  vec3 ray = normalize(middle - eyePosition());
  vec3 across = normalize(cross(ray, vec3(0.0, 1.0, 0.001)));
  vec3 corner = across * radius * uv.x + cross(across, ray) * (1.3 * radius + BLUR * GRAVITY * falling) * uv.y;
  gl_Position = viewProjection * vec4(middle + corner * step(0.0, middle.y), 1.0);
  vCorner = uv;
  vColour = 0.3 + 0.85 * daylight() + 0.4 * darkness() * LANTERN_COLOUR;
}
#endif

#ifdef FRAGMENT
// A drop is pointed above. It is clear in the middle, and gathers the sky at its foot.
void main() {
  float reach = length(vec2(vCorner.x * (1.2 + 0.45 * vCorner.y), vCorner.y));
  gl_FragColor = vec4(vColour, (0.62 - 0.33 * vCorner.y) * (1.0 - smoothstep(0.7, 1.0, reach)));
}
#endif
