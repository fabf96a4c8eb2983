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

// How much of a light in this direction is mirrored, by wavelets whose slopes spread this far about `slope`.
float glitter(vec3 toLight, vec3 toEye, vec2 slope, float spread) {
  vec3 halfway = toLight + toEye;
  vec2 miss = (slope + halfway.xz / max(halfway.y, 0.01)) / spread;
  return exp(-dot(miss, miss));
}

// The shore in the mirror is lit afresh, as a slope that faces the eye, so that it follows the hour.
vec4 mirrored(vec3 position, vec3 ray, float range) {
  vec4 shore = textureCube(mirror, position - mirrorCentre + ray * (3.0 + 0.5 * range));
  float clear = max(shore.a, 0.004);
  vec3 facing = normalize(vec3(-ray.x, 0.7, -ray.z));
  vec3 lit = shade(shore.rgb / clear, facing, vec3(0.0, 1000.0, 0.0), 0.7);
  // The clear air's share tells how far off the shore is, and so how much mist lies before it.
  float shoreRange = HALF_HAZE_DISTANCE * (1.0 / clear - 1.0) + 20.0;
  float share = shore.a * mistShare(shoreRange, shoreRange * ray.y);
  return vec4(mix(airColour(ray, share), lit, share), share);
}

// A thin line where the water meets the ground, and a fainter one that laps in toward it.
float foamEdge(float depth, vec2 wavelets, float gust) {
  float pixel = fwidth(depth);
  float ragged = depth + 0.035 * wavelets.x;
  float edge = 1.0 - smoothstep(0.04, 0.055 + pixel, ragged);
  float lap = fract(2.0 * swayPhase() / 6.2831853 + gust);
  float line = 1.0 - smoothstep(0.004, 0.012 + pixel, abs(ragged - 0.2 + 0.17 * lap));
  return (0.8 * edge + 0.45 * line * lap * smoothstep(1.0, 0.85, lap)) * 0.06 / (0.06 + pixel);
}

// Lays a colour over a premultiplied one.
vec4 over(vec4 under, vec3 colour, float opacity) { return mix(under, vec4(colour, 1.0), opacity); }

void surface(vec3 position, vec3 place, out vec4 colour) {
  vec2 rest = place.xy;
  float depth = position.y - place.z;
  float range = distance(position, eyePosition());
  vec3 toEye = (eyePosition() - position) / range;
  vec2 blur = fwidth(position.xz);

  // Cat's paws: broad patches where the wind ruffles the water, between which it lies glassy.
  vec4 gusts = texture2D(ripples, rest.yx / GUST_TILE) * 2.0 - 1.0;
  float gust = gusts.x * cos(swayPhase()) + gusts.z * sin(swayPhase());
  float breeze = 0.35 + 0.3 * length(windVelocity()) + rainfall();
  float ruffle = min(breeze, 2.5) * (0.45 + 0.55 * smoothstep(-0.3, 0.4, gust));
  vec2 wavelets = rippleSlope(rest, gusts);

  vec3 disturbed = eventRings(position.xz, blur, wavelets.y);
  float rainShown = (1.0 - smoothstep(0.03, 0.16, length(blur))) * step(0.01, rainfall());
  if (rainShown > 0.0) {
    disturbed += rainShown * rainRings(rest * 1.15);
    if (hasTimeForFinery()) disturbed += rainShown * rainRings(mat2(1.5, 1.0, -1.0, 1.5) * rest);
  }
  vec2 swell = swellSlope(rest, length(blur));
  vec2 slope = swell + 0.11 * ruffle * wavelets + disturbed.xy;

  // At a grazing angle the eye sees only the near sides of waves, so slopes that face away are flattened.
  vec2 seen = slope * mix(0.3, 0.8, smoothstep(0.0, 0.4, toEye.y));
  vec3 normal = normalize(vec3(-seen.x, 1.0, -seen.y));
  vec3 ray = reflect(-toEye, normal);
  ray.y = max(ray.y, 0.3 * toEye.y);
  vec4 image = mirrored(position, normalize(ray), range);
  // Wavelets too small to see tilt the mirror up past the shore, and draw pale streaks across the far water.
  float streak = smoothstep(0.0, 0.45, gust + 0.005 * (range - 85.0)) * smoothstep(18.0, 60.0, range);
  image.rgb = mix(image.rgb, skyColour(normalize(vec3(ray.x, 0.17, ray.z))), 0.6 * min(ruffle, 1.0) * streak);

  // Light scattered back out of the water: little underfoot, and more on a slope that faces the eye.
  float facing = clamp(toEye.y - dot(slope, toEye.xz), 0.0, 1.0);
  float veil = smoothstep(0.0, 1.2, depth) * mix(0.05, 0.6, smoothstep(5.0, 40.0, range));
  colour = over(vec4(0.0), waterColour(0.9 * depth) * (1.0 - 1.5 * dot(slope, lightDirection().xz)), veil);

  // Schlick's Fresnel, with a lower power than water's own 5 so that the mirror comes nearer; the more so when
  // there is little sun on the bed to outshine it.
  float lowLight = 0.7 * (1.0 - lightStrength());
  float fresnel = min(0.03 + 1.15 * pow(1.0 - facing, 3.3 - lowLight), 0.94);
  // A warm sky laid thinly over teal would come out grey, so it is laid on thicker and richer.
  float warmth = smoothstep(0.0, 0.35, image.r - image.b);
  fresnel += warmth * fresnel * (1.0 - fresnel) * 0.8;
  colour = over(colour, 0.97 * mix(image.rgb, richer(image.rgb), 0.45 * warmth), fresnel);
  // Underfoot there is next to no mirror, so the slopes that face the light take a sheen, or no surface would show.
  float sheen = smoothstep(0.0, 0.16, -dot(slope, normalize(lightDirection().xz))) * (1.0 - fresnel) * (1.0 - image.a);
  colour = over(colour, mix(midSkyColour(), horizonColour(), 0.7), 0.2 * sheen);

  float sun = lightStrength() * lightStrength() * (1.0 - smoothstep(0.3, 0.75, image.a));
  // Far off, the waves that have faded from the slope widen the path instead.
  float spread = 0.13 + 0.03 * ruffle + 0.6 * dot(WAVE_NUMBER, WAVE_AMPLITUDE) * smoothstep(0.02, 0.8, length(blur));
  float path = glitter(lightDirection(), toEye, slope, spread) * (0.3 + 0.65 * fresnel) * (1.0 - 0.35 * darkness());
  float glint = smoothstep(0.35, 0.6, glitter(lightDirection(), toEye, slope + 0.14 * ruffle * wavelets, 0.038));
  colour = over(colour, mix(richer(lightColour()), lightColour() * 1.2, path) + 0.12 * darkness(), sun * path);
  colour = over(colour, lightColour() * 0.5 + 0.6, sun * glint * (1.0 - smoothstep(0.1, 0.7, length(blur))));

  vec3 toLantern = normalize(lanternPosition() - position);
  colour.rgb += LANTERN_COLOUR * darkness() * 0.6 * glitter(toLantern, toEye, slope, 0.1);
  colour.rgb += 0.12 * lanternLight(normal, position);

  float foam = min(foamEdge(depth, wavelets, gust) + disturbed.z, 0.9);
  colour = over(colour, FOAM * (0.18 + daylight()), foam);

  float mist = 1.0 - mistShare(range * (1.0 + 0.5 * gust), 0.0);
  colour = over(colour, airColour(-toEye, 1.0 - mist), mist * colour.a);
  colour *= smoothstep(-0.005, 0.015, depth);
}
