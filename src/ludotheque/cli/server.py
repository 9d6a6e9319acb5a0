"""The commands of whoever runs a server: `serve`, `backup`, `restore` and `tables`."""

import threading
import time
import webbrowser
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ludotheque.kit.commands import AsJson, named_values, report
from ludotheque.table import database, messages, own_bots
from ludotheque.table.data_folder import data_folder, restore_backup, upgrade
from ludotheque.table.limits import Limits
from ludotheque.table.storage import Storage

if TYPE_CHECKING:
    from ludotheque.web.address import Address

DEFAULT_PORT = 8460
Data = Annotated[Path | None, typer.Option("--data", metavar="DIR", help="Where games are kept, if not the usual.")]

tables = typer.Typer(help="List or delete a server's tables, even while it runs.", rich_markup_mode=None)


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 picks a free one.")] = DEFAULT_PORT,
    lan: Annotated[bool, typer.Option("--lan", help="Listen on the home network too.")] = False,
    data: Data = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    public_url: Annotated[str | None, typer.Option(metavar="URL", help="The address of a proxy in front.")] = None,
    limits: Annotated[list[str] | None, typer.Option("--limit", metavar="NAME=N", help="May be repeated.")] = None,
    bots: Annotated[
        list[str] | None, typer.Option("--bot", metavar="MODULE:OBJECT", help="Offer your own bot.")
    ] = None,
) -> None:
    """Open the table."""
    from ludotheque.web import server
    from ludotheque.web.address import checked_public_url

    folder, offered = data_folder(data), [own_bots.checked(name) for name in dict.fromkeys(bots or ())]

    def ready(address: "Address") -> None:
        url = f"http://127.0.0.1:{address.port}"
        guests = "".join(f"Guests come to {other}\n" for other in address.for_guests())
        print(f"Ludothèque is open at {url}\n{guests}Games are kept in {folder}. Ctrl-C stops the server.", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    public_url = None if public_url is None else checked_public_url(public_url)
    server.serve(folder, port, Limits.changed(named_values(limits)), public_url, offered, lan=lan, ready=ready)


def backup(file: Path, data: Data = None) -> None:
    """Copy all games to a new file, even while the server runs."""
    database.back_up(data_folder(data), file)
    print(f"Backed up to {file}")


def restore(file: Path, data: Data = None) -> None:
    """Put a backup in place of all games. The server must be stopped."""
    aside = restore_backup(data_folder(data), file)
    print(f"Restored {file}" + (f". The database that it replaces is kept as {aside}" if aside else ""))


@tables.command("list")
def list_tables(data: Data = None, as_json: AsJson = False) -> None:
    """List every table, the latest first."""
    with _storage(data) as storage:
        found = [messages.listed(row, None) for row in storage.call(storage.listing, None, None, None, 0, -1)]
    report({"tables": found}, "\n".join(map(_line, found)) or "No tables.", as_json=as_json)


@tables.command("delete")
def delete_tables(ids: Annotated[list[str], typer.Argument(metavar="ID...")], data: Data = None) -> None:
    """Delete tables for good. If one is unknown, none is deleted."""
    with _storage(data) as storage:
        storage.call(storage.delete, *set(ids))
    print(f"Deleted {', '.join(ids)}")


@contextmanager
def _storage(data: Path | None) -> Iterator[Storage]:
    folder = data_folder(data)
    upgrade(folder)
    with closing(Storage(database.connect(folder, migrate=False))) as storage:
        yield storage


def _line(table: Mapping[str, Any]) -> str:
    start = f"{table['id']}  {time.strftime('%Y-%m-%d %H:%M', time.localtime(table['updated']))}  {table['game']:<9}"
    if table.get("damaged"):
        return f"{start} damaged"
    seats = ", ".join(
        seat["level"] or seat["name"] or ("(open)" if seat["open"] else "person") for seat in table["seats"]
    )
    return f"{start} {'finished' if table['finished'] else 'playing ':<8} {table['plies']:>5} moves  {seats}"
