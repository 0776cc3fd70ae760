/** What covers a table: a dialog, a replay, or a replay opened from a dialog. Back closes each. */
import * as v from 'valibot';
import { Place } from '../../lib/place.svelte';
import { CLUB } from '../club/screens';
import type { MatchView } from '../messages.gen';
import { ReplayPlace } from '../replay/replayPlace';

const DIALOGS = ['settings', 'sheet', 'statistics', 'info', 'help', 'history', ...CLUB] as const;
export type DialogName = (typeof DIALOGS)[number];

export class Overlay {
  readonly replay: ReplayPlace;
  /** The text of a link that is open. It lies over a dialog, and under a replay. */
  readonly link: Place<string>;
  readonly #dialog;

  /** Each table has its own, which waits while a side game is played. */
  constructor(table: 'match' | 'side' | 'online') {
    this.#dialog = new Place(`napoleon.${table}.dialog`, v.picklist(DIALOGS));
    this.link = new Place(`napoleon.${table}.link`, v.string());
    this.replay = new ReplayPlace(`napoleon.${table}.replay`);
  }

  get dialog(): DialogName | undefined {
    return this.#dialog.value;
  }

  get isOpen(): boolean {
    return (this.dialog ?? this.link.value ?? this.replay.id) !== undefined;
  }

  /** Whether it is one of the club's screens, or a link, that is open. */
  get isAtClub(): boolean {
    return this.link.value !== undefined || CLUB.some((name) => name === this.dialog);
  }

  open(name: DialogName): void {
    this.#dialog.open(name);
  }

  /** Opens the review of a deal, by default the last scored. See `Source` for `excused`. */
  review(view: MatchView, excused = 0, deal = view.sheet.at(-1)?.deal): void {
    const { record, sheet } = view;
    if (!record || deal === undefined) return;
    const marks = sheet.map((row) => ({ deal: row.deal, marks: row.marks }));
    this.replay.open({ record, seat: view.deal.seat ?? 0, deal, marks, excused, isReview: true });
  }

  close(): void {
    this.replay.close();
    this.link.close();
    this.#dialog.close();
  }
}
