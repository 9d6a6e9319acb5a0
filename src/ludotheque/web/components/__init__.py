"""The owner's own components: checking, previewing and exporting them."""
