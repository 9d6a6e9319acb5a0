"""The command `site`."""

from pathlib import Path
from typing import Annotated

import typer

from ludotheque.kit.commands import AsJson, progress, report


def site(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new or empty folder, or an earlier site.")],
    no_pdfs: Annotated[bool, typer.Option("--no-pdfs", help="Leave out the rule sheets and cards.")] = False,
    as_json: AsJson = False,
) -> None:
    """Write the pocket edition: a static site that plays offline, with no server."""
    from ludotheque.pocket.site.build import build_site

    with progress("Building the site") as advance:
        files = build_site(folder.expanduser(), pdfs=not no_pdfs, on_step=lambda step: advance(0, str(step)))
    size = sum(file.stat().st_size for file in files)
    text = f"Wrote {len(files)} files, {size / 1e6:.1f} MB, to {folder}. Put them on any file host that has HTTPS."
    report({"folder": str(folder), "files": len(files), "bytes": size}, text, as_json=as_json)
