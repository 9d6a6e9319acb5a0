import pytest

from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="write the recorded playthroughs again")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A real server on loopback, shared by the tests of one file."""
    with ServerProcess(tmp_path_factory.mktemp("server") / "data", *UNLIMITED_RATES) as running:
        yield running
    assert "Traceback" not in running.log.read_text()
