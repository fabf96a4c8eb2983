varying vec3 vPosition;
varying vec3 vNormal;
varying float vHeight;

#include<lighting>

#ifdef VERTEX
attribute vec3 position;
attribute vec3 normal;
// Alpha runs from 0 at a cloud's base to 1 at its top.
attribute vec4 color;
uniform mat4 viewProjection;

void main() {
  vPosition = position + 3.0 * color.a * sin(swayPhase() + position.zxy * 0.02);
  vNormal = normal;
  vHeight = color.a;
  gl_Position = viewProjection * vec4(vPosition, 1.0);
}
#endif

#ifdef FRAGMENT
void main() {
  vec3 normal = normalize(vNormal);
  vec3 ray = normalize(vPosition - eyePosition());
  float clear = mix(0.45, 0.95, smoothstep(0.05, 0.3, ray.y));
  if (isCapturing()) {
    gl_FragColor = vec4(vec3(1.0), 1.0) * 0.2 * clear;
    return;
  }
  vec3 sky = skyColour(ray);
  // Cloud passes light on, so it wraps far round, and a cloud in front of the sun glows all through.
  float through = pow(0.5 + 0.5 * dot(ray, lightDirection()), 10.0);
  float lit = smoothstep(-0.7, 0.7, dot(normal, lightDirection()) + 0.7 * (vHeight - 0.3) + 0.3 * through);
  vec3 shaded = blendSky(mix(midSkyColour(), hazeColour(), 0.5), horizonColour(), 0.22 - 0.15 * normal.y);
  vec3 bright = mix(horizonColour(), lightColour() * 0.85 + (0.24 + 0.1 * through) * (1.0 - darkness()), 0.75 * lightStrength());
  vec3 colour = blendSky(shaded, bright, lit);
  gl_FragColor = vec4(mix(sky, colour, clear * exp(-60.0 * mistDensity())), 1.0);
}
#endif
