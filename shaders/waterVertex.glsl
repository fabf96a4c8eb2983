// Carries the water's mesh on the four Gerstner waves.
#include<waves>

// The float's x and z.
uniform vec2 lure;

// The lens reaches this many of the mesh's spacings from the float, and shrinks those at its centre to this share.
const float LENS_REACH = 4.0;
const float LENS_SCALE = 0.25;

// `grid` is x, the spacing of the mesh there, and z. `bed` is the ground's height, and its slope along x and z.
// `place` is the x and z of the water at rest, and the ground's height under it.
void gerstner(vec3 grid, vec3 bed, out vec3 moved, out vec3 place, out vec4 projected) {
  // A lens draws the vertices in toward the float, so that the mesh is truest where a few centimetres show a bite.
  vec2 focus = lure - waveOffset(lure).xz;
  vec2 fromFocus = grid.xz - focus;
  float reach = min(length(fromFocus) / max(LENS_REACH * grid.y, 1e-3), 1.0);
  float scale = mix(LENS_SCALE, 1.0, reach * reach * (3.0 - 2.0 * reach));
  vec2 rest = focus + scale * fromFocus;

  // Radians of each wave from one vertex to the next. A wave that the mesh is too coarse for is left to the normals.
  vec4 stride = WAVE_NUMBER * grid.y * scale;
  moved = vec3(rest.x, 0.0, rest.y) + waveOffset(rest, WAVE_AMPLITUDE * (1.0 - smoothstep(2.2, 3.4, stride)));
  // A chord lies up to A·stride²/8 above a trough. The mesh is sunk by half of that, to spare what floats on it.
  moved.y -= 0.5 * dot(WAVE_AMPLITUDE, min(stride * stride / 8.0, 1.0));
  place = vec3(rest, bed.x + dot(bed.yz, moved.xz - grid.xz));
  projected = viewProjection * vec4(moved, 1.0);
}
