// Terrain, rocks, mountains and cabins. A colour's alpha is how much it glows after dark.
varying vec3 vPosition;
varying vec3 vNormal;
varying vec4 vColour;
varying float vSunlit;

#ifdef VERTEX
#include<landVertex>

void main() {
  vPosition = position;
  vNormal = normal;
  vColour = color;
  vSunlit = sunlit();
  gl_Position = viewProjection * vec4(position, 1.0);
}
#endif

#ifdef FRAGMENT
#include<lighting>
#include<wetness>

const vec3 LAMPLIGHT = vec3(1.0, 0.8, 0.42);

void main() {
  vec3 colour = shade(wetted(vColour.rgb, vPosition), vNormal, vPosition, vSunlit);
  if (!isCapturing()) colour = mix(colour, LAMPLIGHT * (0.7 + 0.6 * vColour.a), min(2.0 * vColour.a, 1.0) * darkness());
  gl_FragColor = scenery(colour, vPosition);
}
#endif
