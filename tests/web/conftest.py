import pytest

from tests.support.visitor import Visitor


@pytest.fixture
def host(server):
    return Visitor(server.url)


@pytest.fixture
def guest(server):
    return Visitor(server.url)
