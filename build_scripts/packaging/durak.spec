# PyInstaller's recipe for every system; build.py runs it.
# After "--" may come another script, to be packed the same way: the start-up benchmark's yardstick.
import ast
import py_compile
import subprocess
import sys
import textwrap
import tomllib
import zipfile
import zlib
from fnmatch import fnmatch
from importlib.util import find_spec
from pathlib import Path

from packaging.version import Version

ROOT = Path(SPECPATH).parents[1]
sys.path.insert(0, str(ROOT))

from durak import __version__  # noqa: E402
from durak.paths import LATE_FOLDERS, LATE_MODULES, PACKED_SUFFIXES, packed_module  # noqa: E402

WINDOWS, MACOS, LINUX = (sys.platform == name for name in ("win32", "darwin", "linux"))
ICONS = ROOT / "assets/icons"
FROZEN = ROOT / "build_scripts/packaging/frozen"

# Each file is unpacked at every start, so whatever the game never uses stays out.
UNUSED_MODULES = [
    *("numpy", "pandas", "matplotlib", "PIL", "IPython", "ipywidgets", "OpenGL", "cv2", "yaml", "rich", "colorama"),
    *("setuptools", "pkg_resources", "distutils", "Cython", "unittest", "doctest", "pydoc", "pdb"),
    *("tkinter", "readline", "curses", "xmlrpc", "xml", "pyexpat", "http", "ftplib", "ssl", "_ssl", "_hashlib"),
    *("bz2", "_bz2", "lzma", "_lzma", "_uuid", "typing_extensions", "_pydecimal", "pygame.freetype", "pygame.ftfont"),
]
# On Linux the program reads and writes UTF-8 whatever the locale, so it needs only these of Python's encodings.
LINUX_ENCODINGS = ("__init__", "aliases", "ascii", "cp437", "latin_1", "utf_", "unicode_escape", "raw_unicode_escape")
if LINUX:
    UNUSED_MODULES += [f"_codecs_{region}" for region in ("cn", "hk", "iso2022", "jp", "kr", "tw")]
    UNUSED_MODULES.append("prism")  # it needs glibc 2.34, so speech goes through Speech Dispatcher's own client
SYSTEM_LIBRARIES = ["libstdc++.so*", "libgcc_s.so*", "api-ms-win-*.dll", "ucrtbase.dll"]
# pygame's own font is under the GPL. The source of the Atlas cards is handed out among the notices.
UNUSED_FILES = ("freesansbold.ttf", "atlasnye.svgz")


def game_assets():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    left_out = settings["tool"]["setuptools"]["exclude-package-data"]["durak.assets"]
    return [
        (str(path), str("durak" / path.parent.relative_to(ROOT)))
        for path in (ROOT / "assets").rglob("*")
        if path.is_file() and path.suffix not in PACKED_SUFFIXES and not any(map(path.match, left_out))
    ]


def speech_libraries():
    """List Prism's compiled files, which it finds by a path of its own."""
    folder = Path(find_spec("prism").origin).with_name("_native")
    return [(str(path), "prism/_native") for path in folder.iterdir() if path.suffix != ".lib"]


def packed(name, data):
    module = Path(workpath, f"packed_{zlib.crc32(name.encode())}_{Path(name).name}.py")
    module.write_text(f"DATA = {data!r}", encoding="utf-8")
    return packed_module(name), str(module), "PYMODULE"


def packed_assets():
    """Each picture and sound becomes a module, which is read straight from the program when it is wanted."""
    assets = ROOT / "assets"
    for path in sorted(path for path in assets.rglob("*") if path.suffix in PACKED_SUFFIXES):
        yield packed(path.relative_to(assets).as_posix(), path.read_bytes())


def late_name(place, source, kind):
    """Return the name under which `durak.paths.unpack` finds this file, or None if it is unpacked at the start."""
    parts = Path(place).parts
    if kind == "EXTENSION":
        module = ".".join((*(() if "lib-dynload" in parts else parts[:-1]), parts[-1].partition(".")[0]))
        return module if module.startswith(LATE_MODULES) else None
    return parts[2] if parts[:2] == ("durak", "assets") and parts[2] in LATE_FOLDERS else None


def late_files(files):
    contents = {}
    for place, source, kind in files:
        if name := late_name(place, source, kind):
            contents.setdefault(name, {})[Path(place).as_posix()] = Path(source).read_bytes()
    return [packed(*each) for each in contents.items()]


def with_few_encodings(name, source, kind):
    copy = Path(workpath, f"lean_{name}")
    with zipfile.ZipFile(source) as whole, zipfile.ZipFile(copy, "w") as lean:
        for member in whole.infolist():
            folder, _, file = member.filename.rpartition("/")
            if folder != "encodings" or file.startswith(LINUX_ENCODINGS):
                lean.writestr(member, whole.read(member))
    return name, str(copy), kind


def game_imports():
    """List the imports that PyInstaller misses: those of compiled modules, and the commands and screens.

    A .pyx is read through its plain twin, so it may import only modules of the game or those that its twin does.
    """
    modules = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "durak").rglob("*.py"))
    names = {".".join(module.parts).removesuffix(".__init__") for module in modules}
    for header in (ROOT / "durak").rglob("*.pxd"):
        for node in ast.walk(ast.parse(header.with_suffix(".py").read_bytes())):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                names.add(node.module)
    return sorted(names)


def stripped(name, source, kind):
    copy = Path(workpath, Path(name).name)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return name, str(copy), kind


def only_for_commands(name, source, kind):
    """Make a start-up hook run only when there are arguments, so that the window does not wait for it."""
    guarded = Path(workpath, f"{name}.py")
    hook = Path(source).read_text(encoding="utf-8")
    guarded.write_text(f"import sys\nif sys.argv[1:]:\n{textwrap.indent(hook, '    ')}", encoding="utf-8")
    return name, str(guarded), kind


def without_ctypes_hook(name, source, kind):
    """Empty PyInstaller's hook for packed ctypes libraries. There are none, and it imports ctypes at each start."""
    if name != "pyimod03_ctypes":
        return name, source, kind
    empty = Path(workpath, f"{name}.py")
    empty.write_text("def install(): pass", encoding="utf-8")
    return name, py_compile.compile(str(empty), f"{empty}c", doraise=True), kind


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*Version(__version__).release, 0, 0)[:4]
    details = {
        "ProductName": "Durak",
        "FileDescription": "Durak",
        "InternalName": "Durak",
        "OriginalFilename": "Durak.exe",
        "ProductVersion": __version__,
        "FileVersion": __version__,
    }
    english_in_unicode = info.StringTable("040904B0", [info.StringStruct(*detail) for detail in details.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([english_in_unicode]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])],
    )


yardstick = sys.argv[1:]
name = "bare" if yardstick else "durak" if LINUX else "Durak"
hooks = ["windows_terminal.py"] * WINDOWS + ["late_modules.py"] * (not MACOS)
with_prism = not (LINUX or yardstick)
found = Analysis(
    yardstick or [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=[] if yardstick else game_assets(),
    binaries=speech_libraries() if with_prism else [],
    hiddenimports=[] if yardstick else game_imports() + ["_cffi_backend"] * with_prism,
    excludes=UNUSED_MODULES,
    runtime_hooks=[str(FROZEN / hook) for hook in hooks],
)
binaries = [each for each in found.binaries if not any(fnmatch(Path(each[0]).name, lib) for lib in SYSTEM_LIBRARIES)]
datas = [each for each in found.datas if Path(each[0]).name not in UNUSED_FILES]
if LINUX:  # Python's own libraries come with three times their size in debugging data, and the game's with symbols
    binaries = [
        stripped(*each)
        if ("python3" in each[0] or each[0].startswith(("durak/", "libsqlite3"))) and each[2] != "SYMLINK"
        else each
        for each in binaries
    ]
    datas = [with_few_encodings(*each) if each[0] == "base_library.zip" else each for each in datas]
if not MACOS:
    found.pure.extend(late_files(binaries + datas))
    binaries, datas = ([each for each in files if not late_name(*each)] for files in (binaries, datas))
# The first frame waits for SQLite, so it is packed uncompressed, as the extensions are.
binaries = [(*each[:2], "EXTENSION") if "sqlite3" in each[0] and each[2] == "BINARY" else each for each in binaries]
scripts = [only_for_commands(*each) if each[0] == "pyi_rth_multiprocessing" else each for each in found.scripts]
if not yardstick:
    found.pure.extend(packed_assets())
modules = PYZ(found.pure)
if LINUX:
    modules.dependencies = [without_ctypes_hook(*each) for each in modules.dependencies]
code = (modules, [each for each in scripts if each[0] != "pyi_rth_pkgutil"])
common = {"name": name, "console": LINUX, "upx": False}
# Unpacking is most of the wait at the start, so only the big libraries are compressed.
common["cdict"] = {"BINARY": True, "EXTENSION": False, "DATA": False}

if MACOS:  # an app is a folder already
    program = EXE(*code, exclude_binaries=True, **common)
    BUNDLE(
        COLLECT(program, binaries, datas, name=name, upx=False),
        name=f"{name}.app",
        icon=str(ICONS / "durak.icns"),
        version=__version__,
        bundle_identifier="org.durak-game.Durak",
        info_plist={"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.card-games"},
    )
elif WINDOWS:
    manifest = (FROZEN / "windows.manifest").read_text(encoding="utf-8")
    icon = str(ICONS / "durak.ico")
    EXE(*code, binaries, datas, icon=icon, version=windows_version(), manifest=manifest, **common)
else:
    EXE(*code, [("X utf8", None, "OPTION")], binaries, datas, **common)
