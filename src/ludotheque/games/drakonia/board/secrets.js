/** What the shell needs to know of this game's secrets. See docs/boards.md. */

export const shownToOwner = ["draw"];

export const publicSentences = [
  "drakonia.refusal.not_yours",
  "drakonia.refusal.retire_wounded",
  "drakonia.refusal.card_first",
  "drakonia.refusal.finish_card",
  "drakonia.refusal.finish_exchange",
  "drakonia.refusal.must_act",
  "drakonia.refusal.must_draw",
  "drakonia.refusal.drew_already",
  "drakonia.refusal.hand_full",
  "drakonia.refusal.pile_empty",
  "drakonia.refusal.exchange_first",
  "drakonia.refusal.retreat_late",
  "drakonia.refusal.retreat_wounded",
  "drakonia.refusal.enter_first",
  "drakonia.refusal.reserve_empty",
  "drakonia.refusal.troop_full",
  "drakonia.refusal.cards_after.retreat",
  "drakonia.refusal.cards_after.spells",
  "drakonia.refusal.cards_after.exchanged",
  "drakonia.refusal.not_hidden",
  "drakonia.refusal.spell_once",
  "drakonia.refusal.spell_mage",
  "drakonia.refusal.spell_far",
  "drakonia.refusal.spell_hidden",
  "drakonia.refusal.spell_hiding",
];
