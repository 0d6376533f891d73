import { inject, Injectable } from '@angular/core';
import { DialogService } from '../../platform/dialogs/dialog.service';
import { SettingsService } from '../../preferences/settings.service';

/** A sheet that is closed unused is `dropped`. Where copying is refused, the text is `shown` to be copied. */
export type Delivery = 'shared' | 'dropped' | 'copied' | 'shown';

const loadDialog = () => import('./share-dialog');

/** Hands a link to the device's share sheet, or else to the clipboard. */
@Injectable({ providedIn: 'root' })
export class Sharing {
  private readonly dialogs = inject(DialogService);
  private readonly settings = inject(SettingsService);
  private isSheetOpen = false;

  async send(hash: string, text?: string, triesSheet = true): Promise<Delivery> {
    const url = new URL(hash, location.href).href;
    // A switch could not close the sheet.
    const hasSheet = 'share' in navigator && this.settings.saved.scanning === 'off';
    const bySheet = triesSheet && hasSheet && (await this.showSheet({ text, url }));
    if (bySheet) return bySheet;
    const data = text ? `${text}\n${url}` : url;
    try {
      await navigator.clipboard.writeText(data);
      return 'copied';
    } catch {
      const config = { data, autoFocus: 'textarea', ariaDescribedBy: 'share-reason' };
      await this.dialogs.hold(loadDialog, ({ ShareDialog }) =>
        this.dialogs.open(ShareDialog, config),
      );
      return 'shown';
    }
  }

  /** False if the browser refused. A sheet that is open already is no refusal. */
  private async showSheet(data: ShareData): Promise<Delivery | false> {
    if (this.isSheetOpen) return 'dropped';
    this.isSheetOpen = true;
    try {
      await navigator.share(data);
      return 'shared';
    } catch (error) {
      return (
        error instanceof DOMException && /^(Abort|InvalidState)Error$/.test(error.name) && 'dropped'
      );
    } finally {
      this.isSheetOpen = false;
    }
  }
}
