"""What a route needs to know about a request: the table manager, the coach, the edition, and the visitor's table."""

from starlette.requests import HTTPConnection

from ludotheque.table.coach import Coach
from ludotheque.table.manager import TableManager
from ludotheque.table.table import Table
from ludotheque.web.edition import Edition
from ludotheque.web.visitors import visitor_of


def manager_of(connection: HTTPConnection) -> TableManager:
    manager: TableManager = connection.app.state.manager
    return manager


def edition_of(connection: HTTPConnection) -> Edition:
    edition: Edition = connection.app.state.edition
    return edition


def coach_of(connection: HTTPConnection) -> Coach:
    coach: Coach = connection.app.state.coach
    return coach


async def at_table(connection: HTTPConnection, table_id: str, *, stay: bool = False) -> tuple[Table, str]:
    visitor = visitor_of(connection)
    return await manager_of(connection).find(table_id, visitor, stay=stay), visitor
