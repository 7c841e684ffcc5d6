"""Reads examples out of the manual's pages."""

import re

from harness import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (ROOT / name).read_text()


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(name), re.M | re.S)


def broken_links(page):
    """The links of a page that lead to no file, or to no heading in it."""
    broken = []
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        heading = rf"\n#+ {anchor.replace('-', ' ')}\n"
        if not target.exists() or (anchor and not re.search(heading, target.read_text().lower())):
            broken.append(f"{path}#{anchor}")
    return broken


def files(name):
    """The blocks that a comment gives a file name."""
    return dict(re.findall(r"<!-- file: (\S+) -->\n```\w+\n(.*?)^```", text_of(name), re.M | re.S))
