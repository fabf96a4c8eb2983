import { colour } from '../../../../math/mesh/colour';

/** The coast's own colours, in white light. Full sun brightens them by a third. */
export const GRANITE = colour(0xc4988c);
export const PALE_GRANITE = colour(0xd2b2a4);
export const RED_GRANITE = colour(0xac7a76);
export const BLUE_STONE = colour(0x9890ac);
export const TIDE_LINE = colour(0x6d566a);
export const LICHEN = colour(0xf0ae3c);

export const SAND = colour(0xe0cca8);
export const DAMP_SAND = colour(0xc4a880);
export const WRACK = colour(0x7d7a2e);
export const KELP = colour(0x8a5a2c);
export const SEA_LETTUCE = colour(0x62a846);

export const MARRAM = colour(0x8aa45c);
export const DRY_MARRAM = colour(0xcbbc76);
export const TURF = colour(0x74a04c);
export const SUNNY_TURF = colour(0x9fb456);
export const HEATHER = colour(0xa2649c);
export const GORSE = colour(0xf7c928);
export const GORSE_LEAF = colour(0x467446);
export const THRIFT = colour(0xf78fbc);

export const WHITEWASH = colour(0xfffaf0);
export const SIGNAL_RED = colour(0xe2402f);
export const SLATE = colour(0x565a86);
export const TILE = colour(0xc8603e);
export const TAR = colour(0x4a3c48);
/** Red, ochre, blue, teal and rose. */
export const PAINTS = [0xd04434, 0xf4b63a, 0x3f7fd0, 0x2fa89a, 0xf08f8a].map((hex) => colour(hex));
