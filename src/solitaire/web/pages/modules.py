"""The ES modules that a page will need, so that it can ask for them all in one round trip."""

import posixpath
import re
from functools import cache

from solitaire.web.assets import SOURCE

_IMPORT = re.compile(r'^(?:import|export|\}) (?:(?:.* )?from )?"(\.[^"]+)";$', re.MULTILINE)


@cache
def imported_by(entry: str) -> tuple[str, ...]:
    """Static paths of every module that `entry` imports, directly or not."""
    found = [entry]
    for module in found:
        for target in _IMPORT.findall((SOURCE / module).read_text(encoding="utf-8")):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            if path not in found:
                found.append(path)
    return tuple(found[1:])
