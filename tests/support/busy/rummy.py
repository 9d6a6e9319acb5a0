"""Safari Rummy for four, with eleven cards in hand and nine melds on the table."""

import ludotheque

CROWDED = (
    "python parrot okapi oryx eagle cobra frog otter gorilla mandrill jerboa / hyena / leopard / cheetah; drawn;"
    "meld 1 power locust hare zebra viper jackal lion elephant; meld 1 diet impala ostrich fennec;"
    "meld 1 square giraffe buffalo rhinoceros scorpion; meld 2 scorpion meerkat owl baboon monitor;"
    "meld 2 power caracal crocodile dromedary; meld 2 power vervet warthog mongoose;"
    "meld 3 power snail gazelle aardvark; meld 3 power chameleon flamingo wildebeest hedgehog chimpanzee;"
    "meld 3 power squirrel tortoise wild-ass"
)


def open_busy(player):
    state = ludotheque.load("rummy", players=4).position(CROWDED)
    player.load(state, ["person", "easy", "medium", "hard"]).next_turn()
    player.page.click("[data-pick=python]")
