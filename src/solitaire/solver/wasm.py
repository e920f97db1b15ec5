"""Calling the kernels as WebAssembly, from a Python that runs in the same memory.

Each entry point is exported as a function of one address. The words there are its arguments (an
array is its address, then its length), and it writes its results over them.
"""

import inspect
import typing
from array import array
from collections.abc import Callable
from typing import Any

from solitaire.solver import backends


def export_name(entry_point: Callable[..., Any]) -> str:
    return f"{entry_point.__module__}.{entry_point.__name__}"


def use(find_export: Callable[[str], Callable[[int], None]]) -> None:
    """Have the solver and the advisor run the module that `wasm_build` makes."""
    backends.use(
        lambda entry_point: _caller(entry_point, find_export(export_name(entry_point))),
        zeros=backends.UNCOMPILED.zeros,
        sort=lambda words: array("q", sorted(words)),
    )


def _caller(entry_point: Callable[..., Any], export: Callable[[int], None]) -> Callable[..., Any]:
    signature = inspect.signature(entry_point)
    kinds = [parameter.annotation for parameter in signature.parameters.values()]
    results = len(typing.get_args(signature.return_annotation))

    def call(*arguments: Any) -> Any:
        frame = array("q")
        # Bytes do not tell their address. These copies must outlive the call.
        copies = []
        for kind, argument in zip(kinds, arguments, strict=True):
            if kind is int:
                frame.append(argument)
            elif kind is bytes:
                copies.append(array("B", argument))
                frame.extend(copies[-1].buffer_info())
            else:
                frame.extend(argument.buffer_info())
        frame.extend([0] * results)
        export(frame.buffer_info()[0])
        return tuple(frame[:results]) if results else frame[0]

    return call
