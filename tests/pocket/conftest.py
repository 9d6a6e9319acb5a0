import pytest

from ludotheque.pocket.site.build import build_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pocket") / "site"
    build_site(folder, pdfs=False)
    # Node takes a .js file for a module only if told so.
    (folder.parent / "package.json").write_text('{"type": "module"}')
    return folder
