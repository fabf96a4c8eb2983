// A panel's picture, unlit and clear of the fog, so that it reads at any hour. Its alpha is premultiplied.
varying vec2 vUv;

#ifdef VERTEX
attribute vec3 position;
attribute vec2 uv;
uniform mat4 world;
#include<frame>

void main() {
  vUv = uv;
  gl_Position = viewProjection * world * vec4(position, 1.0);
}
#endif

#ifdef FRAGMENT
uniform sampler2D picture;

// Leaning toward the finer mipmap keeps text sharp in a headset.
const float MIPMAP_BIAS = -0.6;

void main() {
  gl_FragColor = texture2D(picture, vUv, MIPMAP_BIAS);
}
#endif
