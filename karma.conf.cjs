module.exports = (config) =>
  config.set({
    frameworks: ['jasmine'],
    plugins: [require('karma-jasmine'), require('karma-chrome-launcher')],
    reporters: ['dots'],
    hostname: '127.0.0.1',
    listenAddress: '127.0.0.1',
    browsers: ['Headless'],
    browserNoActivityTimeout: 120_000,
    client: { jasmine: { failSpecWithNoExpectations: true } },
    customLaunchers: {
      Headless: {
        base: 'ChromeHeadless',
        flags: [
          '--disable-background-networking',
          '--disable-component-update',
          // Chromium's sandbox cannot run as root. Everyone else keeps it.
          ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
        ],
      },
    },
  });
