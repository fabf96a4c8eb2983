// Spliced into SkyMaterial's fragment shader. That works out how the air scatters the sun's light (Rayleigh and Mie);
// this grades the result into the hour's palette, and adds sun, moon and stars.
#include<lighting>
#include<hash>

// Radians: drawn at several times their true size, as they are remembered.
const float SUN_RADIUS = 0.03;
const float MOON_RADIUS = 0.036;
const float STAR_CELLS = 60.0;

float disc(float fromCentre, float radius, float pixel) { return smoothstep(-pixel, pixel, radius - fromCentre); }

// The scattered light's brightness is the aureole about the sun; the palette says what colour that is.
vec3 graded(vec3 scattered, vec3 direction) {
  vec3 colour = skyColour(direction);
  float aureole = smoothstep(0.55, 1.0, dot(scattered, vec3(0.6, 0.4, 0.0)));
  // None at the horizon, where the sky has to meet the haze on the land.
  float weight = openSky() * smoothstep(0.0, 0.15, direction.y);
  return mix(colour, 1.0 - (1.0 - colour) * (1.0 - glowColour()), 0.5 * weight * aureole * aureole);
}

vec3 withSun(vec3 colour, vec3 direction, float pixel) {
  float angle = distance(direction, sunDirection());
  float shown = smoothstep(-0.06, 0.0, sunDirection().y) * openSky();
  colour += (1.05 - colour) * glowColour() * shown * 0.9 * exp(-angle * 16.0);
  return mix(colour, 0.72 + 0.3 * lightColour(), shown * disc(angle, SUN_RADIUS, pixel));
}

vec3 withMoon(vec3 colour, vec3 direction, float pixel, float shown) {
  vec3 offset = direction - moonDirection();
  float angle = length(offset);
  colour += vec3(0.42, 0.52, 0.72) * shown * (0.5 * exp(-angle * 18.0) + 0.22 * exp(-angle * 4.0));
  vec2 face = offset.xy / MOON_RADIUS;
  float seas = disc(distance(face, vec2(-0.3, 0.35)), 0.32, 0.07) + disc(distance(face, vec2(0.32, 0.12)), 0.2, 0.07) +
    disc(distance(face, vec2(-0.08, -0.42)), 0.17, 0.07);
  return mix(colour, mix(vec3(0.99, 0.97, 0.9), vec3(0.84, 0.86, 0.88), seas), shown * disc(angle, MOON_RADIUS, pixel));
}

// At most one star to a cell of a grid that the sky cuts through. None is under a pixel wide, or it would flicker.
vec3 stars(vec3 direction, float pixel) {
  vec3 cell = floor(direction * STAR_CELLS);
  vec3 chance = hashCell(cell);
  vec3 star = normalize(cell + 0.3 + 0.4 * chance);
  float magnitude = fract(chance.x * 37.0);
  magnitude *= magnitude * magnitude;
  float galaxy = 1.0 - smoothstep(0.0, 0.3, abs(dot(direction, vec3(0.72, -0.5, 0.48))));
  float exists = step(fract(chance.y * 23.0), 0.16 + 0.4 * galaxy);
  float twinkle = 0.85 + 0.15 * sin(5.0 * swayPhase() + 60.0 * chance.z);
  float spot = 1.0 - smoothstep(0.0, max(1.3 * pixel, 0.0012 + 0.0016 * magnitude), distance(direction, star));
  vec3 tint = mix(vec3(0.72, 0.84, 1.0), vec3(1.0, 0.9, 0.76), chance.z);
  return tint * exists * spot * twinkle * (0.35 + magnitude) + galaxy * galaxy * vec3(0.04, 0.035, 0.06);
}

vec3 paintSky(vec3 scattered, vec3 direction) {
  float pixel = 0.7 * length(fwidth(direction));
  vec3 colour = graded(scattered, direction);
  float night = openSky() * smoothstep(0.35, 1.0, darkness());
  if (night > 0.0) {
    colour += stars(direction, pixel) * night * night * smoothstep(0.03, 0.3, direction.y);
    colour = withMoon(colour, direction, pixel, night);
  }
  if (sunDirection().y > -0.06) colour = withSun(colour, direction, pixel);
  // One level of dither hides the gradient's bands.
  return colour + (hashCell(vec3(gl_FragCoord.xy, 0.0)) - 0.5) / 255.0;
}

#define FINISH_SKY gl_FragColor.rgb = paintSky(gl_FragColor.rgb, direction);
