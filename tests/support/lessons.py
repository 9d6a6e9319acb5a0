"""Following a lesson as a child would: by tapping where the hand points, and pressing Next."""

_SETTLED = "main.lesson:is([data-phase=reading], [data-phase=turn]:has([data-pointed=tap]))"
_IN_SIGHT = """() => {
  const box = (selector) => document.querySelector(selector)?.getBoundingClientRect();
  const [sentence, guide, target] = [".guide .sentence", ".guide", "[data-pointed]"].map(box);
  const whole = (it) => it.top >= 0 && it.bottom <= innerHeight && it.left >= 0 && it.right <= innerWidth;
  return whole(sentence) && (!target || (whole(target) && (target.top >= guide.bottom || target.right <= guide.left)));
}"""


def open_lesson(player, game, step=1):
    # Drawing the beckoning hand without a graphics card is much of a lesson's processor time.
    player.page.emulate_media(reduced_motion="reduce")
    player.page.goto(f"{player.url}/game/{game}/lesson?step={step}")
    settle(player)
    return player


def settle(player):
    """Waits for a step to read or a thing to tap. Returns the step's number, and whether it asks for a move."""
    main = player.page.wait_for_selector(_SETTLED)
    return int(main.get_attribute("data-step")), main.get_attribute("data-phase") == "turn"


def tap_pointed(player):
    """Clicks in the middle of the ring, with no scrolling of its own, and waits for the hand to move on."""
    page = player.page
    page.wait_for_function(_IN_SIGHT)
    target, step = page.query_selector("[data-pointed=tap]"), page.get_attribute("main", "data-step")
    if target is None:  # The last tap's move has been played meanwhile.
        return
    target.wait_for_element_state("stable")
    ring = page.locator(".lesson-ring").bounding_box()
    page.mouse.click(ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2)
    page.wait_for_function(
        "([it, step]) => !it.isConnected || !it.dataset.pointed || document.querySelector('main').dataset.step != step",
        arg=[target, step],
    )


def finish_step(player):
    number, plays = settle(player)
    if not plays:
        player.page.wait_for_function(_IN_SIGHT)
        player.press("next")
        player.page.wait_for_selector(f"main:not([data-step='{number}']), dialog.ending")
    while plays and settle(player)[0] == number:
        tap_pointed(player)
