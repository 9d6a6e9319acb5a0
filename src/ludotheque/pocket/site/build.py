"""Building the site: the runtime, the workers, the answers, the licences and the page."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from ludotheque.core.sentences import Text
from ludotheque.pocket.site import archives, downloads, output_folder
from ludotheque.pocket.site.answers import answer_files
from ludotheque.pocket.site.cache import cached, say
from ludotheque.pocket.site.licences import licence_files
from ludotheque.pocket.site.page import write_page

WORKERS = Path(__file__).parents[1] / "workers"


def build_site(folder: Path, *, pdfs: bool = True, on_step: Callable[[Text], object] = lambda _: None) -> list[Path]:
    """Writes a new site, or brings one up to date. Returns its files."""
    with output_folder.explained(folder), TemporaryDirectory() as temporary:
        output_folder.check(folder)
        draft = Path(temporary)
        for name, contents in _files(pdfs, on_step).items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(contents)
        write_page(draft)
        return output_folder.install(draft, folder)


def _files(pdfs: bool, on_step: Callable[[Text], object]) -> dict[str, bytes]:
    on_step(say("site.step.downloads"))
    runtime, wheels = downloads.pyodide(), downloads.wheels()
    on_step(say("site.step.bytecode"))
    runtime[downloads.STANDARD_LIBRARY] = archives.standard_library(runtime[downloads.STANDARD_LIBRARY])
    pocket = {
        **{f"pyodide/{name}": contents for name, contents in runtime.items()},
        **archives.libraries(wheels),
        "ludotheque.zip": archives.package(),
        **{path.name: path.read_bytes() for path in WORKERS.glob("*.js")},
    }
    on_step(say("site.step.answers"))
    kind = "answers-and-pdfs" if pdfs else "answers"
    answers = cached(kind, archives.installed_files(), lambda: archives.zipped(answer_files(pdfs=pdfs)))
    return {f"pocket/{name}": it for name, it in pocket.items()} | archives.unzipped(answers) | licence_files(wheels)
