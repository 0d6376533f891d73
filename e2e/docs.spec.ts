import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';

test("the grid's guide shows the very example that a spec runs", () => {
  const example = readFileSync('src/app/grid-example.testing.ts', 'utf8');
  expect(readFileSync('docs/accessible-grid.md', 'utf8')).toContain(`\`\`\`ts\n${example}\`\`\``);
});
