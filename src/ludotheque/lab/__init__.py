"""Measurements and matches."""

from ludotheque.core.sentences import Catalog

say = Catalog("ludotheque.lab")
