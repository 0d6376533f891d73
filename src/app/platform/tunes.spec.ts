import { cursorTune } from './tunes';

describe('the cursor’s tone', () => {
  const size = { rows: 3, columns: 5 };
  const covered = { needsWork: true };

  it('pans with the column, and falls with the row', () => {
    const tunes = [0, 7, 14].map((square) => cursorTune(size, square, covered));
    expect(tunes.map(({ pan }) => pan)).toEqual([-0.8, 0, 0.8]);
    expect(tunes.map(({ notes }) => notes)).toEqual([[880], [440], [220]]);
  });

  it('has a voice for work, for water and for a ship, and sounds twice where it is urgent', () => {
    const water = { needsWork: false, spent: true, flat: true };
    const grounds = [covered, water, { ...water, flat: false }];
    expect(new Set(grounds.map((ground) => cursorTune(size, 0, ground).wave)).size).toBe(3);
    expect(cursorTune(size, 0, { ...covered, urgent: true }).notes).toEqual([880, 880]);
  });
});
