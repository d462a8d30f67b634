"""The ways to play, a file each."""

from parlour.games.kind_of.variants import party, standard, together

VARIANTS = {way.name: way for way in (standard.VARIANT, party.VARIANT, together.VARIANT)}
