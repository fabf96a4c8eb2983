// What every shader is told of the eye that is being drawn and of the moment. src/view/frameBlock.ts fills it.
#ifndef FRAME_INCLUDED
#define FRAME_INCLUDED
layout(std140) uniform Frame {
  mat4 viewProjection;
  // Its position; and 1 while it is the water's mirror.
  vec4 viewpoint;
  // Laid out by src/view/atmosphere.ts, and read through the names in lighting.glsl and waves.glsl.
  vec4 atmosphere[14];
  vec4 waves[6];
};
#endif
