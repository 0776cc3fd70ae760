import { texts } from './i18n';

export const t = texts({
  ja: {
    close: '閉じる',
    yes: 'はい',
    no: 'いいえ',
    question: '確認',
    trouble: {
      unavailable:
        'このブラウザには保存できません。遊べますが、設定・統計・対戦の続きは、ページを閉じると消えます。',
      full: 'ブラウザの保存領域がいっぱいです。遊べますが、これからの設定や成績は、ページを閉じると消えます。',
      damaged: '保存されていたデータの一部が壊れていたため、その部分は初期状態に戻しました。',
      newer:
        '新しい版の場札が保存したデータは、この版では読めません。その部分は初期状態で始めます。',
    },
  },
  kana: { question: 'かくにん' },
  en: {
    close: 'Close',
    yes: 'Yes',
    no: 'No',
    question: 'Are you sure?',
    trouble: {
      unavailable:
        'This browser will not save anything. You can play, but settings, statistics and an unfinished match will be lost when you close the page.',
      full: 'The browser’s storage is full. You can play, but new settings and results will be lost when you close the page.',
      damaged: 'Some saved data was damaged, so that part has gone back to its defaults.',
      newer: 'Some data was saved by a newer Bafuda. That part starts from its defaults here.',
    },
  },
});
