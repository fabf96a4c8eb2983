// The water's skin: what it mirrors and what floats in it, blended over the bed and fish, which colour themselves by
// depth. Three texture reads: ripples, gusts and the mirror.
#include<lighting>
#include<waterRings>

// Wavelets, as the slope along x and z at one moment (rg) and a quarter of a period later (ba).
uniform sampler2D ripples;
// The unlit shore as seen from mirrorCentre, times the share of it that the air lets through, which is in alpha.
uniform samplerCube mirror;
uniform vec3 mirrorCentre;

const vec3 FOAM = vec3(1.0, 0.96, 0.89);
// Metres.
const float RIPPLE_TILE = 7.0;
const float GUST_TILE = 260.0;
const float FACET_SIZE = 0.55;

// Draws a place toward the middle of its triangle in a fixed lattice, so that the triangle is shaded nearly flat.
vec2 faceted(vec2 rest, float blur) {
  const mat2 TO_LATTICE = mat2(1.0, 0.0, -0.57735, 1.1547);
  const mat2 FROM_LATTICE = mat2(1.0, 0.0, 0.5, 0.86603);
  vec2 within = fract(TO_LATTICE * rest / FACET_SIZE);
  float upper = step(1.0, within.x + within.y);
  vec3 weights = abs(vec3(within, within.x + within.y - 1.0) - vec3(upper, upper, 0.0));
  float inside = smoothstep(0.0, 0.05 + 3.0 * blur / FACET_SIZE, min(weights.x, min(weights.y, weights.z)));
  vec2 toMiddle = FROM_LATTICE * ((1.0 + upper) / 3.0 - within) * FACET_SIZE;
  return rest + toMiddle * inside * 0.8 * (1.0 - smoothstep(0.03, 0.15, blur));
}

// The slope of the four waves. Each fades out before it gets too fine for the pixels, and so cannot shimmer.
vec2 swellSlope(vec2 rest, float blur) {
  vec4 resolved = 1.0 - smoothstep(0.25, 1.5, fwidth(waveAngles(rest)));
  vec3 normal = waveNormal(faceted(rest, blur), WAVE_AMPLITUDE * resolved);
  return -normal.xz / normal.y;
}

// The wavelets run on the spot like any wave: slope = a·cos ωt + b·sin ωt. Gusts and the swell bend their tile.
vec2 rippleSlope(vec2 place, vec4 gusts) {
  vec4 slopes = texture2D(ripples, place / RIPPLE_TILE + 0.35 * gusts.zw) * 2.0 - 1.0;
  float phase = 7.0 * swayPhase() + 9.0 * gusts.y;
  return slopes.rg * cos(phase) + slopes.ba * sin(phase);
}

// What is known of the water under one pixel.
struct Patch {
  vec3 position;
  vec3 toEye;
  float range;
  float depth;
  // The metres of water that the pixel covers.
  float blur;
  // Cat's paws, from about −1 to 1: broad patches where the wind ruffles the water, and between which it lies glassy.
  float gust;
  // How rough the wavelets are: about 1 in a light breeze.
  float ruffle;
  vec2 wavelets;
  // Along x and z, with waves, wavelets and rings together.
  vec2 slope;
  float froth;
};

Patch examine(vec3 position, vec2 rest, float ground) {
  Patch here;
  vec2 blur = fwidth(position.xz);
  here.position = position;
  here.range = distance(position, eyePosition());
  here.toEye = (eyePosition() - position) / here.range;
  here.depth = position.y - ground;
  here.blur = length(blur);

  vec4 gusts = texture2D(ripples, rest.yx / GUST_TILE) * 2.0 - 1.0;
  float breeze = min(0.35 + 0.3 * length(windVelocity()) + 0.5 * rainfall(), 2.5);
  here.gust = gusts.x * cos(swayPhase()) + gusts.z * sin(swayPhase());
  here.ruffle = breeze * (0.45 + 0.55 * smoothstep(-0.3, 0.4, here.gust));
  here.wavelets = rippleSlope(rest, gusts);

  vec3 ringed = eventRings(position.xz, blur, here.wavelets.y) + rainRings(rest, here.blur);
  here.slope = swellSlope(rest, here.blur) + 0.11 * here.ruffle * here.wavelets + ringed.xy;
  here.froth = ringed.z;
  return here;
}

// Lays a colour over a premultiplied one.
vec4 over(vec4 under, vec3 colour, float opacity) { return mix(under, vec4(colour, 1.0), opacity); }

// Light scattered back out of the water: little underfoot, and more on a slope that faces the sun.
vec4 body(Patch here) {
  float veil = smoothstep(0.0, 1.2, here.depth) * mix(0.05, 0.6, smoothstep(5.0, 40.0, here.range));
  return vec4(waterColour(0.9 * here.depth) * (1.0 - 1.5 * dot(here.slope, lightDirection().xz)), 1.0) * veil;
}

// What the water mirrors; and in alpha, how much of that is shore and not sky.
vec4 mirrored(Patch here) {
  // At a grazing angle the eye sees only the near sides of waves, and so less of their slope.
  vec2 slope = here.slope * mix(0.3, 0.8, smoothstep(0.0, 0.4, here.toEye.y));
  vec3 ray = reflect(-here.toEye, normalize(vec3(-slope.x, 1.0, -slope.y)));
  ray = normalize(vec3(ray.x, max(ray.y, 0.3 * here.toEye.y), ray.z));
  // Any distance to the shore is right for flat water and an eye that has not moved. This one serves for the rest.
  vec4 shore = textureCube(mirror, here.position + ray * (3.0 + 0.5 * here.range) - mirrorCentre);

  // The shore is lit afresh, as a slope that faces the eye, high out of the lantern's reach: so it follows the hour.
  float clear = max(shore.a, 0.004);
  vec3 lit = shade(shore.rgb / clear, normalize(vec3(-ray.x, 0.7, -ray.z)), vec3(0.0, 1000.0, 0.0), 0.7);
  // The clear air's share tells how far off it is, and so how much mist lies before it.
  float shoreRange = HALF_HAZE_DISTANCE * (1.0 / clear - 1.0) + 20.0;
  float share = shore.a * mistShare(shoreRange, shoreRange * ray.y);
  vec3 image = mix(airColour(ray, share), lit, share);

  // Wavelets too small to see tilt the mirror up past the shore, and draw pale streaks across the far water.
  float streak = smoothstep(0.0, 0.45, here.gust + 0.005 * (here.range - 85.0)) * smoothstep(18.0, 60.0, here.range);
  return vec4(mix(image, mix(horizonColour(), midSkyColour(), 0.45), 0.6 * min(here.ruffle, 1.0) * streak), share);
}

// Schlick's Fresnel, with a lower power than water's own 5 so that the mirror comes nearer: the more so when there is
// little sun on the bed to outshine it.
float fresnel(Patch here) {
  float facing = clamp(here.toEye.y - dot(here.slope, here.toEye.xz), 0.0, 1.0);
  return min(0.03 + 1.15 * pow(1.0 - facing, 2.6 + 0.7 * lightStrength()), 0.94);
}

vec4 withMirror(vec4 colour, Patch here, vec4 image, float share) {
  // A warm sky laid thinly over teal would come out grey, so it is laid on thicker and richer.
  float warmth = smoothstep(0.0, 0.35, image.r - image.b) * (1.0 - image.a);
  share += warmth * share * (1.0 - share);
  colour = over(colour, 0.97 * mix(image.rgb, richer(image.rgb), 0.5 * warmth), share);
  // Underfoot there is next to no mirror, so the slopes that face the light take a sheen, or no surface would show.
  float sheen = smoothstep(0.0, 0.16, -dot(here.slope, normalize(lightDirection().xz)));
  return over(colour, mix(midSkyColour(), horizonColour(), 0.7), 0.2 * sheen * (1.0 - share) * (1.0 - image.a));
}

// How much of a light in this direction is mirrored, by wavelets whose slopes spread this far about `slope`.
float glitter(vec3 toLight, vec3 toEye, vec2 slope, float spread) {
  vec3 halfway = toLight + toEye;
  vec2 miss = (slope + halfway.xz / max(halfway.y, 0.01)) / spread;
  return exp(-dot(miss, miss));
}

// The broad path under the sun or the moon, and the glints in it.
vec4 withSunPath(vec4 colour, Patch here, float shore, float share) {
  float sun = lightStrength() * lightStrength() * (1.0 - smoothstep(0.3, 0.75, shore));
  // Far off, the waves that have faded from the slope widen the path instead.
  float lost = dot(WAVE_NUMBER, WAVE_AMPLITUDE) * smoothstep(0.02, 0.8, here.blur);
  float path = glitter(lightDirection(), here.toEye, here.slope, 0.13 + 0.03 * here.ruffle + 0.6 * lost);
  path *= (0.3 + 0.65 * share) * (1.0 - 0.35 * darkness());
  colour = over(colour, mix(richer(lightColour()), lightColour() * 1.2, path) + 0.12 * darkness(), sun * path);

  float glint = glitter(lightDirection(), here.toEye, here.slope + 0.14 * here.ruffle * here.wavelets, 0.038);
  glint = smoothstep(0.35, 0.6, glint) * (1.0 - smoothstep(0.1, 0.7, here.blur));
  return over(colour, lightColour() * 0.5 + 0.6, sun * glint);
}

vec3 lanternGleam(Patch here) {
  float gleam = glitter(normalize(lanternPosition() - here.position), here.toEye, here.slope, 0.1);
  return 0.6 * LANTERN_COLOUR * darkness() * gleam + 0.12 * lanternLight(vec3(0.0, 1.0, 0.0), here.position);
}

// A thin line where the water meets the ground, and a fainter one that laps in toward it.
float foamEdge(Patch here) {
  float pixel = fwidth(here.depth);
  float ragged = here.depth + 0.035 * here.wavelets.x;
  float edge = 1.0 - smoothstep(0.04, 0.055 + pixel, ragged);
  float lap = fract(2.0 * swayPhase() / TURN + here.gust);
  float line = 1.0 - smoothstep(0.004, 0.012 + pixel, abs(ragged - 0.2 + 0.17 * lap));
  return (0.8 * edge + 0.45 * line * lap * (1.0 - smoothstep(0.85, 1.0, lap))) * 0.06 / (0.06 + pixel);
}

// `place` is the x and z of the water at rest, and the ground's height under it. The colour is premultiplied.
void surface(vec3 position, vec3 place, out vec4 colour) {
  Patch here = examine(position, place.xy, place.z);
  vec4 image = mirrored(here);
  float share = fresnel(here);
  colour = withMirror(body(here), here, image, share);
  colour = withSunPath(colour, here, image.a, share);
  if (darkness() > 0.0) colour.rgb += lanternGleam(here);
  colour = over(colour, FOAM * (0.18 + daylight()), min(foamEdge(here) + here.froth, 0.9));
  // The mirror's image has the haze in it already, but mist lies between the eye and the water too.
  if (mistDensity() > 1e-5) {
    float clear = mistShare(here.range * (1.0 + 0.5 * here.gust), 0.0);
    colour.rgb = mix(airColour(-here.toEye, clear) * colour.a, colour.rgb, clear);
  }
  colour *= smoothstep(-0.005, 0.015, here.depth);
}
