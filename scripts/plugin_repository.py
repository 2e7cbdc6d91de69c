"""Writes a plugin repository for QGIS's plugin manager: the ZIPs, and a plugins-SYSTEM.xml for each system.

QGIS tells a repository its release, but not its system. So each system has a list of its own, with one entry for
each series of QGIS, of which QGIS takes the one that fits.
"""

from __future__ import annotations

import argparse
import configparser
import re
import shutil
import zipfile
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote
from xml.etree import ElementTree


def metadata_of(archive: Path) -> configparser.SectionProxy:
    metadata = configparser.ConfigParser(interpolation=None)
    with zipfile.ZipFile(archive) as files:
        metadata.read_string(files.read("clearway/metadata.txt").decode())
    return metadata["general"]


def host_of(archive: Path) -> tuple[str, str]:
    """The series of QGIS, and the system."""
    found = re.fullmatch(r"QGIS (\d+\.\d+) with Qt \d on (\w+)", metadata_of(archive)["builtFor"])
    if found is None:
        raise ValueError(f"{archive} does not say which series of QGIS it was built for")
    return found[1], found[2].lower()


def entry_of(archive: Path, url: str) -> ElementTree.Element:
    metadata, (series, _) = metadata_of(archive), host_of(archive)
    entry = ElementTree.Element("pyqgis_plugin", name=metadata["name"], version=metadata["version"])
    for tag, text in {
        **{key: metadata[key] for key in ("description", "about", "version", "category", "tags")},
        "author_name": metadata["author"],
        "qgis_minimum_version": f"{series}.0",
        "qgis_maximum_version": f"{series}.99",
        # QGIS takes what precedes the first dot for the plugin's folder.
        "file_name": f"clearway.{metadata['version']}.zip",
        "download_url": f"{url.rstrip('/')}/{quote(archive.name)}",
        "experimental": "False",
        "deprecated": "False",
    }.items():
        ElementTree.SubElement(entry, tag).text = text
    return entry


def write_repository(archives: Iterable[Path], url: str, folder: Path) -> None:
    """`url` is where the folder's files will be served."""
    hosts: dict[tuple[str, str], Path] = {}
    for archive in archives:
        # Two of one name are the same build, as while the current release is also the long-term one.
        if (other := hosts.setdefault(host_of(archive), archive)).name != archive.name:
            raise ValueError(f"QGIS could not tell {archive} from {other}: they are for one series and system")
    folder.mkdir(parents=True, exist_ok=True)
    lists: dict[str, ElementTree.Element] = {}
    for (_, system), archive in sorted(hosts.items()):
        lists.setdefault(system, ElementTree.Element("plugins")).append(entry_of(archive, url))
        shutil.copy(archive, folder)
    for system, entries in lists.items():
        ElementTree.indent(entries)
        ElementTree.ElementTree(entries).write(folder / f"plugins-{system}.xml", "utf-8", xml_declaration=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="where the folder's files will be served")
    parser.add_argument("folder", type=Path)
    parser.add_argument("zips", nargs="+", type=Path)
    arguments = parser.parse_args()
    try:
        write_repository(arguments.zips, arguments.url, arguments.folder)
    except (OSError, KeyError, ValueError, zipfile.BadZipFile) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
