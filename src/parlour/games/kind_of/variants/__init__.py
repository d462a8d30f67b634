"""The ways to play, a file each."""

from parlour.games.kind_of.variants import standard

VARIANTS = {variant.name: variant for variant in (standard.VARIANT,)}
