// Every fish in one draw. An instance fetches its species' model from a texture, and bends it as it swims.
#include<veil>

// As numbered in src/view/fish/model/corner.ts.
const float MOUTH = 1.0;
const float EYE = 2.0;
const float GILL = 3.0;
const float WING = 4.0;
// This and all that follow it are fins.
const float FRINGE = 5.0;
const float PECTORAL = 7.0;

varying vec3 vPosition;
varying vec3 vNormal;
varying vec3 vAft;
varying vec3 vSky;
varying vec3 vLantern;
// The share of the sun that a caustic adds. A fish's corners are close enough together to follow its threads.
varying float vCaustic;
varying vec2 vTexture;
varying float vPart;
varying float vGloss;
varying float vPresence;
// From 0 at the lips to 1 down the throat.
varying float vThroat;

#ifdef VERTEX
// Its x is the number of the corner.
attribute vec3 position;
uniform highp sampler2D models;
// For each fish: mouth and length; rotation; tail phase, effort, curl and species; presence, and how it lies in the hands.
uniform vec4 poses[4 * MOST_FISH];

// The spine's constants come from src/sim/angler/landing/spine.ts, which works out the same curve for the hands.

// Radians of a ripple along one body length, and the share of its full height that it has at rest.
const float RIPPLE_WAVE = 19.0;
const float IDLE_RIPPLE = 0.2;

vec3 rotate(vec4 q, vec3 v) { return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }

// How far the spine points to the left of straight aft, a share s of the way to the tail. The skull is stiff, and a
// wave runs back from it, growing as it goes.
float spineAngle(float s, vec4 swim) {
  float supple = max(s - SKULL, 0.0) / (1.0 - SKULL);
  float swing = mix(IDLE_SWING, FULL_SWING, swim.y) * (0.1 + 0.9 * supple * supple);
  return swing * sin(BODY_WAVE * s - swim.x) + FULL_CURL * swim.z * supple;
}

// Summed from the angle by the midpoint rule, so that the mouth stays on the hook and the body keeps its length.
vec2 spinePoint(float s, vec4 swim) {
  float stride = s / SPINE_STEPS;
  vec2 point = vec2(0.0);
  for (int i = 0; i < int(SPINE_STEPS); i++) {
    float angle = spineAngle((float(i) + 0.5) * stride, swim);
    point += stride * vec2(-sin(angle), cos(angle));
  }
  return point;
}

// How far the body hangs below the hands that bear it, at lie.x and lie.y, and how steeply it falls toward the tail.
vec2 droop(float s, vec3 lie) {
  float span = lie.y - lie.x;
  float between = TURN * clamp((s - lie.x) / span, 0.0, 1.0);
  float head = max(lie.x - s, 0.0);
  float tail = max(s - lie.y, 0.0);
  vec2 belly = BELLY_DROOP * vec2(0.5 * span * (1.0 - cos(between)), 0.5 * TURN * sin(between));
  return lie.z * (belly + HEAD_DROOP * head * vec2(head, -2.0) + tail * vec2(tail, 2.0));
}

// How far the jaw drops, in radians, and the gill covers lift, from 0 to 1. They work in turn: gently in the water, and
// in great gulps in the air.
vec2 breath(vec4 place) {
  vec2 stroke = 0.5 + 0.5 * sin(8.0 * swayPhase() + 90.0 * place.w - vec2(0.0, 1.3));
  return mix(vec2(0.08, 0.25) * stroke, vec2(0.1, 0.15) + vec2(0.3, 0.85) * stroke, smoothstep(-0.1, 0.1, place.y));
}

void main() {
  vec4 place = poses[4 * gl_InstanceID];
  vec4 rotation = poses[4 * gl_InstanceID + 1];
  vec4 swim = poses[4 * gl_InstanceID + 2];
  vec4 presenceAndLie = poses[4 * gl_InstanceID + 3];
  ivec2 texel = ivec2(position.x, 3.0 * swim.w);
  vec4 pointAndJaw = texelFetch(models, texel, 0);
  vec4 normalAndScull = texelFetch(models, texel + ivec2(0, 1), 0);
  vec4 textureAndPart = texelFetch(models, texel + ivec2(0, 2), 0);

  // The model's axes are aft, up and left.
  vec3 point = pointAndJaw.xyz;
  vec2 opening = breath(place);
  point.xy -= pointAndJaw.w * opening.x * vec2(0.25, 1.0);
  vec3 normal = normalAndScull.xyz;
  float swing = normalAndScull.w;
  if (textureAndPart.z == GILL) {
    // A gill cover swings out and forward.
    point.xz += opening.y * vec2(-abs(swing), swing);
  } else if (textureAndPart.z == WING || textureAndPart.z == FRINGE) {
    // A ripple runs aft along a skate's wings and a flatfish's fringe, and tilts them as it goes.
    float phase = RIPPLE_WAVE * point.x - swim.x;
    float height = swing * min(IDLE_RIPPLE + 1.6 * swim.y, 1.0);
    point.z += height * sin(phase);
    normal = normalize(normal - vec3(normal.z * RIPPLE_WAVE * height * cos(phase), 0.0, 0.0));
  } else {
    // Paired fins scull while it hovers, and fold as it speeds up.
    point.z += swing * mix(0.35 * sin(swim.x + 1.0), -0.6, swim.y);
  }

  float angle = spineAngle(point.x, swim);
  vec2 hang = droop(point.x, presenceAndLie.yzw);
  vec2 dip = normalize(vec2(1.0, hang.y));
  vec3 aft = vec3(-sin(angle), 0.0, cos(angle));
  mat3 toBody = mat3(dip.x * aft - vec3(0.0, dip.y, 0.0), dip.y * aft + vec3(0.0, dip.x, 0.0), vec3(-aft.z, 0.0, aft.x));
  vec2 spine = spinePoint(point.x, swim);
  vec3 bent = vec3(spine.x, -hang.x, spine.y) + toBody * vec3(0.0, point.yz);

  vPosition = place.xyz + place.w * rotate(rotation, bent);
  vNormal = rotate(rotation, toBody * normal);
  vAft = rotate(rotation, toBody[0]);
  vTexture = textureAndPart.xy;
  vPart = textureAndPart.z;
  vGloss = textureAndPart.w;
  vPresence = presenceAndLie.x;
  vThroat = vPart == MOUTH ? min(point.x / 0.1, 1.0) : 0.0;
  vSky = mirroredSky(vNormal, vPosition);
  vLantern = lanternLight(faceforward(vNormal, vPosition - eyePosition(), vNormal), vPosition);
  vCaustic = causticOn(vNormal, vPosition) * caustics(vPosition);
  findVeil(vPosition);
  gl_Position = viewProjection * vec4(vPosition, 1.0);
}
#endif

#ifdef FRAGMENT
uniform sampler2D atlas;

// How far the painted edges of scales, bones and rays tilt the wet surface.
const float RELIEF = 2.4;

bool isPart(float part) { return abs(vPart - part) < 0.5; }

vec3 flankLight(vec3 normal, vec3 toEye) {
  float facing = max(dot(normal, toEye), 0.0);
  vec3 light = mix(vec3(1.0), 1.3 * daylight(), 0.4) + 0.3 * darkness() * LANTERN_COLOUR;
  return light * (0.42 + 0.62 * facing * facing + 0.2 * normal.y);
}

// The bright band of sky that lies along anything wet and round, in a softer glow.
vec3 wetStreak(vec3 normal, vec3 toEye) {
  vec3 above = vec3(0.0, 1.0, 0.0) - toEye * toEye.y;
  float aligned = max(dot(normal, normalize(toEye + 0.62 * above / max(length(above), 0.2))), 0.0);
  return (0.5 * pow(aligned, 220.0) + 0.14 * pow(aligned, 18.0)) * (0.45 + 0.7 * daylight());
}

void main() {
  vec4 paint = texture2D(atlas, vTexture);
  vec4 paintAft = texture2D(atlas, vTexture + vec2(1.5 / float(textureSize(atlas, 0).x), 0.0));
  vec3 albedo = paint.rgb / max(paint.a, 0.01) * (1.0 - 0.75 * vThroat);
  bool isFin = vPart > FRINGE - 0.5;
  // The flank shows through a pectoral fin: three samples in four is a share that needs no dithering.
  float coverage = vPresence * (isFin ? min(1.3 * paint.a, isPart(PECTORAL) ? 0.75 : 1.0) : 1.0);
  if (coverage < 0.1) discard;

  vec3 toEye = normalize(eyePosition() - vPosition);
  vec3 normal = normalize(vNormal);
  if (isFin) normal = faceforward(normal, -toEye, normal);
  vec3 rippled = isPart(EYE) ? normal : normalize(normal + RELIEF * (paint.g - paintAft.g) * vAft);
  float inAir = smoothstep(-0.15, 0.05, vPosition.y);

  // Light comes through a fin as well as off it.
  float sun = max(sunOn(normal), isFin ? 0.75 * sunOn(-normal) : 0.0);
  vec3 colour = daylit(albedo, normal, vPosition.y, sun + vCaustic) + albedo * vLantern;
  // A flank mirrors the open sky, so a fish shows its colours with the sun behind it, and out of the water at night.
  colour = mix(colour, max(colour, albedo * flankLight(normal, toEye)), mix(0.5 * (1.0 - darkness()), 1.0, inAir));
  colour += mix(0.25, 0.8, inAir) * shine(rippled, toEye, vSky, vGloss) + inAir * vGloss * wetStreak(rippled, toEye);
  gl_FragColor = vec4(veiled(colour), coverage);
}
#endif
