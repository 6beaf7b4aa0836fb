# What PyInstaller puts in the app. build.py runs it, and has drawn the icon by then.

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

NAME = "Card Night"
ICON = str(Path(workpath).parent / "icon.png")
# Numba and the name of the cache both read these as source.
COMPILED = ("cardnight.bigtwo.bots.core", "cardnight.bigtwo.bots.compiled")
# Libraries that a Linux desktop may lack, or have in another version. The rest must be its own,
# to suit its drivers, fonts and theme.
LINUX_LIBRARIES = [
    *("libbz2.*", "libcrypto.*", "libffi.*", "liblzma.*", "libsqlite3.*", "libssl.*"),
    *(f"libxcb-{part}.*" for part in ("cursor", "icccm", "image", "keysyms", "render-util")),
    *("libxcb-util.*", "libxcb-xkb.*", "libxkbcommon*"),
]

found = Analysis(
    ["start.py"],
    # Pages and bots are imported by name, and miniaudio's C code imports cffi's.
    hiddenimports=[*collect_submodules("cardnight"), "_cffi_backend"],
    datas=[*collect_data_files("cardnight"), *copy_metadata("cardnight", recursive=True)],
    excludes=["PIL", "PySide6.QtNetwork", "distributed", "readline", "setuptools", "tkinter"],
    module_collection_mode=dict.fromkeys(COMPILED, "py"),
)
found.exclude_system_libraries(LINUX_LIBRARIES)
# That file says where the builder's clone is.
found.datas = [each for each in found.datas if Path(each[0]).name != "direct_url.json"]

program = EXE(
    PYZ(found.pure),
    found.scripts,
    [("X utf8", None, "OPTION")],
    exclude_binaries=True,
    name="cardnight" if sys.platform == "linux" else NAME,
    icon=None if sys.platform == "linux" else ICON,
    console=False,
    upx=False,
)
folder = COLLECT(program, found.binaries, found.datas, name=NAME, upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=ICON,
        bundle_identifier="cardnight",
        version=version("cardnight"),
        info_plist={"NSLocalNetworkUsageDescription": "Friends join your table from their phones."},
    )
