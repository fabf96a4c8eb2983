import type { Mapping } from '../place';

export const MAP: Mapping = {
  shapes: [
    ['#D9A58F', 'M372 508q34-14 52 4l-6 22-24 12-14-8 8-12z'],
    ['#D9A58F', 'M84 516h7l-5 24 20 6-2 6-26-8z'],
  ],
  name: [250, 554],
  spots: { harbour: [90, 534, 70, 490], beach: [220, 530, 200, 490], headland: [386, 530, 400, 490] },
};
