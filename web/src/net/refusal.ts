/** A host's "no", and its words in the player's language. */
import { texts } from '../lib/i18n';

type Details = Record<string, string | number>;

export class Refusal extends Error {
  constructor(
    readonly key: string,
    message = key,
    readonly details: Details = {},
  ) {
    super(message);
  }

  /** Whether the same thing may well be accepted in a moment. */
  get isPassing(): boolean {
    return /^(storage_|server_busy|too_fast)/.test(this.key);
  }
}

const reasons = texts({
  ja: {
    no_room: () => 'その部屋は見つかりません。コードが違うか、期限が切れています。',
    expired: () => 'この部屋は期限が切れました。',
    removed: () => 'ホストによって、この部屋から退室になりました。',
    replaced: () => '別のタブか端末で、この続きが開かれました。',
    lost: () => '接続が切れました。もう一度お試しください。',
    newer_room: () => 'この対戦は、もっと新しい版の場札で保存されています。',
    room_full: (d: Details) => `観戦者がいっぱいです（${d.limit}人まで）。`,
    name_needed: () => '名前を入力してください。',
    name_too_long: (d: Details) => `名前は${d.limit}文字までです。`,
    not_host: () => 'これはホストだけができます。',
    seat_taken: () => 'その席は空いていません。',
    nobody_seated: () => 'だれかが席に着いてから始めてください。',
    match_running: () => '対戦中はできません。',
    stale: () => '場面が進んだため、その操作は取り消されました。',
    out_of_turn: () => 'あなたの番ではありません。',
    cannot_take_back: () => 'これ以上は戻せません。',
    too_large: (d: Details) => `大きすぎます（上限 ${d.limit}）。`,
    too_large_for_server: (d: Details) =>
      `このサーバーで開ける記録は ${d.limit} までです。もっと大きな記録は、HTML ファイル版か、自分のパソコンで動かす場札で開けます。`,
    too_big: () => 'このサーバーに送るには大きすぎます。',
    too_fast: () => '操作が速すぎます。少し待ってください。',
    too_many_rooms: () => '部屋が多すぎて、新しく作れません。しばらくしてからお試しください。',
    too_many_wrong_codes: () => 'コードの間違いが続きました。しばらくしてからお試しください。',
    room_worn_out: () => 'この部屋は手数の上限に達しました。新しい部屋を作ってください。',
    fault: () => '場札の内部で問題が起きました。もう一度お試しください。',
    server_busy: () => 'サーバーが混み合っています。少し待ってください。',
    storage_full: () => 'サーバーの保存領域がいっぱいです。空きができれば、続きから遊べます。',
    storage_damaged: () =>
      'サーバーの保存データが壊れています。サーバーを動かしている人に知らせてください。',
    storage_unsure: () =>
      '保存できたかどうかを、まだ確かめられません。復旧すると、卓の表示でわかります。',
    storage_away: () => 'いまは保存ができません。復旧すれば、続きから遊べます。',
  },
  kana: {
    no_room: () => 'その へやは 見つからないよ。コードを たしかめてね。',
    expired: () => 'この へやは もう おわったよ。',
    removed: () => 'ホストが きめたので、この へやから 出たよ。',
    replaced: () => 'この つづきは、ほかの 画面で ひらいているよ。',
    lost: () => 'つながらなくなったよ。もう一度 ためしてね。',
    room_full: () => 'この へやは まんいんだよ。',
    name_needed: () => '名前を 入れてね。',
    not_host: () => 'これは ホストだけが できるよ。',
    seat_taken: () => 'その せきは あいていないよ。',
    nobody_seated: () => 'だれかが すわってから はじめてね。',
    match_running: () => 'たいせんの とちゅうでは できないよ。',
    too_fast: () => 'はやすぎるよ。少し まってね。',
    too_many_rooms: () => 'いまは へやを 作れないよ。あとで ためしてね。',
    server_busy: () => 'こんでいるよ。少し まってね。',
  },
  en: {
    no_room: () => 'There is no such room. The code is wrong, or the room has expired.',
    expired: () => 'This room has expired.',
    removed: () => 'The host has removed you from this room.',
    replaced: () => 'This game was opened in another tab or on another device.',
    lost: () => 'The connection was lost. Please try again.',
    newer_room: () => 'This game was saved by a newer Bafuda.',
    room_full: (d) => `The room already has its ${d.limit} spectators.`,
    name_needed: () => 'Please enter a name.',
    name_too_long: (d) => `A name can have up to ${d.limit} characters.`,
    not_host: () => 'Only the host can do that.',
    seat_taken: () => 'That seat is taken.',
    nobody_seated: () => 'Somebody has to sit down first.',
    match_running: () => 'That cannot be done during a match.',
    stale: () => 'The game had moved on, so that was not played.',
    out_of_turn: () => 'It is not your turn.',
    cannot_take_back: () => 'There is nothing more to take back.',
    too_large: (d) => `That is over the limit of ${d.limit}.`,
    too_large_for_server: (d) =>
      `This server opens records of up to ${d.limit}. Open a larger one in the single file, or in Bafuda on your own computer.`,
    too_big: () => 'That is too large to send to this server.',
    too_fast: () => 'That was too fast. Please wait a moment.',
    too_many_rooms: () => 'There are too many rooms to make another. Please try later.',
    too_many_wrong_codes: () => 'There have been too many wrong codes. Please try later.',
    room_worn_out: () => 'This room has had its limit of moves. Please make a new one.',
    fault: () => 'Something went wrong inside Bafuda. Please try again.',
    server_busy: () => 'The server is busy. Please wait a moment.',
    storage_full: () => 'The server’s disk is full. Play goes on from here once there is room.',
    storage_damaged: () => 'The server’s saved rooms are damaged. Please tell whoever runs it.',
    storage_unsure: () =>
      'It is not yet known whether that was saved. The table will show once storage is back.',
    storage_away: () => 'Moves cannot be saved just now. Play goes on from here once they can.',
  },
});

/** A sentence for the player. A cause with no words of its own is given in the host's English. */
export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) return String(error);
  return reasons[error.key as keyof typeof reasons]?.(error.details) ?? error.message;
}
