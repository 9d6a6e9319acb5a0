"""The best tree, the command that prints it, and the Trackers."""

import json
import random
from functools import cache

import pytest
from typer.testing import CliRunner

import ludotheque
from ludotheque.bots.budget import Budget
from ludotheque.bots.playing import play_out
from ludotheque.cli.main import application
from ludotheque.games.animals.components.options import default_deck, write_deck
from ludotheque.games.savanna.questions import QUESTIONS, yes_cards
from ludotheque.games.savanna.tree import Fork, TreeSearch, leaves
from tests.support.games import play

DECK = {card.id: card for card in default_deck()}
YES = yes_cards(default_deck())


def by_trying_everything(cards, yes, questions):
    @cache
    def most(cards, left):
        if left == 0 or len(cards) <= 1:
            return min(len(cards), 1)
        return max(most(cards & chosen, left - 1) + most(cards - chosen, left - 1) for chosen in yes.values())

    return most(frozenset(cards), questions)


def follow(tree, card, yes):
    """The leaf that a card reaches, and how many questions that took."""
    asked = 0
    while isinstance(tree, Fork):
        tree, asked = tree.yes if card in yes[tree.question] else tree.no, asked + 1
    return tree, asked


def solve(*arguments):
    return CliRunner().invoke(application(), ["solve", "savanna", *arguments], catch_exceptions=False).stdout


def finds(level, card, seed=0, **options):
    """Whether the Trackers of that level name the card."""
    game = ludotheque.load("savanna", cards=1, **options)
    return bool(play_out(game.position(card), [ludotheque.bot(level, seed)] * game.players).view(None).found)


@pytest.mark.parametrize(("questions", "named"), [(0, 1), (5, 32), (6, 59), (7, 60)])
def test_the_best_tree_names_59_cards_in_six_questions_and_all_in_seven(questions, named):
    search = TreeSearch(list(DECK), YES, Budget())
    ends = {card: follow(search.tree(questions), card, YES) for card in DECK}
    assert all(card in leaf and asked <= questions for card, (leaf, asked) in ends.items())
    assert len({leaf for leaf, _ in ends.values()}) == search.named(questions) == named and search.exact


def test_the_search_agrees_with_trying_every_tree():
    """Lopsided questions, twins and few questions make the bounds work, and can defeat the most even question."""
    short_of_the_bound = 0
    for seed in range(150):
        rng = random.Random(seed)
        cards = [str(number) for number in range(rng.randint(1, 24))]
        odds = [rng.uniform(0.05, 0.3) for _ in range(rng.randint(5, 12))]
        yes = {f"q{n}": frozenset(card for card in cards if rng.random() < odd) for n, odd in enumerate(odds)}
        search = TreeSearch(cards, yes, Budget())
        for questions in (4, 2, 3):
            best = by_trying_everything(cards, yes, questions)
            assert search.named(questions) == len(list(leaves(search.tree(questions)))) == best
            short_of_the_bound += best < min(search.distinct, 2**questions)
    assert short_of_the_bound > 50


def test_a_spent_budget_gives_a_whole_tree_and_says_that_it_may_not_be_the_best():
    search = TreeSearch(list(DECK), YES, Budget(work=1))
    tree = search.tree(6)
    assert not search.exact and 50 < search.named(6) == len(list(leaves(tree))) <= 59
    assert all(card in follow(tree, card, YES)[0] for card in DECK)


def test_solve_prints_the_tree():
    result = json.loads(solve("--json"))
    assert (result["named"], result["cards"], result["enough"], result["exact"]) == (59, 60, 7, True)
    assert [len(cards) for cards in result["confused"]] == [2]
    for card in DECK.values():
        tree = result["tree"]
        while "ask" in tree:
            tree = tree["yes" if QUESTIONS[tree["ask"]].true_of(card) else "no"]
        assert card.id in tree["cards"]
    text = solve()
    assert "names 59 of the 60 cards" in text and all(card.name.en in text for card in DECK.values())


def test_solve_computes_from_the_deck_in_use(tmp_path):
    rows = write_deck((*default_deck()[:9], DECK["locust"]._replace(id="twin", name=DECK["lion"].name)))
    path = tmp_path / "deck.csv"
    lines = [rows[0].keys(), *(row.values() for row in rows)]
    path.write_text("\n".join(",".join(map(str, line)) for line in lines), encoding="utf-8")
    result = json.loads(solve("--set", f"deck={path}", "--json"))
    assert (result["named"], result["cards"], result["confused"]) == (9, 10, [["locust", "twin"]])
    assert "no tree names more than 9" in solve("--set", f"deck={path}")


@pytest.mark.parametrize("seed", [0, 1])
def test_the_hard_tracker_tells_59_cards_apart(seed):
    game, heard = ludotheque.load("savanna"), set()
    for card in DECK:
        state, bot = game.position(card), ludotheque.bot("hard", seed)
        while state.view(None).step != "name":
            state = state.play(bot.choose(state.view(state.to_move[0])))
        heard.add(state.view(None).answers)
    assert len(heard) == 59


def test_the_hard_tracker_leaves_out_the_cards_that_were_shown():
    """Of nine cards, six are out. Two questions settle the last three, and a tree for all nine would need more."""
    cards = [card.id for card in default_deck()[::7]]
    game = ludotheque.load("savanna", deck=write_deck(default_deck()[::7]), cards=7, early=True)
    for secret in cards[6:]:
        state = game.position(" ".join([*cards[:6], secret]))
        for card in cards[:6]:
            state = play(state, "stop", f"name {card}")
        end = play_out(state, [ludotheque.bot("hard", 0)] * 2)
        moves = [move for _, move in end.record()["moves"][12:]]
        assert moves[-2:] == ["stop", f"name {secret}"] and len(moves) <= 6


def test_each_level_finds_more_than_the_one_below():
    found = [
        sum(finds(level, card, seed, players=3) for seed, card in enumerate(DECK))
        for level in ("random", "easy", "medium", "hard")
    ]
    assert found[0] < 5 and 10 < found[1] < 32 and 42 < found[2] < 56 and found[3] >= 58


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_tracker_names_a_suggestion_only_if_it_fits(level):
    state = ludotheque.load("savanna", players=3, early=True).position("lion")
    state = play(state, "ask 3-red-crowns", "yes", "ask mammal", "yes", "stop")
    for seed in range(10):
        bot = ludotheque.bot(level, seed)
        assert str(bot.choose(state.play("suggest cheetah").view(1))) == "name cheetah"
        assert bot.choose(state.play("suggest zebra").view(1)).subject in ("lion", "cheetah", "leopard", "hyena")
