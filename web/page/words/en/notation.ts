import type { NotationErrors } from "../../../shared/operations";
import type { Wordings } from "../wordings";

export const notation: Wordings<NotationErrors> = {
  too_long: (p) => `The text is longer than ${p.limit} bytes.`,
  unreadable: (p) => `Cannot read “${p.text}” at character ${p.place}.`,
  unknown_tile: (p) => `There is no tile “${p.text}” (character ${p.place}).`,
  no_suit: (p) => `“${p.text}” at character ${p.place} needs a suit: m, p, s or z.`,
  no_digits: (p) => `The suit “${p.text}” at character ${p.place} has no digits.`,
  stray_red: (p) => `The red mark “${p.text}” at character ${p.place} belongs to no five.`,
  ambiguous_red: (p) =>
    `“${p.text}” at character ${p.place} could mark either five. Write 0 for a red five.`,
  ambiguous_letter: (p) =>
    `“${p.text}” at character ${p.place} could be a suit or an honour. Use lower case for suits.`,
  ambiguous_digits: (p) => `“${p.text}” at character ${p.place} could be more than one suit.`,
  ambiguous_kan: (p) =>
    `“${p.text}” at character ${p.place} could be four tiles or a closed kan. Put a kan in [ ].`,
  bracket: (p) => `The bracket “${p.text}” at character ${p.place} has no partner.`,
  link_without_hand: () => "That link holds no hand.",
  link_repeats: (p) => `That link gives “${p.name}” more than once.`,
};
