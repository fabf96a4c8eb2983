// The low, torn cloud of a gale. Each rag forms, races down the wind and melts away in one turn of the sway phase.
varying vec3 vColour;

#ifdef VERTEX
#include<lighting>

// From the rag's middle.
attribute vec3 position;
attribute vec3 normal;
// No colour: where its middle is halfway through its life, and when that is.
attribute vec4 color;
// From 0 to 1.
uniform float storm;

// Cloud goes faster than the wind at the water.
const float PACE = 2.0;

void main() {
  float life = fract(swayPhase() / TURN + color.a);
  float grown = sqrt(4.0 * life * (1.0 - life)) * storm;
  vec3 middle = color.xyz + vec3(windVelocity() * (PACE * 2.0 * TURN * (life - 0.5)), 0.0).xzy;
  vec3 place = middle + position * vec3(0.5 + 0.5 * grown, grown, 0.5 + 0.5 * grown) * min(4.0 * grown, 1.0);
  gl_Position = viewProjection * vec4(place, 1.0);

  vec3 ray = normalize(place - eyePosition());
  vec3 cloud = mix(0.85 * zenithColour(), mix(midSkyColour(), horizonColour(), 0.35), smoothstep(-1.2, 1.0, normal.y + 0.4 * dot(normal, lightDirection())));
  vColour = mix(skyColour(ray), cloud, grown * mix(0.45, 0.72, smoothstep(0.03, 0.25, ray.y)) * exp(-30.0 * mistDensity()));
}
#endif

#ifdef FRAGMENT
void main() { gl_FragColor = vec4(vColour, 1.0); }
#endif
