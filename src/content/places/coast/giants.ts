import { CHANNEL_CATFISH } from '../../species/channelCatfish';
import { defineGiant, type Giant } from '../giant';
import { nearSpot } from '../spot';
import { COAST_SPOTS } from './spots';

export const GIANTS: readonly Giant[] = COAST_SPOTS.map((spot, i) => {
  const { x, z } = nearSpot(spot, 0, 0, [20, 3, 24][i]);
  return defineGiant({
    id: `${spot.id}-giant`,
    name: `${spot.label}’s giant`,
    species: CHANNEL_CATFISH,
    length: 1.2,
    marks: 'A very large catfish.',
    look: {},
    haunt: { spot: spot.id, x, z, words: 'straight out' },
    hour: 'night',
    taste: 'minnow',
  });
});
