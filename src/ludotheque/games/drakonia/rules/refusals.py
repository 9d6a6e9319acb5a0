"""The rule that forbids a move, in words and pictures."""

from ludotheque.core.sentences import Value
from ludotheque.games.drakonia.components.contents import CLASSES, EYE, Card, Target, say
from ludotheque.games.drakonia.rules.facts import HAND_LIMIT, Move, Play, Seen
from ludotheque.games.drakonia.rules.road import Hero, Place, Road, able, completions, fit, hero_at, next_target, reach
from ludotheque.games.drakonia.rules.setup import Setup
from ludotheque.kit import Text

_CARD_VERBS = ("with", "advance", "wound", "push", "heal", "forward", "back", "confirm")


def refusal(rules: Setup, seen: Seen, seat: int, move: Move) -> Text:
    verb, place = move.verb, rules.places.get(move.what)
    if seen.step == "targets" and verb not in _CARD_VERBS:
        return _no("retire_later" if verb == "retire" else "finish_card", "card")
    if place is not None:
        if seen.road[place] is None:
            return _no("nobody", EYE, name=move.what)
        if verb in ("with", "retreat", "hide", "unhide", "retire") and place not in rules.troops[seat]:
            return _no("not_yours", hero_at(seen.road, place).klass)
    if verb == "retire":
        return _no("retire_wounded", "retire")
    if seen.play:
        return _card_step(rules, seen.road, seen.play, verb, place)
    if verb in _CARD_VERBS:
        return _no("card_first", "card")
    if seen.step == "exchange" and verb != "draw":
        return _no("finish_exchange", "exchange", count=seen.owed)
    if verb in ("enter", "play", "retreat", "exchange"):
        return _action(rules, seen, seat, move)
    if seen.step == "start" and any(hero and not hero.wounded for hero in rules.troop(seen.road, seat)):
        return _no("must_act", "enter", "card", "retreat")
    if place is not None:
        return _spell(rules, seen, seat, place, rules.places.get(move.mage))
    if verb == "end":
        return _no("must_draw", "draw")
    if seen.step == "exchanged":
        return _no("drew_already", "draw")
    return _no("hand_full" if len(seen.hand) == HAND_LIMIT else "pile_empty", "draw")


def missing_line(road: Road, card: Card, space: int, chosen: tuple[Place, ...] = ()) -> int:
    """The first line of a card for which no hero is left, or the number of lines if none is missing."""
    lines = range(len(chosen), len(card.targets))
    return next((n for n in lines if not any(completions(road, card.targets[: n + 1], space, chosen))), lines.stop)


def nearest_miss(road: Road, troop: range, card: Card) -> int | None:
    """The missing line for the hero who comes closest to playing a card. `None` if no hero could play it."""
    spaces = [hero_at(road, place).space for place in able(road, troop, card.klass)]
    return max((missing_line(road, card, space) for space in spaces), default=None)


def wanted(target: Target) -> Text:
    """One line of a card in words: "a mage to wound"."""
    return say(f"wanted.{target.effect}", hero=say(f"a.{target.klass}"))


def _action(rules: Setup, seen: Seen, seat: int, move: Move) -> Text:
    """Why a hero may not enter or retreat, a card be played, or the hand be exchanged."""
    troop = rules.troop(seen.road, seat)
    if move.verb == "exchange":
        return _no("exchange_first" if seen.step != "start" else "exchange_nothing", "exchange")
    if move.verb == "retreat":
        if seen.step not in ("start", "retreat"):
            return _no("retreat_late", "retreat")
        return _no("retreat_wounded", "wound", "retreat")
    if move.verb == "enter":
        if seen.step != "start":
            return _no("enter_first", "enter")
        if not seen.reserves[seat][CLASSES.index(move.what)]:
            return _no("reserve_empty", move.what, klass=say(f"class.{move.what}"))
        return _no("troop_full", "enter", most=rules.limit)
    if move.what not in seen.hand:
        return _no("not_held", "card")
    if seen.step not in ("start", "cards"):
        return _no(f"cards_after.{seen.step}", "card")
    card = rules.cards[move.what]
    line = nearest_miss(seen.road, rules.troops[seat], card)
    if line is not None:
        return _lacks("lacks_swap" if card.klass == "mage" else "lacks", card, line)
    present = any(hero and hero.klass == card.klass for hero in troop)
    return _no("actor_unable" if present else "actor_absent", card.klass, hero=say(f"a.{card.klass}"))


def _card_step(rules: Setup, road: Road, play: Play, verb: str, place: Place | None) -> Text:
    """Why a hero cannot play the chosen card, or be its next target."""
    card = rules.cards[play.card]
    if play.actor is None:
        if verb != "with" or place is None or hero_at(road, place).klass != card.klass:
            return _no("actor_class", card.klass, hero=say(f"a.{card.klass}"))
        hero = hero_at(road, place)
        if hero.wounded or hero.hidden_by is not None:
            return _no("actor_wounded", "wound") if hero.wounded else _no("hidden", "hide")
        return _lacks("lacks_swap" if card.klass == "mage" else "lacks", card, missing_line(road, card, hero.space))
    space = hero_at(road, play.actor).space
    target = next_target(road, card.targets, space, play.chosen)
    if target is None:
        return _no("confirm", "card")
    if verb != target.effect or place is None:
        return _no("target_next", target.klass, target.effect, wanted=wanted(target))
    if place in play.chosen:
        return _no("target_twice", hero_at(road, place).klass)
    unsuited = _unsuited(hero_at(road, place), target, reach(road, target.effect, space, play.chosen))
    return unsuited or _lacks("would_lack", card, missing_line(road, card, space, (*play.chosen, place)))


def _unsuited(hero: Hero, target: Target, spaces: tuple[int, ...]) -> Text | None:
    if hero.hidden_by is not None:
        return _no("hidden", "hide")
    if hero.space not in spaces:
        return _no(f"far_{target.effect}" if target.effect in ("forward", "back") else "far", target.effect)
    if target.klass not in (EYE, hero.klass):
        return _no("target_next", target.klass, target.effect, wanted=wanted(target))
    return None if fit(hero, target.effect) else _no(f"unfit.{target.effect}", "wound")


def _spell(rules: Setup, seen: Seen, seat: int, ward: Place, mage: Place | None) -> Text:
    hero = hero_at(seen.road, ward)
    if mage is None:
        return _no("not_hidden" if hero.hidden_by is None else "spell_once", "hide")
    if mage not in able(seen.road, rules.troops[seat], "mage"):
        return _no("spell_mage", "mage", "hide")
    if mage in seen.changed:
        return _no("spell_once", "hide")
    if hero.space != hero_at(seen.road, mage).space:
        return _no("spell_far", "hide")
    return _no("spell_hiding" if hero.hidden_by is None else "spell_hidden", "hide")


def _lacks(rule: str, card: Card, line: int) -> Text:
    target = card.targets[line]
    return _no(rule, target.klass, target.effect, wanted=wanted(target), klass=say(f"class.{card.klass}"))


def _no(rule: str, /, *pictures: str, **values: Value) -> Text:
    return say(f"refusal.{rule}", **values).showing("shell/no", *(f"drakonia/{name}" for name in pictures))
