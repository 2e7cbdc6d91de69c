"""Runs inside the QGIS desktop, and notes what it sees for test_desktop.py.

It takes the STEPS of desktop_NAME.py, where NAME is that of its folder.
"""

import importlib
import json

from desktop import user
from desktop_notes import seen


def begin(stage):
    """Saves the notes so far, since QGIS may not survive the stage."""
    seen["stage"] = stage
    (user.FOLDER / "seen.json").write_text(json.dumps(seen), encoding="utf-8")


def session():
    for step in (user.arrange, *importlib.import_module(f"desktop_{user.FOLDER.name}").STEPS):
        begin(step.__name__)
        yield from step()
    begin("quitting")


user.play(session())
