import { texts } from '../../../lib/i18n';
import type { PrimeCount } from '../../lessons.gen';
import { MAX_NUMBERS } from '../../messages.gen';

export const EXAMPLES = { factors: '12 26 36 91', fractions: '18/24\n6/9', gcd: '12 18\n24 36' };

export const t = texts({
  ja: {
    notes: {
      factors: `区切りは自由です。全角数字や、表計算の列も貼り付けられます。${MAX_NUMBERS}個まで。`,
      fractions: `分数を1行に1つずつ。${MAX_NUMBERS}個まで。`,
      gcd: `2つの数を1行に1組ずつ。${MAX_NUMBERS}組まで。`,
    },
    checking: '確認しています…',
    accepted: (count: number) => `読み取った数：${count}個`,
    mix: (mix: PrimeCount[]) =>
      `素数カード（1人分）：${mix.map(({ prime, count }) => `${prime}が${count}枚`).join('、')}`,
    toSettle: (count: number) => `確かめてください：${count}か所`,
    doubts: {
      not_a_number: '問題の数かどうか、分かりません。',
      comma: '1つの数か、2つの数か、分かりません。',
      table: '左の列は、問題の番号かもしれません。',
    },
    use: (reading: string) => `${reading} を使う`,
    correction: (piece: string) => `「${piece}」を直す`,
    correct: '直す',
    drop: '取り除く',
    dropAll: '使えない数を取り除く',
    tableReadings: ['すべての行で、左の列を除く', 'すべての列を使う'],
    more: (count: number) => `ほか${count}か所`,
    settled: (count: number) => `直したところ：${count}か所`,
    dropped: '（取り除く）',
    undo: '元に戻す',
  },
  en: {
    notes: {
      factors: `Separate them any way you like, or paste a spreadsheet’s column. Up to ${MAX_NUMBERS}.`,
      fractions: `One fraction a line, up to ${MAX_NUMBERS}.`,
      gcd: `One pair of numbers a line, up to ${MAX_NUMBERS}.`,
    },
    checking: 'Checking…',
    accepted: (count) => `Numbers read: ${count}`,
    mix: (mix) =>
      `Each player’s prime cards: ${mix.map(({ prime, count }) => `${count} of ${prime}`).join(', ')}`,
    toSettle: (count) => `Please check: ${count}`,
    doubts: {
      not_a_number: 'Is this one of the numbers?',
      comma: 'One number, or two?',
      table: 'The first column may only number the rows.',
    },
    use: (reading) => `Use ${reading}`,
    correction: (piece) => `Correct “${piece}”`,
    correct: 'Correct',
    drop: 'Leave out',
    dropAll: 'Leave these out',
    tableReadings: ['Leave out the first column', 'Use every column'],
    more: (count) => `and ${count} more`,
    settled: (count) => `Settled: ${count}`,
    dropped: '(left out)',
    undo: 'Undo',
  },
});
