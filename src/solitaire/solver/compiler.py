"""Compiling the kernels. Nothing else that plays or solves imports Numba."""

import inspect
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any, cast

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic, overload, register_jitable

from solitaire.solver import compile_cache
from solitaire.solver.kernels import HELPERS, ROUTINES, Words, masks, unchecked

# Numba's own annotations are incomplete.
_types: Any = numba.types
_config: Any = numba.config

# The kernels allocate nothing, so they can do without the counting of references to arrays.
_OPTIONS: Any = {"_nrt": False, "error_model": "numpy"}
_CALLED = _OPTIONS | {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
_INLINED = _CALLED | {"forceinline": True}
_TYPES = {
    int: _types.int64,
    bytes: _types.Bytes(_types.uint8, 1, "C", readonly=True),
    Words: _types.Array(_types.int64, 1, "C"),
}

zeros = cast("Callable[[int], Words]", partial(np.zeros, dtype=np.int64))
sort = cast("Callable[[Words], Words]", np.sort)


def is_enabled() -> bool:
    return not _config.DISABLE_JIT


@contextmanager
def compiling(package: str) -> Iterator[Callable[[Any], Any]]:
    """Yield a function that compiles an entry point, through the package's cache if it can."""
    register_helpers()
    is_cached = compile_cache.is_writable(package)

    def compile_kernel(function: Any) -> Any:
        nonlocal is_cached
        if is_cached:
            try:
                return numba.njit(signature_of(function), cache=True, **_OPTIONS)(function)
            except (OSError, EOFError, pickle.UnpicklingError):
                is_cached = False
                compile_cache.discard(package)
        return uncached(function)

    previous, _config.CACHE_DIR = _config.CACHE_DIR, str(compile_cache.folder(package))
    try:
        yield compile_kernel
    finally:
        _config.CACHE_DIR = previous
    if is_cached:
        compile_cache.mark_complete(package)


def uncached(entry_point: Callable[..., Any]) -> Any:
    register_helpers()
    return numba.njit(signature_of(entry_point), **_OPTIONS)(entry_point)


def signature_of(entry_point: Callable[..., Any]) -> tuple[Any, ...]:
    parameters = inspect.signature(entry_point).parameters.values()
    return tuple(_TYPES[parameter.annotation] for parameter in parameters)


def register_helpers() -> None:
    """Tell Numba of every helper that has been imported so far."""
    _register_instructions()
    for function in HELPERS:
        _register(function, is_inlined=True)
    for function in ROUTINES:
        _register(function, is_inlined=False)


@cache
def _register(function: Callable[..., Any], is_inlined: bool) -> None:
    register_jitable(**(_INLINED if is_inlined else _CALLED))(function)


@cache
def _register_instructions() -> None:
    word, zero_is_undefined = _types.int64, ir.IntType(1)(0)

    def count(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    def lowest(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], zero_is_undefined)

    def highest(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.sub(args[0].type(63), builder.ctlz(args[0], zero_is_undefined))

    def pointer(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return context.make_array(_TYPES[Words])(context, builder, args[0]).data

    _replace(masks.count, word(word), count)
    _replace(masks.lowest, word(word), lowest)
    _replace(masks.highest, word(word), highest)
    _replace(unchecked, _types.CPointer(word)(_TYPES[Words]), pointer)


def _replace(function: Any, signature: Any, emit: Any) -> None:
    """Compile calls of a one-argument function to the instructions that `emit` builds."""
    instructions: Any = intrinsic(lambda context, value: (signature, emit))
    overload(function, jit_options=_INLINED, strict=False)(
        lambda value: lambda value: instructions(value)
    )
