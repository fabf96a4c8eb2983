// A veil over the whole of each eye's view. Its corners are given in clip space, so it has no depth and no edge.
#ifdef VERTEX
attribute vec3 position;

void main() { gl_Position = vec4(position, 1.0); }
#endif

#ifdef FRAGMENT
uniform float opacity;

void main() { gl_FragColor = vec4(0.02, 0.03, 0.06, opacity); }
#endif
