import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ENGLISH, Translation, Words } from '../../src/app/core/language';
import { grammarOf } from '../../src/app/languages/grammar';

const APP = join(import.meta.dirname, '../../src/app');

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));

export const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/** Gives a pattern for all that an English label is called in a translation. */
export async function dictionaryOf(translation: Translation): Promise<(english: string) => RegExp> {
  const pairs: [string, string][] = [];
  const pair = (english, other) => {
    if (typeof english === 'string') pairs.push([english, other]);
    else if (typeof english === 'object') for (const key in other) pair(english[key], other[key]);
  };
  pair('Ask the board', translation.commands.ask.map((part) => part.trim()).join(' ?'));
  for (const file of filesIn(APP).filter((file) => file.endsWith('words.ts'))) {
    for (const section of Object.values(await import(file))) {
      if (section instanceof Words)
        pair(section.in(ENGLISH), section.in({ code: '', translation }));
    }
  }
  return (english) => {
    const names = pairs.filter(([label]) => label === english).map(([, name]) => name);
    return new RegExp(`^(${names.join('|')})$`);
  };
}

/** Every word in a language's source, with those of its dates and lists. */
export function vocabularyOf(code: string): Set<string> {
  const { date, month, list } = grammarOf(code);
  const days = Array.from({ length: 366 }, (_, day) => new Date(day * 86_400_000).toJSON());
  const texts = [...days.map(date), ...days.map(month), list(['', ''])];
  const collect = (node: ts.Node) => {
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) texts.push(node.text);
    else if (!ts.isImportDeclaration(node) && !ts.isTypeNode(node)) ts.forEachChild(node, collect);
  };
  for (const file of filesIn(join(APP, 'languages', code))) {
    collect(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest));
  }
  return new Set(wordsIn(texts.join(' ')));
}
