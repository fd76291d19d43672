"""Write release/: the wheel, the site as a zip, and the one file."""

import shutil
import zipfile
from pathlib import Path

from tooling import site, tools
from tooling.steps import one_file

RELEASE = tools.ROOT / "release"


def package(folder: Path = RELEASE) -> list[Path]:
    built = site.build()
    shutil.rmtree(folder, ignore_errors=True)
    tools.run(
        *(tools.dev_python(), "-m", "hatchling", "build", "--target=wheel", "--directory", folder),
        failure="Could not build the wheel",
    )
    with zipfile.ZipFile(folder / "equipoise-site.zip", "w") as archive:
        for file in [built / ".nojekyll", *tools.files_under(built)]:
            entry = zipfile.ZipInfo(file.relative_to(built).as_posix())
            entry.external_attr = 0o100644 << 16  # readable by a web server, once unpacked
            archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
    shutil.copy(built / one_file.NAME, folder)
    return tools.files_under(folder)
