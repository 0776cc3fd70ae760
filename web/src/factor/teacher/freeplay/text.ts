import { texts } from '../../../lib/i18n';

export const t = texts({
  ja: {
    title: 'ゲームの設定を配る',
    setup: '① 設定を選ぶ',
    share: '② QRコードかリンクを配る',
    noMax: 'MAXは、各自が5に勝つと開きます。',
    portal: '外部サイトへのリンク',
    shown: '表示',
    hidden: '非表示',
    ownNumbers: '先生の数（入力すると、レベルの代わりに使います）',
    noLevel: 'レベルを1つ以上選んでください。',
    fixNumbers: '「先生の数」を直すと、ここにQRコードが出ます。',
    tryHere: 'この端末で試す',
    strength: (strength: number) => `つよさ ${strength}`,
  },
  en: {
    title: 'Share game settings',
    setup: '1. Choose the settings',
    share: '2. Hand out the link',
    noMax: 'Each child earns MAX by beating 5.',
    portal: 'Outside link',
    shown: 'Shown',
    hidden: 'Hidden',
    ownNumbers: 'Your own numbers (optional; they replace the levels)',
    noLevel: 'Choose at least one level.',
    fixNumbers: 'The QR code will appear here once your numbers are put right.',
    tryHere: 'Try it here',
    strength: (strength) => `Strength ${strength}`,
  },
});
