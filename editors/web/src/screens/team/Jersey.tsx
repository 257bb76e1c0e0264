import type { ClubLine } from "../../python/calls";

const SHIRT = "M38 6 8 20 2 52l22 5 3-12v61h66V45l3 12 22-5-6-32L82 6Q60 26 38 6Z";
const CUFFS = "M3.5 44l22 5M116.5 44l-22 5M38 6q22 20 44 0";

/** The two colours of a jersey, as the style sheet's variables. One that is missing is grey. */
export function jerseyStyle(club: ClubLine[], jerseyTag: string, lettersTag: string) {
  const colorOf = (wanted: string) => club.find(({ tag }) => tag === wanted)?.color;
  return { "--jersey": colorOf(jerseyTag) ?? "#777", "--letters": colorOf(lettersTag) ?? "#fff" };
}

export function Jersey({ title }: { title: string }) {
  return (
    <svg class="jersey" viewBox="0 0 120 110" role="img" aria-label={title}>
      <path d={SHIRT} fill="var(--jersey)" stroke="#888" stroke-linejoin="round" />
      <path d={CUFFS} fill="none" stroke="var(--letters)" stroke-width="3.5" />
      <text x="60" y="78" fill="var(--letters)" text-anchor="middle">
        88
      </text>
    </svg>
  );
}
