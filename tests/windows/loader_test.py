"""The loader under Windows' Python, with stand-ins for QGIS and for the library. It needs no pytest."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
STARTED = {"opened": 1, "said": "", "GDAL": "9.9.9"}


class Desktop:
    def __init__(self, profile: Path) -> None:
        command = [sys.executable, "-B", HERE / "desktop_stand_in.py", profile]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def start_plugin(self) -> dict[str, object]:
        print(file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def __enter__(self) -> "Desktop":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.communicate()


class Loader(unittest.TestCase):
    def setUp(self) -> None:
        self.profile = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="Müller ż ")))
        self.install()

    def install(self, tail: bytes = b"", series: str = "3.44") -> None:
        """As QGIS does it, which fails if the old library is the loaded one."""
        plugin = self.profile / "python/plugins/clearway"
        if plugin.exists():
            shutil.rmtree(plugin)
        plugin.mkdir(parents=True)
        shutil.copy(HERE.parents[1] / "plugin/loader/__init__.py", plugin)
        (plugin / "clearway_native.dll").write_bytes(Path(os.environ["STAND_IN"]).read_bytes() + tail)
        (plugin / "metadata.txt").write_text(
            f"[general]\nbuiltFor=QGIS {series} with Qt 5 on Windows\ncheckedIn={series}.7"
        )

    def copies(self) -> list[Path]:
        return sorted(self.profile.glob("clearway-library/*"))

    def start_and_quit(self) -> dict[str, object]:
        with Desktop(self.profile) as desktop:
            return desktop.start_plugin()

    def test_every_start_uses_the_same_copy_and_the_gdal_that_is_loaded(self) -> None:
        self.assertEqual([self.start_and_quit(), self.start_and_quit()], [STARTED, STARTED])
        self.assertEqual(len(self.copies()), 1)

    def test_an_upgrade_installs_while_it_runs_and_the_old_copy_goes_after_it(self) -> None:
        with Desktop(self.profile) as first:
            self.assertEqual(first.start_plugin(), STARTED)
            (old,) = self.copies()
            self.install(b"newer")
            self.assertEqual(first.start_plugin()["said"], "Restart QGIS to finish the update.")
            self.assertEqual(self.start_and_quit(), STARTED)
            self.assertTrue((old / "metadata.txt").exists(), "a copy that is in use stays whole")
        self.assertEqual(self.start_and_quit(), STARTED)
        self.assertEqual([copy == old for copy in self.copies()], [False])

    def test_a_damaged_copy_is_made_again(self) -> None:
        self.start_and_quit()
        (self.copies()[0] / "clearway_native.dll").write_bytes(b"MZ")
        self.assertEqual(self.start_and_quit(), STARTED)

    def test_a_zip_for_another_series_loads_nothing(self) -> None:
        self.install(series="3.40")
        self.assertIn("Install the ZIP for QGIS 3.44 with Qt 5 on Windows", self.start_and_quit()["said"])
        self.assertEqual(self.copies(), [])


if __name__ == "__main__":
    unittest.main()
