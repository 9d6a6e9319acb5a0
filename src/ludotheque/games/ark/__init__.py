"""Noah's Ark: sixty animals to lodge so that no two neighbours fight."""
