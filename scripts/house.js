// The ESLint rules that keep the folders of src/app in order. See docs/architecture.md.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

/** From the ground up. A folder imports only from itself and from those before it. */
const FLOORS = [
  'board',
  'core',
  'platform',
  'preferences',
  'engine',
  'commands',
  'contracts',
  'address',
  'typed',
  'table',
  'features',
  'sea',
  'games',
  'languages',
  'shell',
];
/** On these floors each folder stands alone. */
const FLATS = ['features', 'games', 'languages'];

/** A game's files are pure unless they are named here, so that no new one can be missed. */
const IMPURE_FILES = [
  'games/**/*.{service,directive}.ts',
  'games/*/{turn-red,battleship,sonar}.ts',
  'games/**/{options-section,color-form,level-list,mini-board,notes-panel,rules-field,puzzle-fields,hidden-fleet,found-fleet}.ts',
  'games/battleship/versus/{battle-aside,battle-slot,computer,hand-over,house-rules-dialog,name-field,placing-panel,shipyard,turns}.ts',
  'games/battleship/versus/by-link/link-screen.ts',
];
const PURE_FILES = [
  '{core,games,languages}/**/*.ts',
  '**/*words.ts',
  'features/board-text/board-in-text.ts',
  'sea/{pieces,ships,water}.ts',
  'board/{board,board-keys,clues,extent,geometry,ink,rows}.ts',
  'platform/{voice-choice,sounds/effects,sounds/note,sounds/score}.ts',
  'preferences/{option-set,preferences}.ts',
  'engine/{game,game-board,progress,report,sample,saved-game,square-saves}.ts',
  'engine/play-log/{play,play-of,plays-format,streak}.ts',
  '{commands/board-reader,address/destination,typed/read-line,typed/read-control,typed/phrases}.ts',
];
const TESTS = '**/*.{spec,testing}.ts';

/** @param {string} pattern */
const inApp = (pattern) => `src/app/${pattern}`;

/** @param {string} path */
const placeOf = (path) => relative(resolve(import.meta.dirname, '../src/app'), path).split(sep);

/**
 * Makes a rule that judges each import of one of our files. Unlike `no-restricted-imports`, it sees
 * `import()` too.
 * @param {(from: string, to: string) => string | false | undefined} faultOf
 * @returns {import('eslint').Rule.RuleModule}
 */
const importRule = (faultOf) => ({
  create(context) {
    /** @param {{ source?: import('estree').Node | null }} node */
    const check = ({ source }) => {
      if (source?.type !== 'Literal' || !String(source.value).startsWith('.')) return;
      const from = context.physicalFilename;
      const message = faultOf(from, resolve(dirname(from), `${source.value}.ts`));
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
});

const downwardImports = importRule((from, to) => {
  const [[floor, flat, ...inside], [toFloor, toFlat, ...toInside]] = [from, to].map(placeOf);
  if (!FLOORS.slice(0, FLOORS.indexOf(floor) + 1).includes(toFloor))
    return `${floor} cannot import ${toFloor}.`;
  const areFlats =
    floor === toFloor && FLATS.includes(floor) && inside.length * toInside.length > 0;
  return areFlats && flat !== toFlat && `${flat} cannot import ${toFlat}.`;
});

/** @type {Map<string, { text: string, imports: string[] }>} */
const scanned = new Map();

/**
 * With those of types alone, and those that load lazily.
 * @param {string} file
 */
function importsOf(file) {
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  if (scanned.get(file)?.text !== text) {
    const names = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
    const ours = names.filter((name) => name.startsWith('.'));
    scanned.set(file, { text, imports: ours.map((name) => resolve(dirname(file), `${name}.ts`)) });
  }
  return scanned.get(file)?.imports ?? [];
}

const noCircles = importRule((from, to) => {
  const ways = new Map([[to, [to]]]);
  for (const [file, way] of ways) {
    if (file === from)
      return `A circle: ${way.map((each) => placeOf(each).join('/')).join(' > ')}.`;
    for (const next of importsOf(file)) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  return false;
});

/**
 * @param {string} regex
 * @param {string} message
 */
const forbidding = (regex, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
});

export const house = [
  {
    files: [inApp('**/*.ts')],
    plugins: { house: { rules: { 'downward-imports': downwardImports, 'no-circles': noCircles } } },
    rules: { 'house/no-circles': 'error' },
  },
  { files: [inApp('**/*.ts')], ignores: [TESTS], rules: { 'house/downward-imports': 'error' } },
  {
    files: [inApp('board/**/*.ts')],
    rules: forbidding(
      '^(?!\\./|rxjs$|@angular/(core|common|cdk)(/|$))',
      'The grid stands on Angular, the CDK and RxJS alone.',
    ),
  },
  {
    files: [inApp('{address,typed,table,features,shell}/**/*.ts')],
    ignores: [TESTS],
    rules: forbidding(
      'engine/(advisor|dealer|engine|narrator|puzzle-slots|seat|slot|solver.*|workshop)$',
      "Talk to the game's service.",
    ),
  },
  {
    files: PURE_FILES.map(inApp),
    ignores: [TESTS, ...IMPURE_FILES.map(inApp)],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['@angular/*', 'rxjs', 'rxjs/*', 'idb', '*.service', 'random-seed'],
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
