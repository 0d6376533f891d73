// Holds the CSS to the browsers that Angular 21 targets: Chrome 111, Firefox 112 and Safari 16.4.
// Baseline goes by whole years, so this takes 2022 and names the later features that all three have.
export default {
  customSyntax: 'postcss-scss',
  plugins: ['stylelint-plugin-use-baseline'],
  rules: {
    'plugin/use-baseline': [
      true,
      {
        available: 2022,
        // A browser without @property is only slower.
        ignoreAtRules: ['container', 'property'],
        ignoreUnits: ['cqw', 'cqh'],
        ignoreProperties: {
          container: [],
          'container-type': ['size', 'inline-size', 'normal'],
          outline: ['solid', 'dashed', 'none'],
          // A browser that lacks one of these loses nothing that a player needs.
          'forced-color-adjust': ['none'],
          'print-color-adjust': ['exact'],
          'scrollbar-width': ['thin'],
          'overscroll-behavior': ['contain'],
          'font-family': ['ui-monospace'],
          // Safari's prefixed twin stands beside it.
          'user-select': ['none'],
        },
        // Sass and Angular compile these away.
        ignoreSelectors: ['nesting', 'host-context'],
      },
    ],
  },
};
