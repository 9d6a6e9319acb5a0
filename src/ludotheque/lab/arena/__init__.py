"""Matches and round robins between bots."""

from ludotheque.core.words import Catalog

say = Catalog("ludotheque.lab")
