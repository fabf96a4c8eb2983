import type { Mapping } from '../place';

export const MAP: Mapping = {
  shapes: [
    ['#D9A58F', 'M372 512q34-16 62 0l8 26-8 22-22 8-10-8 12-10-4-10-26 6zM392 566l4-8 5 8z'],
    ['#D9A58F', 'M70 514h7l-9 30 22 6-2 6-28-8z'],
    ['#FFFAF5', 'M412 560l2-22h6l2 22z'],
    ['#E2402F', 'M412.6 553l.6-7h7.6l.6 7zM413 539l4-6 4 6z'],
  ],
  name: [166, 566],
  spots: { harbour: [80, 536, 76, 600], beach: [250, 531, 240, 600], headland: [384, 540, 404, 600] },
};
