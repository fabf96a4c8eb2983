/** Colours, as 0xRRGGBB. Hat and waistcoat are what tell one angler from another across the water. */
export interface Colouring {
  hat: number;
  hatBand: number;
  waistcoat: number;
  scarf: number;
  skin: number;
  hair: number;
}

/** One for each of eight anglers. A player who is alone wears the first. */
// prettier-ignore
export const COLOURINGS: readonly Colouring[] = [
  { hat: 0xe9b949, hatBand: 0x2c5a4c, waistcoat: 0xc4552d, scarf: 0xfff0d2, skin: 0xf2ae78, hair: 0x5a3620 },
  { hat: 0xd8402f, hatBand: 0xfff0d2, waistcoat: 0xe9d6a8, scarf: 0xd8402f, skin: 0xb8703f, hair: 0x251a1c },
  { hat: 0x2fa89a, hatBand: 0xfff0d2, waistcoat: 0xe9b949, scarf: 0x2fa89a, skin: 0xffc59a, hair: 0xb5552a },
  { hat: 0xfff0d2, hatBand: 0xd8402f, waistcoat: 0x4f8f45, scarf: 0xfff0d2, skin: 0xdc955a, hair: 0x2d2024 },
  { hat: 0x8a55b5, hatBand: 0xe9b949, waistcoat: 0xf08a3c, scarf: 0x8a55b5, skin: 0x9c5c36, hair: 0x1f171a },
  { hat: 0xf07f2a, hatBand: 0x27405f, waistcoat: 0x2fa89a, scarf: 0xfff0d2, skin: 0xfdbd88, hair: 0xd9b060 },
  { hat: 0x7daf45, hatBand: 0x6b4226, waistcoat: 0x8a55b5, scarf: 0xe9b949, skin: 0xcc8448, hair: 0xe8dfd2 },
  { hat: 0xf08fa8, hatBand: 0xfff0d2, waistcoat: 0xd8402f, scarf: 0xf08fa8, skin: 0xeeaa70, hair: 0x3a2620 },
];
