// The light, air and wind that every material shares, in either stage. Colours are display values, as written in hex.
#ifndef LIGHTING_INCLUDED
#define LIGHTING_INCLUDED
#include<waves>

// Of the eye that is being drawn.
vec3 eyePosition() { return viewpoint.xyz; }
vec3 moonDirection() { return atmosphere[0].xyz; }
// From 0 by day to 1 at night: when windows are lit and fireflies are out.
float darkness() { return atmosphere[0].w; }
// Metres a second, along x and z.
vec2 windVelocity() { return atmosphere[1].xy; }
// Runs through 2π every 4π seconds. Only whole multiples of it are free of jumps.
float swayPhase() { return atmosphere[1].z; }
float rainfall() { return atmosphere[1].w; }
// Toward the sun, or the moon at night.
vec3 lightDirection() { return atmosphere[2].xyz; }
// How much of that light comes through: 0 in twilight and under rain clouds.
float lightStrength() { return atmosphere[2].w; }
vec3 sunDirection() { return atmosphere[3].xyz; }
// Per metre, at the water's level.
float mistDensity() { return atmosphere[3].w; }
vec3 lanternPosition() { return atmosphere[4].xyz; }
// The angle that one pixel covers, in radians.
float pixelAngle() { return atmosphere[4].w; }
// True while the shore is being captured for the water's mirror, which lights it afresh by the hour.
bool isCapturing() { return viewpoint.w > 0.5; }
vec3 lightColour() { return atmosphere[5].rgb; }
// 1 in a photograph, and otherwise 0.
float flash() { return atmosphere[5].w; }
vec3 shadowColour() { return atmosphere[6].rgb; }
// How much a metre of this water hides: 1 in the lake.
float murk() { return atmosphere[6].w; }
vec3 zenithColour() { return atmosphere[7].rgb; }
vec3 midSkyColour() { return atmosphere[8].rgb; }
vec3 horizonColour() { return atmosphere[9].rgb; }
vec3 glowColour() { return atmosphere[10].rgb; }
vec3 hazeColour() { return atmosphere[11].rgb; }
vec3 shallowColour() { return atmosphere[12].rgb; }
// The share of the sky that is not closed by cloud or mist.
float openSky() { return atmosphere[12].w; }
vec3 deepColour() { return atmosphere[13].rgb; }
// False when frames run late: finery may then be left out.
bool hasTimeForFinery() { return atmosphere[13].w > 0.5; }

// Radians.
const float TURN = 6.2831853;
// m/s²
const float GRAVITY = 9.81;
const vec3 LANTERN_COLOUR = vec3(1.0, 0.62, 0.24);
// Metres at which clear air has taken half of a colour.
const float HALF_HAZE_DISTANCE = 260.0;

// The metres that one pixel covers at a place. Derivatives would tell this too, but they jump between the tiles of a
// foveated picture, and show as blocks that turn with the head.
float pixelWidth(vec3 position) { return pixelAngle() * distance(position, eyePosition()); }

// From 0 opposite the sun to 1 straight at it.
float sunward(vec3 direction) { return 0.5 + 0.5 * dot(direction, sunDirection()); }

// The same hue and brightness, more saturated.
vec3 richer(vec3 colour) { return colour * colour / max(colour.r, max(colour.g, colour.b + 1e-3)); }

// A straight blend of warm and cool goes through grey. This one bows out toward rose, the more the warmer the sky is.
vec3 blendSky(vec3 from, vec3 to, float t) {
  float warmth = clamp(glowColour().r - glowColour().b, 0.0, 0.4) * abs(from.r - from.b - to.r + to.b);
  return mix(from, to, t) + t * (1.0 - t) * warmth * vec3(1.15, 0.0, -0.05);
}

// The open sky in a direction, without sun, moon or clouds.
vec3 skyColour(vec3 direction) {
  float height = max(direction.y, 0.0);
  float toSun = sunward(direction);
  toSun *= toSun;
  vec3 colour = blendSky(horizonColour(), midSkyColour(), smoothstep(0.0, 0.24 + 0.16 * toSun, height));
  colour = mix(colour, zenithColour(), smoothstep(0.08 + 0.14 * toSun, 0.58 + 0.24 * toSun, height));
  toSun *= toSun;
  return blendSky(colour, glowColour(), toSun * toSun * (1.0 - smoothstep(0.0, 0.5, height)));
}

// The light that falls on level ground in the open.
vec3 daylight() { return mix(shadowColour() * 1.1, lightColour(), 0.6 * lightStrength()); }

vec3 lanternLight(vec3 normal, vec3 position) {
  vec3 toLantern = lanternPosition() - position;
  float squared = dot(toLantern, toLantern);
  float facing = 0.55 + 0.45 * dot(normal, toLantern) * inversesqrt(squared + 0.01);
  return isCapturing() ? vec3(0.0) : 1.7 * LANTERN_COLOUR * darkness() * (facing / (1.0 + 0.9 * squared));
}

// Bright threads where two warped ripples cross zero together, from 0 to 1.
float caustics(vec3 position) {
  vec2 place = position.xz + 0.4 * position.y;
  vec2 warped = place * 5.3 + 0.9 * sin(place.yx * vec2(4.1, 3.3) + vec2(2.0, -3.0) * swayPhase());
  warped += 0.7 * sin(warped.yx * vec2(0.83, 1.31) - place * 1.7 + vec2(3.0, 2.0) * swayPhase());
  float thread = 1.0 - abs(0.5 * (sin(warped.x) + sin(warped.y)));
  thread *= thread;
  return thread * thread * thread;
}

// The share of full sun that a surface takes, and what the brightest thread of a caustic adds to that.
float sunOn(vec3 normal) { return lightStrength() * smoothstep(-0.25, 0.58, dot(normal, lightDirection())); }

float causticOn(vec3 normal, vec3 position) {
  float near = smoothstep(0.0, 0.25, -position.y) * (1.0 - smoothstep(6.0, 18.0, distance(position, eyePosition())));
  return hasTimeForFinery() ? (0.75 - 0.5 * darkness()) * lightStrength() * near * max(normal.y, 0.0) : 0.0;
}

// A matt surface at this height, under the sky and that share of the sun. Shadow is a colour of its own, and even black
// takes a little of it. The result is linear in `sun`, so a pixel may blend two that were worked out at the vertices.
vec3 daylit(vec3 albedo, vec3 normal, float height, float sun) {
  if (isCapturing()) return albedo * (0.85 + 0.15 * normal.y);
  // A low sun warms the half of the sky that it stands in, and so whatever faces up or toward it.
  vec3 skylight = mix(shadowColour(), glowColour(), 0.07 + 0.07 * dot(normal, sunDirection()));
  skylight *= 1.0 + 0.18 * normal.y;
  // What the sunlit shore sends back, from the far side and a little across, keeps back-lit facets apart.
  vec2 away = mat2(-0.8, 0.6, -0.6, -0.8) * lightDirection().xz;
  skylight += 0.16 * lightColour() * lightStrength() * max(dot(normal.xz, away), 0.0);
  vec3 light = mix(skylight, lightColour() * 1.3, sun);
  // Water gathers light from the whole sky, which evens out the hour's tint.
  light = mix(light, vec3(1.15 * light.g), 0.7 * (1.0 - darkness()) * smoothstep(0.0, 0.4, -height));
  // The eye sees little colour by moonlight.
  vec3 seen = mix(albedo, vec3(dot(albedo, vec3(0.35, 0.5, 0.15))), 0.5 * darkness());
  return seen * light + 0.07 * shadowColour() * (1.0 - sun) * (1.0 - albedo);
}

// A matt surface under sun, sky and lantern.
vec3 shade(vec3 albedo, vec3 normal, vec3 position) {
  return daylit(albedo, normal, position.y, sunOn(normal)) + albedo * lanternLight(normal, position);
}

// The sky that a polished surface mirrors. It changes slowly enough to be found at the vertices.
vec3 mirroredSky(vec3 normal, vec3 position) { return skyColour(reflect(normalize(position - eyePosition()), normal)); }

// What a polished surface adds to shade(): the sun's highlight and a sheen of that sky. Gloss runs from 0 to 1.
vec3 shine(vec3 normal, vec3 toEye, vec3 sky, float gloss) {
  vec3 halfway = lightDirection() + toEye;
  float highlight = pow(max(dot(normal, halfway), 0.0) * inversesqrt(dot(halfway, halfway)), 8.0 + 90.0 * gloss);
  float grazing = 1.0 - min(abs(dot(normal, toEye)), 1.0);
  float sheen = smoothstep(-0.5, 0.2, reflect(-toEye, normal).y) * (0.07 + 0.35 * grazing * grazing * grazing);
  return lightColour() * lightStrength() * (gloss * highlight) + sky * (gloss * sheen);
}

// The light that water scatters back, which has little of the hour's tint.
vec3 waterLight() { return 1.36 * mix(daylight(), daylight().ggg, 0.75 - 0.5 * darkness()); }

// The water's own colour, over this many metres of it. Beyond 0.7 m, what is left of `shallow` halves every 0.92 m.
vec3 waterColour(float depth, vec3 shallow, vec3 deep) {
  vec3 light = waterLight();
  return mix(deep * light, shallow * light, min(exp2(0.757 - 1.082 * depth), 1.0));
}

// Metres under the moving surface, and negative above it. Only near the surface are the waves worth working out.
float depthAt(vec3 position) {
  float nearness = 1.0 - smoothstep(0.0, 0.4, abs(position.y) - waveReach());
  return nearness > 0.0 ? nearness * waveHeight(position.xz) - position.y : -position.y;
}

// Where to light something that floats, so that no wave tints it as if it were under water.
vec3 overCrests(vec3 position) { return vec3(position.x, max(position.y, waveReach() + 0.4), position.z); }

// The metres of the lake's water that would hide as much as lies between a place and the eye, for each metre of its depth.
float slantAt(vec3 position) {
  float dip = normalize(position - eyePosition()).y;
  // Snell: cos² of the ray under water is 1 − sin²/1.33².
  return murk() * inversesqrt(0.435 + 0.565 * dip * dip);
}

// Beer–Lambert along the refracted ray: red goes first, and the water's own colour takes its place.
vec3 throughWater(vec3 colour, float depth, float slant) {
  const vec3 HALVINGS_PER_METRE = vec3(1.3, 0.65, 0.81);
  if (depth < 0.0) return colour;
  // The first metre is made clearer than it is, so that sand and fish keep their colours.
  float path = depth * slant * min(0.5 + 0.28 * depth, 1.0);
  // The surface itself takes a little, which marks the waterline on whatever stands in it.
  float skin = min(17.0 * depth, 0.17);
  return mix(waterColour(depth, shallowColour(), deepColour()), colour, exp2(-skin - path * HALVINGS_PER_METRE));
}

// The share of a colour that clear air lets through. It thins with height, so that peaks stand out of it.
float clearShare(float range, float height) {
  float reach = range / (HALF_HAZE_DISTANCE * (1.0 + max(height, 0.0) / 160.0));
  return 1.0 / (1.0 + reach * sqrt(sqrt(reach)));
}

// The same for mist and rain, which lie low.
float mistShare(float range, float height) { return exp(-mistDensity() * range / (1.0 + max(height, 0.0) / 14.0)); }

// The colour of a short way through the air.
vec3 nearHaze(vec3 ray) {
  float toSun = sunward(ray);
  toSun *= toSun;
  toSun *= toSun;
  return blendSky(hazeColour(), richer(horizonColour()), 0.7 * toSun * toSun * lightStrength());
}

// What the air puts in the place of what it takes: haze over a short way, and the sky's own colour over a long one.
vec3 airColour(vec3 sky, vec3 haze, float share) { return mix(sky, haze, smoothstep(-0.04, 0.36, share)); }

// The air between a place and the eye: the light that it adds, and the share that it lets through.
// The water's mirror takes neither light nor mist, since it adds both afresh by the hour.
vec4 airBefore(vec3 position) {
  float range = distance(position, eyePosition());
  if (isCapturing()) return vec4(0.0, 0.0, 0.0, clearShare(range, position.y));
  vec3 ray = (position - eyePosition()) / range;
  float share = clearShare(range, position.y) * mistShare(range, position.y);
  return vec4(airColour(skyColour(ray), nearHaze(ray), share) * (1.0 - share), share);
}

// What is left of a colour after the water and the air between it and the eye. This is for the vertex stage: what is
// lit pixel by pixel ends with veil.glsl.
vec3 throughAtmosphere(vec3 colour, vec3 position) {
  float depth = isCapturing() ? -1.0 : depthAt(position);
  vec4 air = airBefore(position);
  return throughWater(colour, depth, slantAt(position)) * air.a + air.rgb;
}

// The alpha of what the water mirrors: the mirror keeps the air's share in it.
float sceneryAlpha(float share) { return isCapturing() ? share : 1.0; }
#endif
