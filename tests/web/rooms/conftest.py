import pytest

from tests.support.rooms import Device


@pytest.fixture
def host(server):
    """The host of a new room, in which they are person 0."""
    host = Device(server.url).open_room()
    host.bring("cat", "Cat")
    return host
