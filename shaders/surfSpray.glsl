// White water that stands up from the sea. Nothing is stepped: a piece's age is the time since a crest passed its place.
varying vec2 vCorner;
varying vec4 vColour;

#ifdef VERTEX
#include<onWater>
#include<hash>
#include<turning>

// x, the kind and z. Kind 0 bursts on a rock, 1 tumbles down a breaker and 2 is a whitecap.
attribute vec3 position;
attribute vec2 uv;
attribute float speck;

// The passing wave: its amplitude, its fullness and the seconds since this angle of its orbit went by. Then its speed.
// Short waves count for less in the angle, or it would run to and fro.
vec4 passing(vec4 site, float angle) {
  vec4 amplitude = WAVE_AMPLITUDE * shoaling(WAVE_NUMBER, site);
  vec4 theta = waveAngles(position.xz) + site.x;
  vec4 weight = amplitude / WAVE_NUMBER;
  vec2 orbit = vec2(dot(weight, cos(theta)), dot(weight, sin(theta))) + 1e-6;
  float wavenumber = (dot(amplitude, vec4(1.0)) + 1e-6) / (dot(weight, vec4(1.0)) + 1e-6);
  float omega = sqrt(GRAVITY * wavenumber);
  float size = length(orbit) * wavenumber;
  float speed = GRAVITY / omega * sqrt(1.0 - sechSquared(vec4(wavenumber), site).x);
  return vec4(min(size, 0.5 * site.w), fullnessOf(size, site), mod(angle - atan(orbit.y, orbit.x), TURN) / omega, speed);
}

// Each of these three gives a piece's place, and sets its half width and half height, and how much of its life has gone.
vec2 size;
float life;

vec3 burst(vec4 site, vec3 chance, vec3 luck) {
  vec4 wave = passing(site, 2.2 - 0.5 * luck.x);
  float force = smoothstep(0.05, 0.95, wave.x) * (0.45 + 0.55 * hashCell(floor(position * 7.0)).x);
  // Far off there are few bursts, and each stands for several.
  float bulk = 1.0 + distance(position.xz, eyePosition().xz) / 170.0;
  // h = v²/2g
  float rise = sqrt(2.0 * GRAVITY * force * bulk * (0.7 + 6.0 * chance.y) + 1e-4);
  float age = wave.z;
  life = age * GRAVITY / (2.2 * rise);
  vec2 sideways = (chance.xz - 0.5) * (0.8 + 0.42 * rise * age * (1.3 - chance.y)) * bulk + windVelocity() * 0.1 * age * age;
  float radius = bulk * mix(0.7, 0.08, sqrt(chance.y)) * (0.5 + luck.y) * sqrt(force) * (0.7 + life) * min(6.0 * life, 1.0);
  // What is rising fast is drawn out.
  size = vec2(0.8, 0.9 + 0.3 * max(rise - GRAVITY * age, 0.0)) * radius;
  return vec3(sideways, 0.6 * wave.x + age * (rise - 0.45 * GRAVITY * age)).xzy + vec3(position.x, 0.0, position.z);
}

vec3 tumble(vec4 site, vec3 chance, vec3 luck) {
  vec4 wave = passing(site, 3.1 - 0.45 * luck.x);
  life = wave.z / (0.7 + 0.5 * chance.y);
  float force = smoothstep(0.8, 1.0, wave.y) * wave.x;
  float arc = 4.0 * life * max(1.0 - life, 0.0);
  vec2 place = position.xz + vec2(2.0 * chance.x - 1.0, wave.w * wave.z);
  size = vec2(1.35, 1.0) * force * mix(0.55, 0.1, chance.z) * sqrt(arc);
  return vec3(place, waveHeight(place) + 0.9 * force * chance.z * chance.z * arc).xzy;
}

vec3 whitecap(vec4 site, vec3 chance) {
  vec4 wave = passing(site, 1.75);
  life = wave.z / (1.0 + chance.y);
  // More of them break as the wind rises, and only on the higher crests.
  float force = smoothstep(0.0, 0.25, smoothstep(3.5, 12.0, length(windVelocity())) * wave.x / (0.3 * waveReach() + 1e-4) - chance.x);
  vec2 place = position.xz + vec2(0.0, 0.85 * wave.w * wave.z);
  float far = smoothstep(15.0, 300.0, distance(place, eyePosition().xz));
  size = vec2(3.6, 0.6) * force * (0.5 + chance.z) * (0.13 + 0.75 * far) * sqrt(4.0 * life * max(1.0 - life, 0.0));
  return vec3(place, waveHeight(place) * (1.0 - far)).xzy;
}

void main() {
  vec4 site = siteAt(position.xz);
  vec3 chance = hashCell(vec3(speck, 1.0, 2.0));
  vec3 luck = hashCell(vec3(3.0, speck, 4.0));
  vec3 centre;
  if (position.y < 0.5) centre = burst(site, chance, luck);
  else if (position.y < 1.5) centre = tumble(site, chance, luck);
  else centre = whitecap(site, chance);

  vec4 sight = sightOf(centre);
  vec3 right = normalize(vec3(sight.z, 0.0, -sight.x));
  // None comes near enough to fill an eye.
  size *= step(life, 1.0) * step(0.0, position.y) * smoothstep(2.0, 6.0, sight.w);
  vec2 corner = turned(uv, TURN * luck.z + life);
  gl_Position = viewProjection * vec4(centre + right * (size.x * corner.x) + cross(sight.xyz, right) * (size.y * corner.y), 1.0);

  vCorner = uv;
  vec3 colour = mix(surfColour(), surfShadow(), (0.3 - 0.3 * corner.y) * (0.2 + luck.y));
  vec4 air = airBefore(mix(eyePosition(), centre, 0.5));
  vColour = vec4((colour + lanternLight(vec3(0.0), centre)) * air.a + air.rgb, min(2.2 - 2.2 * life, 0.95));
}
#endif

#ifdef FRAGMENT
// A shard: a triangle with its corners rounded off.
void main() { gl_FragColor = vec4(vColour.rgb, vColour.a * clamp(5.0 - 5.0 * dot(vCorner, vCorner), 0.0, 1.0)); }
#endif
