import { isList, isRecord, isText } from '../../core/format';
import type { Texts } from '../../platform/storage/store.service';

/** The latest receipt is among the plays. */
export const RECEIPT_KEY = '~receipt';

export interface Receipt {
  readonly id: string;
  /** The journal's entries that went into the change, the texts that go with it, and those that they replace. */
  readonly taken: readonly string[];
  readonly texts: Texts;
  readonly before: Readonly<Record<string, unknown>>;
}

export const isReceipt = (data: unknown): data is Receipt =>
  isRecord(data) &&
  isText(data['id']) &&
  isList(data['taken']) &&
  isRecord(data['texts']) &&
  isRecord(data['before']) &&
  [...data['taken'], ...Object.values(data['texts'])].every(isText);
