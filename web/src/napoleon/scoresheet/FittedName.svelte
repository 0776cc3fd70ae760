<!-- A name in a narrow column. It breaks only between words, which shrink and then end in "…". -->
<script lang="ts">
  const { name, lines = 3 }: { name: string; lines?: number } = $props();

  /** Japanese has no spaces, but a word ends where kanji meet kana, and before an honorific. */
  const pieces = $derived(name.split(/(\p{sc=Han}{2,}|(?:ちゃん|さん|くん)$)/u).filter(Boolean));

  /** About how many ems wide a word is in bold. */
  const widthOf = (word: string) =>
    [...word].reduce((sum, letter) => sum + (letter < '\u1100' ? 0.68 : 1.02), 0);
  const widest = $derived(
    Math.max(1, ...pieces.flatMap((piece) => piece.split(/\s/)).map(widthOf)),
  );
</script>

<span title={name}>
  <bdi style:--widest={widest} style:--lines={lines}>
    {#each pieces as piece, index (index)}{#if index}<wbr />{/if}{piece}{/each}
  </bdi>
</span>

<style>
  span {
    container-type: inline-size;
    display: block;
    width: 100%;
  }
  bdi {
    display: block;
    max-height: calc(var(--lines) * 1.2em);
    overflow: hidden;
    font-size: clamp(0.625rem, 94cqw / var(--widest), 1em);
    line-height: 1.2;
    text-overflow: ellipsis;
    word-break: keep-all;
  }
</style>
