import { expect, test } from 'vitest';
import { shaderCost } from './shaderCost';

const HEADER = `#version 300 es
precision highp float;
#define TWICE 2
layout(std140) uniform Frame { mat4 turn; vec4 rows[3]; };
uniform sampler2D picture;
uniform int count;
in vec4 v;
out vec4 colour;
float halved(float x) { return 0.5 * x; }
vec2 halved(vec2 x) { return 0.5 * x; }
void split(vec2 both, out float low) { low = min(both.x, both.y); }
`;

test.each([
  ['a vector counts for each component', 'colour = v * rows[0];', [4, 0, 0]],
  ['a multiply and its add are one', 'colour = v * rows[0] + rows[1];', [4, 0, 0]],
  ['a product that is used twice is not fused', 'float p = v.x * v.y; colour = vec4(p, p + v.z, 0.0, 0.0);', [2, 0, 0]],
  ['uniforms alone are free', 'colour = sin(turn * rows[0]) / rows[2].x;', [0, 0, 0]],
  [
    'nothing is counted twice or unused',
    'vec4 idle = exp(v); colour = vec4(v.x * v.y, v.y * v.x, -v.z, abs(v.w));',
    [1, 0, 0],
  ],
  ['a matrix takes a dot product a row', 'colour = turn * v;', [16, 0, 0]],
  ['transposing is free', 'colour = vec4(transpose(mat3x4(rows[0], rows[1], rows[2])) * v, 1.0);', [12, 0, 0]],
  ['normalize is a dot, a root and a scale', 'colour = vec4(normalize(v.xyz), 1.0);', [6, 1, 0]],
  [
    'a division takes a reciprocal, and a power two specials',
    'colour = vec4(v.x / v.y, pow(v.z, 7.0), 0.0, 0.0);',
    [2, 3, 0],
  ],
  ['a texture is read once for all its channels', 'colour = texture(picture, v.xy + v.zw);', [2, 0, 1]],
  ['both sides of a branch count', 'if (v.x > 0.0) colour = sin(v); else colour = fract(v);', [5, 4, 0]],
  [
    'a fixed loop counts in full',
    'colour = v; for (int i = 0; i < TWICE; i++) colour = max(colour, rows[i]);',
    [8, 0, 0],
  ],
  [
    'any other counts once, with its counter',
    'colour = v; for (int i = 0; i < count; i++) colour.x = cos(colour.x);',
    [2, 1, 0],
  ],
  [
    'functions are inlined, by their overloads',
    'float low; split(halved(v.xy), low); colour = vec4(halved(low));',
    [4, 0, 0],
  ],
])('%s', (_, body, expected) => {
  expect(Object.values(shaderCost(`${HEADER}void main() { ${body} }`))).toEqual(expected);
});

test('a vertex shader is counted by its position and its outputs', () => {
  const body = 'gl_Position = vec4(mat4x3(turn) * v, 1.0); colour = sin(v);';
  expect(shaderCost(`${HEADER}void main() { ${body} }`)).toEqual({ plain: 12, special: 4, reads: 0 });
});

test('what it cannot count is an error, and never free', () => {
  expect(() => shaderCost(`${HEADER}void main() { colour = inverse(turn) * v; }`)).toThrow('inverse() is not known');
});
