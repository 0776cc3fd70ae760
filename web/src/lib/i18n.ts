/** The language in use: `?lang=` in the address, else the saved choice, else the browser's. */
import * as v from 'valibot';
import { isInKana } from './kana.svelte';
import { route } from './route.svelte';
import { Stored } from './storage.svelte';

const LanguageSchema = v.picklist(['ja', 'en']);
export type Language = v.InferOutput<typeof LanguageSchema>;

const asLanguage = (data: unknown) => (v.is(LanguageSchema, data) ? data : undefined);

const saved = new Stored<Language | null>('language', 1, null, LanguageSchema);
const preferred = navigator.languages.map((tag) => asLanguage(tag.slice(0, 2))).find(Boolean);

export const language = {
  get current(): Language {
    return asLanguage(route.query.get('lang')) ?? saved.value ?? preferred ?? 'en';
  },
  /** The player's own choice, which also replaces one made by the address. */
  set current(choice: Language) {
    saved.value = choice;
    route.forget('lang');
  },
};

/** A table whose entries are looked up each time that they are read, and so are reactive. */
export function liveTable<T extends object>(like: T, find: (key: keyof T) => unknown): Readonly<T> {
  const table = {} as T;
  for (const key of Object.keys(like) as (keyof T)[]) {
    Object.defineProperty(table, key, { enumerable: true, get: () => find(key) });
  }
  return table;
}

/** Words, as strings or functions, that follow the language. `kana` holds what differs `inKana`. */
export function texts<T extends object>(tables: {
  ja: T;
  kana?: Partial<NoInfer<T>>;
  en: NoInfer<T>;
}): Readonly<T> {
  return liveTable(tables.ja, (key) =>
    language.current === 'en'
      ? tables.en[key]
      : (isInKana() && tables.kana?.[key]) || tables.ja[key],
  );
}
