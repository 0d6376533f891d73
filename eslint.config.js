import eslint from '@eslint/js';
import angular from 'angular-eslint';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const GAME_FOLDERS = { group: ['**/games/**'], message: 'Shared code never imports a game.' };
const OTHER_GAMES = { regex: '^\\.\\./[^.]', message: 'A game never imports another game.' };
const FRAMEWORKS = {
  group: ['@angular/*', 'rxjs', 'rxjs/*', '*.service'],
  message: 'Rules, solvers and messages are pure.',
};
const PURE_GAME_FILES = [
  'src/app/games/*/{rules,state,deals,chart,fleets,messages,view,link,saved-game}.ts',
  'src/app/games/*/{solver,paste}/*.ts',
];
const PURE_SHARED_FILES = ['src/app/{grid,color}/*.ts', 'src/app/*/{messages,random,queries}.ts'];

const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

export default defineConfig(
  { ignores: ['.angular', 'dist', 'out-tsc', 'test-results'] },
  {
    files: ['**/*.{js,mjs,cjs}'],
    extends: [eslint.configs.recommended],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['**/*.ts'],
    extends: [eslint.configs.recommended, tseslint.configs.strict, tseslint.configs.stylistic],
  },
  {
    files: ['src/**/*.ts'],
    extends: [angular.configs.tsRecommended],
    processor: angular.processInlineTemplates,
    rules: { '@angular-eslint/prefer-on-push-component-change-detection': 'error' },
  },
  {
    files: ['src/app/**/*.html', 'src/**/*.ts/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
  { files: ['src/app/*/**/*.ts'], ignores: ['src/app/games/**'], rules: forbid(GAME_FOLDERS) },
  { files: ['src/app/games/*/*.ts'], rules: forbid(OTHER_GAMES) },
  { files: PURE_SHARED_FILES, rules: forbid(FRAMEWORKS, GAME_FOLDERS) },
  { files: [PURE_GAME_FILES[0]], rules: forbid(FRAMEWORKS, OTHER_GAMES) },
  {
    files: [PURE_GAME_FILES[1]],
    rules: forbid(FRAMEWORKS, { ...OTHER_GAMES, regex: '^\\.\\./\\.\\./[^.]' }),
  },
  {
    files: [...PURE_SHARED_FILES, ...PURE_GAME_FILES],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'localStorage', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
