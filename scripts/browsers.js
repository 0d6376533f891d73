// Finds the browsers that the tests and the benchmarks drive.
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, join, resolve } from 'node:path';
import { chromium } from '@playwright/test';

const MAC_FOLDERS = ['/Applications', join(homedir(), 'Applications')];
const WINDOWS_FOLDERS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap(
  (variable) => process.env[variable] ?? [],
);

/** The path of Chrome or Chromium. `CHROME_BIN`, when set, is the only place looked at. */
export function findChrome() {
  return findBrowser(process.env['CHROME_BIN'], [
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    '/opt/google/chrome/chrome',
    ...inside(MAC_FOLDERS, 'Google Chrome.app/Contents/MacOS/Google Chrome'),
    ...inside(MAC_FOLDERS, 'Chromium.app/Contents/MacOS/Chromium'),
    ...inside(WINDOWS_FOLDERS, 'Google/Chrome/Application/chrome.exe'),
    ...inside(WINDOWS_FOLDERS, 'Chromium/Application/chrome.exe'),
    chromium.executablePath(),
  ]);
}

/** The path of Firefox. `FIREFOX_BIN`, when set, is the only place looked at. */
export function findFirefox() {
  return findBrowser(process.env['FIREFOX_BIN'], [
    'firefox-esr',
    'firefox',
    ...inside(MAC_FOLDERS, 'Firefox.app/Contents/MacOS/firefox'),
    ...inside(WINDOWS_FOLDERS, 'Mozilla Firefox/firefox.exe'),
  ]);
}

/** The path of WebKitGTK's driver. `WEBKIT_DRIVER_BIN`, when set, is the only place looked at. */
export function findWebKitDriver() {
  return findBrowser(process.env['WEBKIT_DRIVER_BIN'], ['WebKitWebDriver']);
}

/**
 * @param {string} program A path, or a name to look up on the PATH.
 * @returns {string | undefined}
 */
export function findProgram(program) {
  const isName = basename(program) === program;
  const folders = isName ? (process.env['PATH'] ?? '').split(delimiter) : ['.'];
  return inside(folders, program).find(isFile);
}

/**
 * @param {string | undefined} chosen
 * @param {string[]} usual
 */
function findBrowser(chosen, usual) {
  return (chosen ? [chosen] : usual).map(findProgram).find(Boolean);
}

/**
 * @param {string[]} folders
 * @param {string} path
 */
function inside(folders, path) {
  return folders.map((folder) => resolve(folder, path));
}

/** @param {string} path */
function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
