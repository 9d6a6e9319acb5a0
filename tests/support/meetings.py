"""The sentence that the page's animal book should give for two cards."""

from ludotheque.games.animals.cards import hunts_scorpion, meet, say
from ludotheque.games.animals.presenting import name_of, picture_of, places, power_text, sign


def meeting_text(card, other, encounters):
    """What happens when two animals meet, and why. A winner is named first."""
    meeting = meet(card, other, encounters)
    if meeting == "loses":
        card, other, meeting = other, card, "wins"
    what = say(f"meeting.{meeting}", card=name_of(card), other=name_of(other))
    why = say(
        "why.scorpion" if meeting == "wins" and hunts_scorpion(card, other) else f"why.{meeting}",
        places=places(card.territories & other.territories),
        power=power_text(card.power),
        other_power=power_text(other.power),
    )
    return say("meeting.explained", what=what, why=why).showing(picture_of(card), sign(meeting), picture_of(other))
