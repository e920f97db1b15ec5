"""Puts the device's runtime in a wheel, or in a checkout that is installed editable."""

import runpy
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class RuntimeHook(BuildHookInterface):
    def initialize(self, version, build_data):
        fetching = runpy.run_path(str(Path(self.root, "scripts", "runtime", "fetch.py")))
        try:
            folder = fetching["fetch"]()
        except fetching["FetchError"] as error:
            self.app.display_warning(f"Building without offline play: {error}")
        else:
            build_data["artifacts"].append(f"/{folder.relative_to(fetching['ROOT']).as_posix()}")
