/** The register and the sound: the device's own, unless a lesson is open. */
import { language, liveTable, texts } from '../lib/i18n';
import type { Lesson } from './lesson/messages.gen';
import { settings } from './settings';

type Manner = Pick<Lesson, 'register' | 'sound'>;

/** A live class goes on following its lesson after the lesson's own screen has closed. */
const followed: Manner[] = [];
let lesson = $state.raw<Manner>();

/** Until the result is called, every screen follows the lesson. */
export function followLesson(chosen: Manner): () => void {
  followed.push((lesson = chosen));
  return () => {
    followed.splice(followed.indexOf(chosen), 1);
    lesson = followed.at(-1);
  };
}

export const isSoundOn = () => (lesson ?? settings).sound;

/** Middle school has kanji with no furigana, and powers. */
export const isMiddleSchool = () => (lesson ?? settings).register === 'middle';

/** As `texts`, where `ja` is for primary school and `middle` holds what differs for middle school. */
export function inRegisters<T extends object>(tables: {
  ja: T;
  middle: Partial<NoInfer<T>>;
  en: NoInfer<T>;
}): Readonly<T> {
  const usual = texts<T>(tables);
  return liveTable<T>(
    usual,
    (key) => (language.current === 'ja' && isMiddleSchool() && tables.middle[key]) || usual[key],
  );
}
