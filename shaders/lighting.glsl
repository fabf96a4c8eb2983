// The light, fog and wind that every material shares. Colours are display values, as they are written in hex.
uniform vec4 atmosphere[2];

vec3 eyePosition() { return atmosphere[0].xyz; }
// Metres a second, along x and z.
vec2 windVelocity() { return atmosphere[1].xy; }
// Runs through 2π every 4π seconds. Only whole multiples of it are free of jumps.
float swayPhase() { return atmosphere[1].z; }
// Toward the sun, or the moon at night.
vec3 lightDirection() { return vec3(-0.749, 0.208, -0.629); }

// A matt surface under sun and sky.
vec3 shade(vec3 albedo, vec3 normal, vec3 position) {
  float sun = max(dot(normal, lightDirection()), 0.0);
  return albedo * (vec3(0.62, 0.6, 0.75) + 0.15 * normal.y + vec3(0.7, 0.55, 0.3) * sun);
}

// What a polished surface adds to shade(): the sun's highlight and a sheen of sky. Gloss runs from 0 to 1.
vec3 shine(vec3 normal, vec3 position, float gloss) {
  vec3 halfway = normalize(lightDirection() + normalize(eyePosition() - position));
  return vec3(1.0, 0.89, 0.69) * gloss * pow(max(dot(normal, halfway), 0.0), 8.0 + 90.0 * gloss);
}

// What is left of a colour after the water and the air between it and the eye. Every material ends with this.
vec3 throughAtmosphere(vec3 colour, vec3 position) {
  colour = mix(colour, vec3(0.09, 0.3, 0.38), 1.0 - exp(min(position.y, 0.0) * 0.6));
  return mix(colour, vec3(1.0, 0.85, 0.69), 1.0 - exp(-distance(position, eyePosition()) / 290.0));
}
