"""Matches and round robins between bots."""

from ludotheque.core.sentences import Catalog

say = Catalog("ludotheque.lab")
