import eslint from '@eslint/js';
import angular from 'angular-eslint';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { house } from './scripts/house.js';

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
    rules: {
      '@angular-eslint/prefer-on-push-component-change-detection': 'error',
      // Stylelint reads only style files.
      '@angular-eslint/component-max-inline-declarations': ['error', { styles: 0, template: 50 }],
    },
  },
  {
    files: ['src/app/**/*.html', 'src/**/*.ts/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'BoundText',
          message:
            'Bind [textContent]: a browser that translates the page freezes interpolated text.',
        },
      ],
      '@angular-eslint/template/elements-content': ['error', { allowList: ['textContent'] }],
    },
  },
  house,
);
