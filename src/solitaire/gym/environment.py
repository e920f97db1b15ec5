"""A game behind Gymnasium's interface."""

from collections.abc import Mapping
from functools import reduce
from operator import index
from typing import Any, Literal, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from solitaire.arena import Sight
from solitaire.arena.dealer import Dealer
from solitaire.engine import Deal, Game, Level, Rules, Scoring
from solitaire.engine.rules import rules_of
from solitaire.gym.actions import GIVE_UP, MOVES, checked
from solitaire.gym.observations import Observation, observation_space
from solitaire.gym.table import Table

_DEAL_NUMBERS = 2**63


class KlondikeEnv(gymnasium.Env[Observation, SupportsIndex]):
    """One game an episode, with no undo and no clock. See docs/programmers/arena.md."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}

    def __init__(
        self,
        level: Rules | Level | str | Mapping[str, Any] = Level.EASY,
        reward: Literal["win", "score"] = "win",
        render_mode: str | None = None,
    ) -> None:
        self.rules = Rules.from_dict(level) if isinstance(level, Mapping) else rules_of(level)
        if reward not in ("win", "score"):
            raise ValueError(f'reward must be "win" or "score", not {reward!r}')
        if reward == "score" and self.rules.scoring is Scoring.NONE:
            raise ValueError('these rules keep no score, so reward must be "win"')
        if render_mode not in (None, "ansi"):
            raise ValueError(f'render_mode must be "ansi" or None, not {render_mode!r}')
        self.render_mode = render_mode
        self.action_space: gymnasium.Space[Any] = gymnasium.spaces.Discrete(len(MOVES))
        self.observation_space = observation_space()
        self._rewards_score = reward == "score"
        self._table: Table | None = None
        self._dealer: Dealer | None = None
        self._untold: list[int] = []
        self._is_over = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal at random, or `options["deal"]`: a `Deal`, a number, or text for `Deal.parse`."""
        super().reset(seed=seed)
        options = options or {}
        if unknown := options.keys() - {"deal"}:
            raise ValueError(f'the only option is "deal", not {unknown.pop()!r}')
        deal = options.get("deal")
        if deal is None:
            deal = self.np_random.integers(_DEAL_NUMBERS)
        if not isinstance(deal, Deal):
            deal = Deal.parse(deal) if isinstance(deal, str) else Deal.from_number(index(deal))
        self._deal, self._table = deal, Table(deal, self.rules)
        self._dealer, self._untold, self._is_over = None, [], False
        return _shown(self._table, is_illegal=False)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An illegal action changes nothing. Gymnasium's `TimeLimit` truncates endless play."""
        table, number = self._dealt(), checked(action)
        if self._is_over:
            raise ResetNeeded("the game has ended: call reset")
        before, is_move = table.score, table.legal[number]
        if is_move:
            table.play(number)
            self._untold.append(number)
        self._is_over = number == GIVE_UP or 1 not in table.legal
        reward = table.score - before if self._rewards_score else table.is_won
        observation, info = _shown(table, is_illegal=not is_move and number != GIVE_UP)
        return observation, float(reward), self._is_over, False, info

    def render(self) -> Any:
        """The table as text, with `??` for each unseen card."""
        return str(self.sight) if self.render_mode else None

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, by the name and of the type that sb3-contrib asks for."""
        return self._dealt().observation()["action_mask"].astype(np.bool_)

    @property
    def sight(self) -> Sight:
        """What an arena player would be given now."""
        self._dealt()
        # The dealer hears of the moves only when asked, so that other steps do not pay for it.
        self._dealer = self._dealer or Dealer(self._deal, self.rules)
        for move in filter(None, map(MOVES.__getitem__, self._untold)):
            self._dealer.play(move)
        self._untold.clear()
        return self._dealer.sight

    @property
    def game(self) -> Game:
        """The episode so far, to save or to solve. It knows every card: keep it from the player."""
        moves = self.sight.moves
        return reduce(Game.play, moves, Game.new(self._deal, self.rules))

    def _dealt(self) -> Table:
        if self._table is None:
            raise ResetNeeded("no game has been dealt: call reset")
        return self._table


def _shown(table: Table, is_illegal: bool) -> tuple[Observation, dict[str, Any]]:
    observation = table.observation()
    return observation, {
        "action_mask": observation["action_mask"].copy(),
        "score": table.score,
        "is_success": table.is_won,
        "is_illegal": is_illegal,
    }
