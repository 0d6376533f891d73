// The ESLint rules that keep the folders of src/app in order. See docs/architecture.md.
import { dirname, relative, resolve, sep } from 'node:path';

/** From the ground up. A folder imports only from itself and from those before it. */
const FLOORS = [
  'board',
  'core',
  'platform',
  'preferences',
  'engine',
  'commands',
  'table',
  'features',
  'games',
  'languages',
  'shell',
];
/** On these floors each folder stands alone. */
const FLATS = ['features', 'games', 'languages'];

const PURE_FILES = [
  'core/*.ts',
  '**/{words,narration}.ts',
  'languages/**/*.ts',
  'games/*/versus/{battle,game,layouts,link,placing,reports,sightings,view}.ts',
  'board/{board,board-keys,geometry,ink}.ts',
  'commands/{board-reader,board-words}.ts',
  'preferences/{option-set,preferences}.ts',
  'engine/{game,progress,saved-game,destination}.ts',
  'engine/play-log/{play,plays-format}.ts',
  'table/typed/{read-line,phrases}.ts',
  'games/*/{game,rules,deals,chart,fleets,view,link,options}.ts',
  'games/*/{solver,coach,paste}/*.ts',
  'games/battleship/versus/opponent/*.ts',
].map((pattern) => `src/app/${pattern}`);

/** @param {string} path */
const placeOf = (path) => relative(resolve(import.meta.dirname, '../src/app'), path).split(sep);

/**
 * Unlike `no-restricted-imports`, it sees `import()` too.
 * @type {import('eslint').Rule.RuleModule}
 */
const downwardImports = {
  create(context) {
    const [floor, flat, ...inside] = placeOf(context.filename);
    /** @param {{ source?: import('estree').Node | null }} node */
    const check = ({ source }) => {
      if (source?.type !== 'Literal' || !String(source.value).startsWith('.')) return;
      const [toFloor, toFlat, ...toInside] = placeOf(
        resolve(dirname(context.filename), String(source.value)),
      );
      const isUpward = !FLOORS.slice(0, FLOORS.indexOf(floor) + 1).includes(toFloor);
      const isNextDoor =
        toFloor === floor &&
        FLATS.includes(floor) &&
        inside.length > 0 &&
        toInside.length > 0 &&
        toFlat !== flat;
      if (isUpward) context.report({ node: source, message: `${floor} cannot import ${toFloor}.` });
      if (isNextDoor) context.report({ node: source, message: `${flat} cannot import ${toFlat}.` });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

export const house = [
  {
    files: ['src/app/**/*.ts'],
    ignores: ['**/*.{spec,testing}.ts'],
    plugins: { house: { rules: { 'downward-imports': downwardImports } } },
    rules: { 'house/downward-imports': 'error' },
  },
  {
    files: PURE_FILES,
    ignores: ['**/*.{spec,testing}.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['@angular/*', 'rxjs', 'rxjs/*', 'idb', '*.service'],
              allowTypeImports: true,
              message: 'Rules, solvers and words are pure.',
            },
          ],
        },
      ],
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'navigator',
        'localStorage',
        'crypto',
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name=Date][arguments.length=0]',
          message: 'Pass the date in.',
        },
      ],
    },
  },
];
