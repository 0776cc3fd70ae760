/** The readings of words that a nine-year-old has not been taught, each before any that begins it. */
const READINGS: Record<string, string> = {
  戻: 'もど',
  残: 'のこ',
  枚: 'まい',
  山札: 'やまふだ',
  終了: 'しゅうりょう',
  設定: 'せってい',
  有利: 'ゆうり',
  素数: 'そすう',
  倍数: 'ばいすう',
  素因数分解: 'そいんすうぶんかい',
  素因数: 'そいんすう',
  約分: 'やくぶん',
  最大公約数: 'さいだいこうやくすう',
  最小公倍数: 'さいしょうこうばいすう',
  以上: 'いじょう',
  出席番号: 'しゅっせきばんごう',
  部屋: 'へや',
  開始: 'かいし',
  対戦: 'たいせん',
};

const HARD_WORD = new RegExp(`(${Object.keys(READINGS).join('|')})`);

/** Cuts a text into its hard words, which have a reading, and the stretches between them. */
export function withReadings(text: string): { piece: string; reading?: string }[] {
  return text
    .split(HARD_WORD)
    .map((piece, index) => (index % 2 ? { piece, reading: READINGS[piece] } : { piece }))
    .filter(({ piece }) => piece);
}
