// Builds the site and precompresses it. With --if-changed, only when its sources have changed.
import { createHash } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { run } from './run.js';

const SITE = 'dist/app';
/** Written last, and removed by `ng build`, so it only ever describes a finished build. */
const FINGERPRINT_FILE = 'dist/sources.sha256';
const SOURCES =
  /^(src|public|scripts|angular\.json|ngsw-config\.json|package(-lock)?\.json|tsconfig.*\.json)$/;
const COMPRESSIBLE = /\.(css|html|js|json|svg|txt|webmanifest)$/;

const fingerprint = fingerprintSources();
if (!process.argv.includes('--if-changed') || fingerprint !== builtFingerprint()) {
  // Merging the small shared chunks takes about 10 kB gzip off the first download.
  if (!(await run('ng', ['build'], { NG_BUILD_OPTIMIZE_CHUNKS: '1' }))) process.exit(1);
  copyFileSync('dist/3rdpartylicenses.txt', join(SITE, '3rdpartylicenses.txt'));
  filesIn(SITE)
    .filter((file) => COMPRESSIBLE.test(file))
    .forEach(compress);
  writeFileSync(FINGERPRINT_FILE, fingerprint);
}

/** Hashes contents, because git and npm do not keep modification times. */
function fingerprintSources() {
  const files = readdirSync('.')
    .filter((name) => SOURCES.test(name))
    .flatMap(filesIn);
  const hash = createHash('sha256');
  for (const file of files.filter((file) => !file.endsWith('.spec.ts')).sort()) {
    hash.update(`${file}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

function builtFingerprint() {
  const isBuilt = existsSync(FINGERPRINT_FILE) && existsSync(join(SITE, 'index.html'));
  return isBuilt ? readFileSync(FINGERPRINT_FILE, 'utf8') : undefined;
}

/** @param {string} file */
function compress(file) {
  const content = readFileSync(file);
  writeFileSync(`${file}.br`, brotliCompressSync(content));
  writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
}

/**
 * @param {string} path A file or a folder.
 * @returns {string[]}
 */
function filesIn(path) {
  // An editor's lock file can be a link to nothing.
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
  return stats ? [path] : [];
}
