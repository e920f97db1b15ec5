import re

import pytest

from solitaire.engine import Deal, Move, NotationError, Record

PUBLISHED = {
    "greenfelt:815": (
        "JD TD 8S 3S KC 9S 3D 8D 5H AC AH 7C JS 3H 2H TH QD 9D 8H 4C AS QC 6S 7D JH KD "
        "2S 9H 7H 4D AD JC 2D TS KH KS 3C 6H 7S 6C 2C 5C 4S 5S QH 4H 5D TC QS 8C 9C 6D"
    ),
    "pysol:24": (
        "5C 7H 2D 5D QC 5H 4C 9H 9S QH 2C 7S AH AC 5S JS KD 2S 8C 3C 9C 6C 7D JC 6H 6S "
        "TH KH TC TS AD 4D QS 3H 3S JH TD KC 8H 8S 4S 4H KS 6D 8D 7C JD 9D 2H QD 3D AS"
    ),
    "pysol:123456": (
        "3C 6H AC 9C 2C 2D 3D KD 8S TC 6C KC 4C JD 2S TH 9D 8C TS 4H AS JS 9H QH AH 3S "
        "7H 8H 6D QS 6S 4S QC TD KH 5D KS 7D 5H 7S 8D 2H 5S 9S JH JC 3H AD 4D 5C 7C QD"
    ),
    "pysol:ms123456": (
        "4C 5D 7H JS AC 6D QD 5H AD TD TC JD 6C TH QS 3S 7S 8S KC 8D AS QH 6S 4D 5C 4S "
        "9S 3D 2C 3H 2D 4H AH 7C 8C 2S JC KD KS QC KH 2H 9H 7D 5S JH TS 8H 6H 9C 9D 3C"
    ),
    "kpat:88783540": (
        "7H 7C QS 9D AC JH TD 4C QD TS JC 7S 2S 4D KC 8C 9H 9S 3S 4H JS JD KS 2H QC KH "
        "5C 3C QH 7D AS 4S 8S AD 2C 5D TH 6S 9C KD 5S AH 8D TC 3D 6D 6H 5H 6C 2D 3H 8H"
    ),
}


@pytest.mark.parametrize("name", PUBLISHED)
def test_other_programs_numbers_give_their_deals(name):
    assert str(Deal.parse(name)) == PUBLISHED[name]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Green Felt: #815", "greenfelt:815"),
        ("https://greenfelt.net/klondike?game=815", "greenfelt:815"),
        ("www.GreenFelt.net/klondike3?from=mail&game=815#top", "greenfelt:815"),
        ("KPatience: 88,783,540", "kpat:88783540"),
        ("pysol:ms24", "pysol:24"),
        ("PySolFC: #12 34-5_6", "pysol:123456"),
        ("pysol:MS123.456", "pysol:ms123456"),
    ],
)
def test_they_are_read_as_people_write_them(text, name):
    assert str(Deal.parse(text)) == PUBLISHED[name]
    assert Record.parse(f"{text}\n10H>f # 2") == (1, Deal.parse(name), (Move.parse("TH>f"),))


def test_a_move_after_a_pysol_number_is_not_part_of_it():
    assert Record.parse("pysol:24 10H>f 7H>t1").deal == Deal.parse("pysol:24")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("kpat:0", "those run from 1 to 2147483647"),
        ("greenfelt:1.5", "'1.5' is not a Green Felt deal number"),
        ("greenfelt:" + "9" * 5000, "is not a Green Felt deal number"),
        ("pysol:ms8589934592", "from 1 to 8589934591"),
        ("pysol:", "is not a PySolFC deal number"),
        ("https://greenfelt.net/freecell?game=815", "is not a link to a Green Felt deal"),
        ("https://example.com/greenfelt.net/klondike?game=815", "is not a link to a Green Felt"),
        ("freecell:815", "is not a deal"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_number_or_link_is_named(text, cause):
    with pytest.raises(NotationError, match=re.escape(cause)):
        Deal.parse(text)
