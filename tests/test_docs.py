"""Whatever the README and the manual point to must exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SOURCE_PATH = re.compile(r"(?<![\w/.])(?:durak|tests|build_scripts|assets|docs|\.ci|\.github)/[\w./*-]*")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def text_of(page):
    return page.read_text(encoding="utf-8")


def code_in(page):
    return "\n".join(code for _, code in re.findall(r"(`+)(.+?)\1", text_of(page), re.DOTALL))


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


@each_page
def test_every_relative_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", text_of(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


@each_page
def test_every_path_exists(page):
    paths = set(SOURCE_PATH.findall(code_in(page))) - {"durak/assets"}  # that one is only in a wheel
    assert [path for path in paths if not any(ROOT.glob(path))] == []


@each_page
def test_every_module_to_run_exists(page):
    modules = [ROOT / name.replace(".", "/") for name in re.findall(r"python -m ([\w.]+)", code_in(page))]
    assert [path for path in modules if not (path.with_suffix(".py").exists() or (path / "__main__.py").exists())] == []


def test_the_readme_lists_every_page():
    readme = text_of(PAGES[0])
    assert [page for page in PAGES[1:] if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []


def test_the_manual_stays_short():
    assert sum(len(text_of(page).split()) for page in PAGES) < 15_000
