from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire.engine import Level, NotationError, Rules, Scoring
from solitaire.engine.rules import DRAWS, PASSES, UNDOS
from solitaire.play.links import link_query, rules_in

any_rules = st.builds(
    Rules,
    st.sampled_from(DRAWS),
    st.none() | st.sampled_from(PASSES),
    st.none() | st.sampled_from(UNDOS),
    st.booleans(),
    st.sampled_from(Scoring),
)


def read(query):
    return rules_in(dict(parse_qsl(query, keep_blank_values=True)))


@given(any_rules)
def test_a_link_carries_any_rules(rules):
    assert read(link_query(rules, "code")) == rules


def test_a_link_names_a_level_or_what_differs_from_easy():
    assert link_query(Level.HARD.rules, "x") == "level=hard&deal=x"
    rules = Rules(draw=3, undos=0, hints=False, scoring="vegas")
    assert link_query(rules, "x") == "level=custom&draw=3&undos=0&hints=false&scoring=vegas&deal=x"


def test_a_rule_beside_a_level_changes_that_level():
    assert read("level=patience&passes=unlimited") == Level.HARD.rules
    assert read("deal=7") is read("level=custom") is None


@pytest.mark.parametrize(
    "query", ["draw=2", "passes=0", "undos=", "hints=1", "scoring=1", "level=x"]
)
def test_a_bad_rule_is_named(query):
    with pytest.raises(NotationError, match=query.partition("=")[0]):
        read(query)
