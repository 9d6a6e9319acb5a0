"""A television that joins a room, and how large its type is."""

TELEVISION = (1920, 1080)
_TYPE_SIZES = """(selector) => {
  const scale = document.querySelector(".big-screen-box").style.getPropertyValue("--box-scale");
  const hasText = (it) => [...it.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const shown = (it) => !it.closest(".unseen") &&
    it.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  return [...document.querySelectorAll(selector)].filter((it) => hasText(it) && shown(it)).map((it) => [
    it.textContent.trim(),
    Math.round(parseFloat(getComputedStyle(it).fontSize) * (it.getScreenCTM?.().a ?? scale)),
  ]);
}"""
NAMES_AND_LINES = ":is(.room-people, .big-screen-seats) li > b, .scores .name, .banner .news *"
NAMES_AND_LINES += ", .tournament-overview li b"
_OVERFLOWING = """[...document.querySelectorAll("main li, main section")]
  .filter((it) => !it.closest("#board, .live-board, .room-people"))
  .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1)
  .map((it) => it.textContent.trim())"""


def switch_on(visit, url, code, **looks):
    """The code is typed key by key, as with a remote control. All that its sockets bring is kept in `heard`."""
    television = visit(url=url, size=TELEVISION, **looks)
    television.heard = []
    television.page.on("websocket", lambda socket: socket.on("framereceived", lambda it: television.heard.append(it)))
    television.page.goto(f"{url}/tv")
    television.page.wait_for_selector("[name=code]:focus")
    television.page.keyboard.type(code)
    television.page.wait_for_selector("main.big-screen")
    return television


def type_sizes(television, selector="main *"):
    """Each text on show, with its size in the display's pixels."""
    return television.page.evaluate(_TYPE_SIZES, selector)


def check_readable(television):
    assert min(size for _, size in type_sizes(television, NAMES_AND_LINES)) >= 40
    assert [(text, size) for text, size in type_sizes(television) if size < 28] == []
    assert television.page.evaluate(_OVERFLOWING) == []
    assert television.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
