import { piece, PieceShape } from './pieces';

const SHAPES: PieceShape[] = [
  'single',
  'top',
  'bottom',
  'left',
  'right',
  'across',
  'down',
  'middle',
  'unknown',
];

describe('a piece of a ship', () => {
  it('shows its shape, a given and a broken rule with no help from color', () => {
    const outlines = SHAPES.flatMap((shape) =>
      [{}, { given: true }, { broken: true }, { given: true, broken: true }].map((kind) => {
        const { mark, drawing } = piece(shape, kind);
        return [mark, ...drawing.map(({ path }) => path)].join();
      }),
    );
    expect(new Set(outlines).size).toBe(SHAPES.length * 4);
  });
});
