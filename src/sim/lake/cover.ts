export type CoverKind = 'lilies' | 'reeds' | 'timber' | 'rocks' | 'posts';

/** A round patch of the lake in which fish shelter. */
export interface Cover {
  kind: CoverKind;
  x: number;
  z: number;
  radius: number;
}

export const COVER: readonly Cover[] = [
  { kind: 'posts', x: 0, z: 2, radius: 3 },
  { kind: 'lilies', x: -9, z: -8, radius: 3 },
  { kind: 'timber', x: 16, z: -16, radius: 4 },
];
