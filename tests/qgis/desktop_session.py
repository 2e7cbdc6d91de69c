"""Runs inside the QGIS desktop, and notes what it sees for test_desktop.py."""

import json

import desktop_job
import desktop_upsets
from desktop import user
from desktop_notes import seen


def session():
    for step in (user.arrange, *desktop_job.STEPS, *desktop_upsets.STEPS):
        yield from step()
        seen["last step done"] = step.__name__
        (user.FOLDER / "seen.json").write_text(json.dumps(seen), encoding="utf-8")


user.play(session())
