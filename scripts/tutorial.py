"""Takes the screenshots of docs/guide/tutorial.md again, by following it in the real desktop under Xvfb."""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path

from desktop.launch import SCRIPTS, run_desktop


def main() -> None:
    # Not in the temporary folder, whose layers QGIS would flag.
    with tempfile.TemporaryDirectory(dir=SCRIPTS.parent / "build") as folder:
        done = run_desktop(SCRIPTS / "desktop/tutorial_steps.py", Path(folder), SCRIPTS.parent / "docs/guide/images")
    if done.returncode != 0:
        sys.exit(done.stdout + done.stderr)


if __name__ == "__main__":
    main()
