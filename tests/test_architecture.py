"""What the import contracts in pyproject.toml cannot check."""

import inspect
import pkgutil
from importlib import import_module

import pytest

import games.services
from games.models import Game
from games.services.locks import LockedGame, NotLocked


def _functions_that_take_a_locked_game():
    for found in pkgutil.walk_packages(games.services.__path__, "games.services."):
        for name, function in inspect.getmembers(import_module(found.name), inspect.isfunction):
            first = next(iter(inspect.signature(function).parameters.values()), None)
            if first and first.annotation is LockedGame and not name.startswith("_"):
                yield function


def test_whatever_takes_a_locked_game_refuses_another():
    functions = set(_functions_that_take_a_locked_game())
    assert len(functions) > 15
    for function in functions:
        with pytest.raises(NotLocked):
            function(Game(pk=1))
