import { wrap } from '../../core/format';
import { BrowserStorage } from '../../platform/storage/browser-storage.service';
import { Part } from './backup-file';

/** Writes every part and gives a way to take that back or, if storage fills up, writes none. */
export function writeAll(storage: BrowserStorage, parts: readonly Part[]): (() => void) | null {
  const before: [key: string, text: string | null][] = [];
  const takeBack = () => before.forEach(([key, text]) => storage.write(key, text));
  for (const { format, value } of parts) {
    before.unshift([format.key, storage.read(format.key)]);
    if (storage.write(format.key, JSON.stringify(wrap(format, value)))) continue;
    takeBack();
    return null;
  }
  return takeBack;
}
