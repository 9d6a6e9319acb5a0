"""Dragon Delta (Les Dragons du Mékong), by Roberto Fraga."""
