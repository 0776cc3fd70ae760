import { texts } from '../../../lib/i18n';

export const t = texts({
  ja: { language: '子どもの画面', sound: '音', on: 'あり', off: 'なし' },
  en: { language: 'Pupils’ language', sound: 'Sound', on: 'On', off: 'Off' },
});
