const { writeFileSync } = require('node:fs');

/** Hands the counts to `npm test`, which adds them to Playwright's. */
function CountsReporter() {
  this.onRunComplete = (browsers, { success, failed }) => {
    const file = process.env.KARMA_COUNTS;
    const [skipped = 0] = browsers.map((browser) => browser.lastResult.skipped);
    if (file) writeFileSync(file, JSON.stringify({ passed: success, failed, skipped }));
  };
}

module.exports = (config) =>
  config.set({
    frameworks: ['jasmine'],
    plugins: [
      require('karma-jasmine'),
      require('karma-chrome-launcher'),
      { 'reporter:counts': ['type', CountsReporter] },
    ],
    reporters: ['dots', 'counts'],
    hostname: '127.0.0.1',
    listenAddress: '127.0.0.1',
    browsers: ['Headless'],
    // Karma hears nothing during a spec, so this must outlast the longest limit, in means.spec.ts.
    browserNoActivityTimeout: 300_000,
    // A run of solver specs keeps the page too busy to answer a ping.
    pingTimeout: 120_000,
    // The limit only ends a spec that hangs: a busy machine must not fail one.
    client: { jasmine: { failSpecWithNoExpectations: true, timeoutInterval: 30_000 } },
    customLaunchers: {
      Headless: {
        base: 'ChromeHeadless',
        flags: [
          '--disable-background-networking',
          '--disable-component-update',
          '--accept-lang=en-US',
          // Chromium's sandbox cannot run as root. Everyone else keeps it.
          ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
        ],
      },
    },
  });
