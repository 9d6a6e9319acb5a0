"""The routes."""

from fastapi import APIRouter

router = APIRouter(tags=["printing"])
