import random
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from hypothesis import given
from hypothesis import strategies as st

from solitaire.engine import DECK, DRAW, Deal, Game, Move, NotationError, Rules, Scoring, suggest
from solitaire.gym import GIVE_UP, KlondikeEnv, action_of, move_of, observe
from solitaire.site.offline import python
from tests.engine.test_house_rules import any_rules, seeded, seeds
from tests.support import DEAD_DEAL, LINES

pytestmark = pytest.mark.filterwarnings("error")
ID = "solitaire.gym:Klondike-v0"
scored_rules = any_rules.filter(lambda rules: rules.scoring is not Scoring.NONE)


def started(deal, **settings):
    env = gymnasium.make(ID, **settings)
    env.reset(options={"deal": deal})
    return env


def same(first, second):
    return data_equivalence(first, second, exact=True)


def step_beside_the_engine(env, game, move):
    observation, reward, terminated, _, info = env.step(action_of(move))
    after = game.play(move)
    offered = {move_of(action) for action in np.flatnonzero(info["action_mask"])}
    assert offered == {*after.legal_moves, *([] if after.position.stock else [None])}
    assert (info["score"], reward) == (after.score(), after.score() - game.score())
    assert (terminated, info["is_success"]) == (not after.legal_moves, after.is_won)
    assert not info["is_illegal"]
    assert same(observation, observe(env.unwrapped.sight))
    assert same(observation["action_mask"], info["action_mask"])
    assert same(env.unwrapped.action_masks(), info["action_mask"] == 1)
    assert observation in env.observation_space
    return after


@pytest.mark.parametrize("reward", ["win", "score"])
@pytest.mark.parametrize("level", ["easy", "patience", {"draw": 3, "scoring": "vegas"}])
def test_it_passes_gymnasium_s_checks_with_no_warning(level, reward):
    check_env(gymnasium.make(ID, level=level, reward=reward).unwrapped)


@seeded
@given(seeds, scored_rules, st.sampled_from((0, 0.5, 0.9)))
def test_it_plays_as_the_engine_does_and_shows_just_the_sight(seed, rules, skill):
    env, rng = started(seed, level=rules, reward="score"), random.Random(seed)
    game = Game.new(Deal.from_number(seed), rules)
    while game.legal_moves and game.move_count < 200:
        move = (rng.random() < skill and suggest(game)) or rng.choice(game.legal_moves)
        game = step_beside_the_engine(env, game, move)
    assert env.unwrapped.game == game


@pytest.mark.parametrize("line", LINES[:3], ids=range(3))
def test_a_win_ends_the_episode_and_earns_its_reward(line):
    rules = Rules(draw=line.draw, scoring="standard")
    env, game = started(line.deal, level=rules, reward="score"), Game.new(line.deal, rules)
    for move in line.moves:
        game = step_beside_the_engine(env, game, move)
    assert game.is_won
    env = started(line.deal, level=rules)
    rewards = [env.step(action_of(move))[1] for move in line.moves]
    assert rewards == [0] * (len(rewards) - 1) + [1]
    assert env.unwrapped.game == game


@seeded
@given(seeds, scored_rules, st.integers(0, 60))
def test_shuffling_the_unseen_cards_changes_nothing_that_it_shows(seed, rules, length):
    def played(deal):
        env, rng = KlondikeEnv(rules, "score", "ansi"), random.Random(seed)
        shown = [env.reset(options={"deal": deal})]
        while env.sight.legal_moves and len(shown) <= length:
            shown.append(env.step(action_of(rng.choice(env.sight.legal_moves))))
        return env, (*shown, env.render())

    deal = Deal.from_number(seed)
    env, shown = played(deal)
    position = env.game.position
    unseen = [card for hidden, _ in position.tableau for card in hidden]
    unseen += [card for card, seen in zip(position.stock, env.sight.stock, strict=True) if not seen]
    swap = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
    other = Deal(tuple(swap.get(card, card) for card in deal.cards))
    assert other != deal
    assert same(played(other)[1], shown)


def test_the_observation_is_laid_out_as_documented():
    env = started(Deal(DECK), level="patience")
    table = env.step(action_of(DRAW))[0]["observation"].tolist()
    assert table[:38] == [1, *[0] * 18, 53, 8, *[0] * 17]
    assert table[114:133] == [*[53] * 6, 28, *[0] * 12]
    assert table[133:] == [*[53] * 21, 0, 0, 0, 31, 30, 29, *[0] * 21, 0, 0, 0, 0, 2]
    table = started(Deal(DECK)).step(action_of("AC>f"))[0]["observation"].tolist()
    assert table[181:] == [1, 0, 0, 0, 9]


def test_actions_and_moves_convert_both_ways():
    assert [action_of(move_of(action)) for action in np.arange(418)] == list(range(418))
    moves = ["AC>t1", "AC>f", "2C>t1", "KS>f", DRAW, None]
    assert list(map(action_of, moves)) == [0, 7, 8, 415, 416, 417]
    with pytest.raises(ValueError, match="expected a Move"):
        action_of(Move(DECK[0], 8))


def test_a_seed_fixes_the_run_of_deals():
    def deals(seed):
        env = KlondikeEnv()
        return [env.reset(seed=each) and env.game.deal for each in (seed, None, None)]

    assert deals(1) == deals(1)
    assert len({*deals(1), *deals(2), *deals(None)}) == 9


@pytest.mark.parametrize("name", [lambda deal: deal, str, lambda deal: deal.code])
def test_a_deal_can_be_chosen(name):
    deal = Deal.from_number(0)
    for chosen in (name(deal), 0, np.int64(0), "0"):
        assert started(chosen).unwrapped.game.deal == deal


def test_an_illegal_action_changes_nothing():
    env = gymnasium.make(ID, reward="score")
    before, _ = env.reset(options={"deal": DEAD_DEAL})
    for action in np.flatnonzero(before["action_mask"][:GIVE_UP] == 0):
        after, *outcome, info = env.step(action)
        assert same(after, before)
        assert (outcome, info["is_illegal"]) == ([0, False, False], True)
    assert env.unwrapped.sight.moves == ()


def test_giving_up_ends_the_episode_at_any_time():
    env = started(1, reward="score")
    _, *outcome, info = env.step(GIVE_UP)
    assert (outcome, info["is_illegal"], info["is_success"]) == ([0, True, False], False, False)
    with pytest.raises(ResetNeeded):
        env.step(action_of(DRAW))


@pytest.mark.parametrize(
    ("level", "steps", "ending"), [("patience", 26, (True, False)), ("hard", 1000, (False, True))]
)
def test_having_no_move_terminates_and_endless_play_truncates(level, steps, ending):
    env = started(DEAD_DEAL, level=level)
    endings = [env.step(action_of(DRAW))[2:4] for _ in range(steps)]
    assert endings == [(False, False)] * (steps - 1) + [ending]


def test_changing_an_observation_does_not_change_the_game():
    env = started(1)
    observation, *_, info = env.step(action_of(DRAW))
    for array in (*observation.values(), info["action_mask"]):
        array[:] = 1
    assert same(env.step(action_of("KS>f"))[0], observe(env.unwrapped.sight))


def test_it_renders_the_sight():
    env = started(1, render_mode="ansi")
    assert env.render() == str(env.unwrapped.sight)
    assert env.render().count("??") == 45


# Under xdist the test's process has threads, of which a fork would warn.
@pytest.mark.parametrize(("mode", "extra"), [("sync", {}), ("async", {"context": "spawn"})])
def test_it_works_in_vector_environments(mode, extra):
    envs = gymnasium.make_vec(ID, 2, mode, extra, level=Rules(draw=3, passes=1))
    try:
        envs.action_space.seed(1)
        observations, infos = envs.reset(seed=1)
        assert not same(*observations["observation"])
        ended = 0
        for _ in range(100):
            actions = envs.action_space.sample(tuple(infos["action_mask"]))
            observations, _, terminated, _, infos = envs.step(actions)
            assert not infos["is_illegal"].any()
            ended += terminated
        assert ended.min() > 1
        expected = [observe(sight)["observation"] for sight in envs.get_attr("sight")]
        assert same(observations["observation"], np.array(expected))
    finally:
        envs.close()


@pytest.mark.parametrize(
    ("mistake", "error", "words"),
    [
        (lambda: KlondikeEnv("expert"), NotationError, "expert"),
        (lambda: KlondikeEnv({"drew": 3}), NotationError, "drew"),
        (lambda: KlondikeEnv(reward="points"), ValueError, "points"),
        (lambda: KlondikeEnv(Rules(scoring="none"), "score"), ValueError, "no score"),
        (lambda: KlondikeEnv(render_mode="human"), ValueError, "human"),
        (lambda: KlondikeEnv().reset(options={"deals": 1}), ValueError, "deals"),
        (lambda: KlondikeEnv().step(0), ResetNeeded, "reset"),
        (lambda: started(1).step(-1), ValueError, "0 to 417"),
        (lambda: started(1).step(418), ValueError, "0 to 417"),
        (lambda: started(1).step(1.5), TypeError, "float"),
    ],
)
def test_a_mistake_is_named(mistake, error, words):
    with pytest.raises(error, match=words):
        mistake()


def test_without_the_extra_it_says_how_to_install_it():
    code = "import sys; sys.modules['gymnasium'] = None; import solitaire.gym"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'pip install ".[gym]"' in done.stderr.splitlines()[-1]


def test_a_device_does_not_download_it():
    assert [name for name in python.sources() if "/gym/" in name] == []
