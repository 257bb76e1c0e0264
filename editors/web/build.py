"""Build the web page as one file. This needs Node, and the Python and npm package indexes.

python3 run.py python editors/web/build.py -o headcoach.html
"""

import gzip
import hashlib
import io
import json
import re
import shutil
import subprocess
import sys
import zipfile
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import jinja2
from licences import of_node_packages, of_python_packages

from headcoach import __version__
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import refuse_unless_marked, write_atomically

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parent.parent
PYODIDE = HERE / "node_modules" / "pyodide"

_MARK = b"<!doctype html>\n<!-- The headcoach page"
_FOR_PYODIDE = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
_UNUSED = (
    *("*/bin", "engine/numpy/**/tests", "engine/numpy/**/*.pyi", "engine/numpy/**/*.a"),
    *("engine/numpy/_core/include", "engine/numpy/f2py", "engine/markupsafe/_speedups*"),
    *("libraries/amitools/vamos", "libraries/amitools/data", "libraries/amitools/tools"),
    *(f"package/headcoach/{name}" for name in ("league", "live", "analysis")),
    *(f"package/headcoach/ui/{name}" for name in ("cli", "coach", "editor", "lsp")),
    "*/*.dist-info/RECORD",
    "*/*.dist-info/direct_url.json",
)
"""What the page never imports, and what would tell of the machine that built it."""


@click.command(help=__doc__)
@click.option("-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path))
def main(output: Path) -> None:
    try:
        refuse_unless_marked(output, _MARK)
        with TemporaryDirectory() as folder:
            page = _page(Path(folder))
        write_atomically(output, page, keep_old=False)
    except HeadcoachError:
        raise click.ClickException(f"{output} cannot be written, or is another file") from None
    click.echo(f"Wrote {output}: {len(page) / 1e6:.1f} MB")


def _page(folder: Path) -> bytes:
    _run("npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts")
    _install(folder / "libraries", "--requirement", "checker.txt")
    _install(folder / "engine", "--requirement", "engine.txt")
    _install(folder / "package", CHECKOUT)
    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", folder / "stdlib")
    bundled = _bundle(folder / "scripts")
    licences = [
        *of_python_packages(folder / name for name in ("package", "libraries", "engine")),
        *of_node_packages(bundled),
    ]
    _remove_unused(folder)
    _run("node", "precompile.mjs", folder)
    parts = {
        "worker": (folder / "scripts" / "worker.js").read_bytes(),
        "wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        **{name: _zipped(folder / name) for name in ("stdlib", "libraries", "package", "engine")},
        "licences": json.dumps(licences).encode(),
    }
    script = (folder / "scripts" / "page.js").read_text("utf-8")
    template = jinja2.Template((HERE / "page.html").read_text("utf-8"), keep_trailing_newline=True)
    page: str = template.render(
        version=__version__,
        style=(folder / "scripts" / "style.css").read_text("utf-8"),
        script=script,
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        parts={
            name: b64encode(gzip.compress(data, mtime=0)).decode() for name, data in parts.items()
        },
    )
    return page.encode()


def _install(target: Path, *what: str | Path) -> None:
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile", *_FOR_PYODIDE)
    # pip would hold a wheel to the version of the Python that builds.
    _run(*pip, "--ignore-requires-python", "--target", target, *what)


def _bundle(target: Path) -> set[str]:
    """Write the page's and the worker's scripts, and name the packages that went into them."""
    _run(
        *("npx", "esbuild", "page=src/main.tsx", "style=src/style/index.css"),
        *("worker=src/python/worker.ts", "--bundle", "--minify"),
        *("--format=esm", "--target=es2022", "--external:node:*", "--external:ws"),
        *("--legal-comments=none", f"--outdir={target}", f"--metafile={target / 'inputs.json'}"),
    )
    inputs = json.loads((target / "inputs.json").read_text("utf-8"))["inputs"]
    matches = (re.match(r"node_modules/((?:@[^/]+/)?[^/]+)", path) for path in inputs)
    return {match[1] for match in matches if match}


def _remove_unused(folder: Path) -> None:
    for path in [path for pattern in _UNUSED for path in folder.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def _zipped(folder: Path) -> bytes:
    """Without dates, so that a build can be repeated, and stored, since all of it is gzipped."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            archive.writestr(
                zipfile.ZipInfo(path.relative_to(folder).as_posix()), path.read_bytes()
            )
    return buffer.getvalue()


def _run(program: str, *arguments: str | Path) -> None:
    found = shutil.which(program)
    if found is None:
        raise click.ClickException(f"building the page needs {program}, which comes with Node")
    result = subprocess.run([found, *arguments], cwd=HERE, capture_output=True, text=True)
    if result.returncode:
        raise click.ClickException(f"{program} failed:\n{result.stdout}{result.stderr}")


if __name__ == "__main__":
    main()
