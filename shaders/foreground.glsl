// What the player stands on and beside: grained wood, and the shadows that posts throw across it at any hour.
#include<solid>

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
// The level direction in which the planks lie.
uniform vec2 plankAxis;
// Upright cylinders: x, the height of the top, z, and the radius.
uniform vec4 pillars[PILLAR_COUNT];

// A factor about 1: growth rings, cut lengthwise. They fade out before they grow finer than a pixel.
float grain(float seed) {
  vec2 level = vec2(dot(vPosition.xz, plankAxis), dot(vPosition.xz, vec2(-plankAxis.y, plankAxis.x)));
  vec2 board = abs(vNormal.y) > 0.6 ? level : vec2(vPosition.y, level.x + 0.7 * level.y);
  float along = board.x + 40.0 * seed;
  float rings = 34.0 * board.y + 1.1 * sin(1.3 * along + 9.0 * board.y) + 0.45 * sin(3.1 * along - 31.0 * board.y);
  float lateWood = smoothstep(0.0, 0.75, fract(rings)) * (1.0 - smoothstep(0.8, 1.0, fract(rings)));
  float resolved = 1.0 - smoothstep(0.12, 0.45, fwidth(rings));
  return 1.0 + step(0.001, seed) * (0.17 * resolved * (0.5 - lateWood) + 0.035 * sin(1.7 * rings + along));
}

// The share of the sun that passes a pillar. The edge of a shadow softens as it lengthens.
float past(vec4 pillar) {
  vec2 toPillar = pillar.xz - vPosition.xz;
  float level = length(lightDirection().xz);
  vec2 toLight = lightDirection().xz / level;
  float along = dot(toPillar, toLight);
  float aside = abs(toPillar.x * toLight.y - toPillar.y * toLight.x);
  float overTop = vPosition.y + (along - 0.7 * pillar.w) * lightDirection().y / level - pillar.y;
  float blur = 0.008 + 0.014 * abs(along);
  float isBehind = step(0.0, along) * step(vPosition.y, pillar.y - 0.01);
  return 1.0 - isBehind * (1.0 - smoothstep(-blur, blur, max(aside - pillar.w, overTop)));
}

void main() {
  float sun = vSunlit;
  float open = 1.0;
  if (vNormal.y > 0.6) {
    for (int i = 0; i < PILLAR_COUNT; i++) {
      sun *= past(pillars[i]);
      float gap = distance(pillars[i].xz, vPosition.xz) - pillars[i].w;
      open *= 1.0 - 0.3 * (1.0 - smoothstep(-0.03, 0.12, gap)) * smoothstep(0.1, 0.2, pillars[i].y - vPosition.y);
    }
  }
  vec3 albedo = wetted(vColour.rgb * grain(vColour.a) * open, vPosition);
  // Rough surfaces catch a low sun on the side of every fibre, so they are brighter than their normal says.
  vec3 colour = shade(albedo, normalize(vNormal + 0.14 * lightDirection()), vPosition, sun);
  if (!isCapturing()) colour += sun * shine(vNormal, vPosition, 0.1 + 0.55 * rainfall());
  gl_FragColor = scenery(colour, vPosition);
}
#endif
