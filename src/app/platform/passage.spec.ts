import { sectionsOf } from './passage';

describe('a long text, read aloud', () => {
  it('is cut at each heading, and pauses after a line with no full stop', () => {
    const passage = document.createElement('div');
    passage.innerHTML =
      '<h3>Sonar</h3><p>Streak: 2 days</p><p>No games yet.</p>' +
      '<details><summary>Sounds</summary><button>Hit</button><button>Miss</button></details>';
    expect(sectionsOf(passage)).toEqual([
      'Sonar. Streak: 2 days. No games yet.',
      'Sounds. Hit. Miss.',
    ]);
  });
});
