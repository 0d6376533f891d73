import { inject, Injectable } from '@angular/core';
import { Announcer } from '../../platform/announcer.service';
import { Notices } from '../../platform/notices.service';
import { DialogService } from '../../platform/dialogs/dialog.service';
import { calendarDate } from '../../core/calendar';
import { Result } from '../../core/result';
import { SETTINGS_FORMAT } from '../../preferences/preferences';
import { Loader } from '../../platform/loader.service';
import { PLAYS_FORMAT } from '../../engine/play-log/play';
import { Format, wrap } from '../../core/format';
import { Store } from '../../platform/storage/store.service';
import { MAX_BACKUP_BYTES, Part, readBackup, writeBackup } from './backup-file';
import * as words from './words';

const DOWNLOAD_MS = 60_000;

async function readFile(file: File, formats: readonly Format<unknown>[]): Promise<Result<Part[]>> {
  if (file.size > MAX_BACKUP_BYTES) return { error: words.FAULTS.tooLarge };
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? readBackup(new Uint8Array(bytes), formats) : { error: words.FAULTS.unreadable };
}

/** Writes every entry or, if the storage fills up on the way, none. */
function writeAll(entries: readonly (readonly [key: string, text: string])[]): boolean {
  const written: [key: string, before: string | null][] = [];
  try {
    for (const [key, text] of entries) {
      const before = localStorage.getItem(key);
      localStorage.setItem(key, text);
      written.unshift([key, before]);
    }
    return true;
  } catch {
    for (const [key, before] of written) {
      if (before === null) localStorage.removeItem(key);
      else localStorage.setItem(key, before);
    }
    return false;
  }
}

@Injectable({ providedIn: 'root' })
export class Backups {
  private readonly announcer = inject(Announcer);
  private readonly notices = inject(Notices);
  private readonly dialogs = inject(DialogService);
  private readonly loader = inject(Loader);
  private readonly store = inject(Store);

  async export(): Promise<void> {
    const formats = await this.loadFormats();
    if (!formats) return;
    const text = writeBackup(
      formats.map((format) => ({ format, value: this.store.open(format).value })),
    );
    const link = document.createElement('a');
    link.download = `gridplay-${calendarDate(new Date())}.json`;
    link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
    this.announcer.say(words.exported(link.download));
  }

  async import(file: File): Promise<void> {
    const formats = await this.loadFormats();
    if (!formats) return;
    const backup = await readFile(file, formats);
    if ('error' in backup) return this.refuse(backup.error);
    this.notices.dismiss('import');
    const parts = backup.value;
    const labels = parts.map(({ format }) => format.label);
    if (!(await this.dialogs.confirm(words.importQuestion(labels)))) return;

    const locked = parts.find(({ format }) => this.store.open(format).isLocked);
    if (locked) return this.refuse(words.FAULTS.locked(locked.format.label));
    const entries = parts.map(
      ({ format, value }) =>
        [this.store.open(format).key, JSON.stringify(wrap(format, value))] as const,
    );
    if (!writeAll(entries)) return this.refuse(words.FAULTS.cannotSave);
    for (const { format, value } of parts) this.store.open(format).update(() => value);
    this.announcer.say(words.imported(labels));
  }

  private async loadFormats(): Promise<Format<unknown>[] | null> {
    const games = await this.loader.games();
    return games && [SETTINGS_FORMAT, ...games.map(({ savedGame }) => savedGame), PLAYS_FORMAT];
  }

  private refuse(fault: string): void {
    this.notices.post({ topic: 'import', text: words.notImported(fault) });
  }
}
