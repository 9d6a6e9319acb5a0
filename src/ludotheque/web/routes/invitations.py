"""The routes by which people come to a table from other devices."""

import asyncio
import ipaddress

import segno
from fastapi import APIRouter, Request, Response
from pydantic import create_model
from starlette.requests import HTTPConnection

from ludotheque.table import seating
from ludotheque.table.errors import Forbidden
from ludotheque.table.protocol import InvitationLink, Links
from ludotheque.web.address import Address
from ludotheque.web.bodies import Code, Handover
from ludotheque.web.context import at_table, manager_of
from ludotheque.web.replies import Empty, reply, say
from ludotheque.web.visitors import new_token, visitor_of

router = APIRouter(prefix="/api", tags=["joining"])


@router.post("/visitors", status_code=201, response_model=create_model("Token", token=str))
async def new_visitor() -> Response:
    """A token for a client to send as `Authorization: Bearer`. A browser gets a cookie with the page instead."""
    return reply({"token": new_token()}, 201)


@router.post("/network", response_model=Empty)
async def open_to_home_network(request: Request) -> Response:
    """Listens on the home network until the server stops. Only someone at the server's own machine may ask."""
    visitor_of(request)
    if not _at_the_machine(request):
        raise Forbidden(say("refusal.network"))
    await address_of(request).open_to_home_network()
    return reply({})


@router.get("/tables/{table_id}/invitation", response_model=Links)
async def invitation(request: Request, table_id: str) -> Response:
    """The links that let a guest take an open seat, or watch."""
    table, visitor = await at_table(request, table_id)
    table.info.require_player(visitor)
    table.require_no_room()
    return reply(await asyncio.to_thread(links, request, f"/table/{table_id}", table.info.invitation))


@router.post("/tables/{table_id}/handover", response_model=Links)
async def handover(request: Request, table_id: str, body: Handover) -> Response:
    """The links that move one's own seat to another device. They work once."""
    table, visitor = await at_table(request, table_id)
    table.require_no_room()
    info = await table.amend(lambda info: seating.offer_handover(info, visitor, body.seat, host=body.host))
    return reply(await asyncio.to_thread(links, request, f"/table/{table_id}", info.seats[body.seat].handover or ""))


@router.post("/tables/{table_id}/join", response_model=create_model("Joined", revision=int, id=str))
async def join(request: Request, table_id: str, body: Code) -> Response:
    """Uses the code of an invitation or a handover. After a rematch, `id` is the group's latest table."""
    table = await manager_of(request).join(table_id, visitor_of(request), body.code)
    return reply({"revision": table.revision, "id": table.id})


def address_of(connection: HTTPConnection) -> Address:
    address: Address = connection.app.state.address
    return address


def links(request: Request, path: str, code: str) -> Links:
    # The code is in the fragment, which a browser never sends, so no proxy's log can hold it.
    address = address_of(request)
    urls = [f"{base}{path}#{code}" for base in address.for_guests()]
    found = [
        InvitationLink(url=url, qr=segno.make(url, error="m").svg_data_uri(light="#fff", omitsize=True)) for url in urls
    ]
    return {"code": code, "links": found, "can_open": not address.lan and _at_the_machine(request)}


def _at_the_machine(request: Request) -> bool:
    """Behind a proxy every visitor seems to be, so nobody counts as such there."""
    if address_of(request).public_url or "x-forwarded-for" in request.headers or request.client is None:
        return False
    return ipaddress.ip_address(request.client.host).is_loopback
