// Runs every benchmark, or the one named, with the arguments that follow its name.
import { run } from './run.js';

const BENCHMARKS = ['page', 'reader', 'solvers', 'sonar'];

const [name, ...args] = process.argv.slice(2);
if (name && !BENCHMARKS.includes(name)) {
  console.error(`Unknown benchmark "${name}". Choose one of ${BENCHMARKS.join(', ')}.`);
  process.exit(1);
}
for (const benchmark of name ? [name] : BENCHMARKS) {
  if (!(await run('tsx', [`bench/${benchmark}.ts`, ...args]))) process.exitCode = 1;
}
