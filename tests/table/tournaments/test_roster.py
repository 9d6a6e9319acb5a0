import pytest

from ludotheque import Error
from ludotheque.table.limits import ENTRANTS, NAME_LENGTH
from ludotheque.table.tournaments.entries import FACES
from ludotheque.table.tournaments.roster import read_roster
from ludotheque.web.routes.pages import SHELL


@pytest.mark.parametrize(
    "text",
    [
        "Léa Martin\nTom Petit",
        "\ufeff  Le\u0301a\u00a0Martin \r\n\r\n \r\nTom   Petit\r\n",
        "Léa Martin\rTom Petit",
        "Léa Martin, Tom Petit",
        "Léa\tMartin\n\t\nTom\tPetit\t\n",
        "Nom,Prénom\nMartin\t,Léa\nPetit,Tom",
        "Léa;Martin\nTom;Petit",
        '"Léa","Martin"\n"Tom","Petit"',
        '"Léa\nMartin"\t\nTom Petit\t',
        "Name\nLéa Martin\nTom Petit",
        "Name\nLéa, Martin\nTom, Petit",
        "First name,Last name\nLéa,Martin\nTom,Petit",
        "Classe de CE1\n\nN°\tNOM\tPrénom(s)\tNé(e) le\n1\tMartin\tLéa\t01/02/2019\n2\tPetit\tTom\t03/04/2019",
        "Nom de l’élève\tPrénom de l’élève\nMartin\tLéa\nNom de l’élève\tPrénom de l’élève\nPetit\tTom",
        "1\tLéa\tMartin\tCE1\n2\tTom\tPetit\tCE1",
        "Classe de CE1, 2025\nLéa\tMartin\nTom\tPetit",
        "École Jules Ferry\nListe des élèves\n\nLéa Martin\nTom Petit",
        "sep=;\n# Exported: 2025-09-01\nLéa;Martin\nTom;Petit",
        "```csv\nLéa,Martin\nTom,Petit\n```",
        "1. Léa Martin\n2) Tom Petit",
        "1 Léa Martin\n2 - Tom Petit",
        "- Léa Martin\n• Tom Petit",
        "Léa Martin\tlea@school.example\nTom Petit\ttom@school.example",
    ],
)
def test_a_roster_is_read_as_people_type_and_paste_it(text):
    assert read_roster(text) == ["Léa Martin", "Tom Petit"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Léa, Tom, Zoé\nAna, Max", ["Léa", "Tom", "Zoé", "Ana", "Max"]),
        ("Léa\tTom\tZoé", ["Léa", "Tom", "Zoé"]),
        ("Léa\tMartin", ["Léa Martin"]),
        ("Léa\nléa\nLéa", ["Léa", "léa 2", "Léa 3"]),
        ("=1+1\n007\n1/2\n<b>Max</b>\nR2D2", ["=1+1", "007", "1/2", "<b>Max</b>", "R2D2"]),
        ('"Tom\nLéa\n"Bob" Ray', ['"Tom', "Léa", '"Bob" Ray']),
        ("1\tLéa\n2\tTom\n3\t\n4\t", ["Léa", "Tom"]),
        ("Léa\u202e\x00\x1b\nTom", ["Léa", "Tom"]),
        ("Player 1\nPlayer 2", ["Player 1", "Player 2"]),
        (" \n\t\n", []),
    ],
)
def test_no_name_is_lost_or_changed(text, names):
    assert read_roster(text) == names


def test_long_names_are_shortened_and_stay_apart():
    names = read_roster("Marie-Charlotte de La Rochefoucauld\nMarie-Charlotte de La Rochelle")
    assert len(set(names)) == 2 and all(len(name) <= NAME_LENGTH and name.startswith("Marie-") for name in names)


@pytest.mark.parametrize("mark", "\t;,")
def test_columns_that_cannot_be_told_apart_are_refused_by_their_row(mark):
    with pytest.raises(Error, match="Léa, Martin, Paris"):
        read_roster("Léa\tMartin\tParis\nTom\tPetit\tLyon".replace("\t", mark))


def test_every_entrant_can_have_a_face_of_their_own():
    assert len({(SHELL / f"pictures/face-{face}.svg").read_bytes() for face in FACES}) == ENTRANTS
