"""One folder for each game, and those that games share."""

import sys

from ludotheque.kit import lessons

# Other packages' lessons may import `ludotheque.games.lessons`, which is a public name.
sys.modules[f"{__name__}.lessons"] = lessons
