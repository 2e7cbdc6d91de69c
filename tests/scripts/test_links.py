"""Every relative link in the Markdown files leads to a file, and to a heading where it names one."""

import re
from collections import Counter
from pathlib import Path
from urllib.parse import unquote, urlsplit

from project import ROOT, all_files

# Its links are relative to the page that it becomes.
TEMPLATE = Path("scripts/paper_study/template.md")
PAPER = Path("docs/evidence/paper.md")


def prose_of(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors_of(page):
    """As GitHub makes them: a heading that is repeated gets -1, -2 and so on."""
    headings = re.findall(r"^#+ (.+)$", prose_of(page), flags=re.MULTILINE)
    slugs = Counter(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings)
    return {f"{slug}-{repeat}" if repeat else slug for slug, count in slugs.items() for repeat in range(count)}


def broken_links(page, read_as):
    for link in re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose_of(page))):
        url = urlsplit(link)
        target = read_as.parent / unquote(url.path) if url.path else read_as
        if not url.scheme and (not target.exists() or (url.fragment and url.fragment not in anchors_of(target))):
            yield link


def test_every_link_resolves():
    pages = [path for path in all_files() if path.suffix == ".md"]
    assert TEMPLATE in pages
    broken = [
        f"{page}: {link}"
        for page in pages
        for link in broken_links(ROOT / page, ROOT / (PAPER if page == TEMPLATE else page))
    ]
    assert not broken, "\n".join(broken)


def test_a_missing_file_or_heading_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A `b`'s c\n# A `b`'s c\n```\n# code\n```\n"
        "[1](#a-bs-c) [2](page.md#a-bs-c-1) [3](https://example.org/#x) `[4](quoted)` [5](#code) ![6](gone.png)\n"
    )
    assert list(broken_links(page, page)) == ["#code", "gone.png"]
