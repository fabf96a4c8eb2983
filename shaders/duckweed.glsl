// Duckweed. Each mote is one triangle lying on the waves, in which a sprig of round fronds is drawn.
#include<onWater>

varying vec2 vPlace;
varying vec3 vColour;
// How much of the sprig's radius a pixel covers.
varying float vPixel;

#ifdef VERTEX
#include<moteVertex>
#include<turning>

void main() {
  float own = 977.0 * fract(dot(home.xz, vec2(13.1, 7.7)));
  // A sprig turns as it is pushed aside.
  float turn = own + 9.0 * distance(place, home) + 0.15 * sin(swayPhase() + own);
  vec2 corner = turned(position.xy, turn);
  vec2 rest = place.xz + look.w * corner;
  vec3 point = vec3(rest.x, 0.0, rest.y) + waveOffset(rest);
  // Lit a little above the surface, so that it is not tinted as if it were under it.
  vec3 lit = vec3(point.x, waveReach() + 0.01, point.z);
  // Fronds are domed, so even a low sun finds a side to light.
  vec3 normal = normalize(waveNormal(rest) + 0.35 * lightDirection());
  vColour = throughAtmosphere(shade(look.rgb, normal, lit), lit);
  vPlace = position.xy;
  vPixel = 1.2 * waterBlur(sightOf(point)) / look.w;
  gl_Position = viewProjection * vec4(point, 1.0);
}
#endif

#ifdef FRAGMENT
#include<hash>

// Fronds stand on a staggered grid, this many cells to the sprig's radius.
const float CELLS = 2.4;

void main() {
  vec2 grid = vPlace * CELLS;
  grid.x += 0.5 * floor(grid.y);
  vec2 cell = floor(grid);
  vec2 own = hashCell(vec3(cell, 0.0)).xy;
  float radius = 0.33 + 0.14 * own.x;
  vec2 fromFrond = grid - cell - 0.5 - (0.5 - radius) * (2.0 * own.yx - 1.0);
  // 0 at the middle of the frond, and 1 at its edge.
  float outward = length(fromFrond) / radius;
  float pixel = CELLS * vPixel;
  float frond = step(length(vPlace - fromFrond / CELLS), 0.85) * (1.0 - smoothstep(1.0 - pixel, 1.0 + pixel, outward));

  // Fronds smaller than a pixel would twinkle, so they merge into an even film.
  float blurred = smoothstep(0.5, 1.4, pixel);
  float film = 0.7 * (1.0 - smoothstep(0.6, 1.0, length(vPlace)));
  float doming = mix(0.98 + 0.2 * own.y - 0.25 * min(outward * outward, 1.0), 0.97, blurred);
  gl_FragColor = vec4(vColour * doming, mix(frond, film, blurred));
}
#endif
