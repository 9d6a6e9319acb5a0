"""A finger on the screen, as real touch events. The player needs a touch screen: `visit(size=PHONE)`."""

import time

GAP_SECONDS = 0.2


def centre(page, selector):
    """The middle of a control, once it can be tapped."""
    control = page.locator(selector).first
    control.tap(trial=True)
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    """Its events carry their own times, so a busy machine does not turn a double tap into two taps."""

    def __init__(self, page):
        self.page = page
        self.session = page.context.new_cdp_session(page)

    def tap(self, point, at):
        for kind, points in (("touchStart", [{"x": point[0], "y": point[1]}]), ("touchEnd", [])):
            self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at})


def quick_taps(page, *points, between=lambda: None):
    """Taps each point a fifth of a second after the one before. `between` waits for what a tap brings up."""
    finger, start = Finger(page), time.time()
    for number, point in enumerate(points):
        if number:
            between()
        at = start + number * GAP_SECONDS
        page.wait_for_timeout(max(0, at - time.time()) * 1000)
        finger.tap(point, at)
    finger.session.detach()


def double_tap(page, selector, between=lambda: None):
    """Taps a control, then the same place again, a few pixels off, whatever is there by then."""
    x, y = centre(page, selector)
    quick_taps(page, (x, y), (x + 3, y - 2), between=between)


def pause(page):
    """Waits until the next tap is no longer the second of a double tap."""
    page.wait_for_timeout(600)
