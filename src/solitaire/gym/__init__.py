"""Klondike for Gymnasium: `gymnasium.make("solitaire.gym:Klondike-v0", level="hard")`.

The names in `__all__` are the public interface.
"""

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'solitaire.gym needs the gym extra. In the project\'s folder, run: pip install ".[gym]"',
        name=error.name,
    ) from error

from solitaire.gym.actions import GIVE_UP, action_of, move_of
from solitaire.gym.environment import KlondikeEnv
from solitaire.gym.observations import observe

__all__ = ["GIVE_UP", "KlondikeEnv", "action_of", "move_of", "observe"]

gymnasium.register("Klondike-v0", "solitaire.gym:KlondikeEnv", max_episode_steps=1000)
