// Terrain, rocks, mountains and cabins. Up to 0.4 a colour's alpha is the lamplight that falls on it;
// above that it is a lamp.
#include<solid>

#ifdef VERTEX
#include<landVertex>

void main() {
  vPosition = position;
  // Summits stand in the sun after the valley has lost it: their faces are turned part of the way toward it.
  vNormal = normalize(normal + 0.62 * smoothstep(90.0, 330.0, position.y) * lightDirection());
  vColour = color;
  vSunlit = sunlit();
  gl_Position = viewProjection * vec4(position, 1.0);
}
#endif

#ifdef FRAGMENT
const vec3 LAMPLIGHT = vec3(1.0, 0.8, 0.42);

void main() {
  vec3 colour = shade(wetted(vColour.rgb, vPosition), vNormal, vPosition, vSunlit);
  // Lamps are lit as the sun gets low.
  float lit = isCapturing() ? 0.0 : max(darkness(), 0.92 * (1.0 - smoothstep(0.22, 0.4, sunDirection().y)));
  if (!isCapturing()) colour += 4.0 * vColour.a * darkness() * vColour.rgb * LANTERN_COLOUR;
  colour = mix(colour, LAMPLIGHT * (0.7 + 0.6 * vColour.a), step(0.4, vColour.a) * lit);
  gl_FragColor = scenery(colour, vPosition);
}
#endif
