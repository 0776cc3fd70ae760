/** Whether the screens that both games share speak to a nine-year-old just now. */
let isOn = $state(false);

export const isInKana = (): boolean => isOn;

/** Until the result is called, Japanese words come from a table's `kana`. Suits `$effect`. */
export function inKana(): () => void {
  isOn = true;
  return () => (isOn = false);
}
