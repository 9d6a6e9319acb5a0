"""The pocket edition's store of database pages, on a real IndexedDB and without Python."""

import pytest

from ludotheque.pocket.site.build import WORKERS

OPEN = """async () => {
  const { PageStore } = await import("/store.js");
  window.opened = async () => {
    const store = new PageStore("test");
    await store.read();
    return store;
  };
  window.stored = async () => [...(await new PageStore("test").read())];
  window.write = (store, pages, count) =>
    store.write(Object.entries(pages).map(([number, byte]) => [Number(number), Uint8Array.of(byte)]), count);
  window.store = await opened();
  await write(store, { 1: 10, 2: 20, 3: 30 }, 3);
}"""
FAIL_AT_SECOND_PAGE = """([name, times]) => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value, key) {
    if (key === 2 && times-- > 0) throw new DOMException("", name);
    return put.call(this, value, key);
  };
}"""


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        context.route("**/*", lambda route: route.fulfill(body="", content_type="text/html"))
        context.route("**/store.js", lambda route: route.fulfill(path=WORKERS / "store.js"))
        page = context.new_page()
        page.goto("http://127.0.0.1/")
        page.evaluate(OPEN)
        yield page


def test_pages_are_replaced_and_those_past_the_end_are_dropped(page):
    assert page.evaluate("write(store, {2: 21}, 2)") == ""
    assert page.evaluate("stored()") == [10, 21]


@pytest.mark.parametrize(
    ("name", "times", "fault"),
    [("QuotaExceededError", 1, "QuotaExceededError"), ("UnknownError", 2, "UnknownError"), ("UnknownError", 1, "")],
)
def test_a_write_that_fails_halfway_changes_nothing_and_a_passing_fault_is_retried(page, name, times, fault):
    page.evaluate(FAIL_AT_SECOND_PAGE, [name, times])
    assert page.evaluate("write(store, {1: 11, 2: 21}, 3)") == fault
    assert page.evaluate("stored()") == ([10, 20, 30] if fault else [11, 21, 30])
    assert page.evaluate("write(store, {3: 31}, 3)") == ""


def test_a_store_that_another_writer_changed_or_that_was_emptied_takes_no_stale_page(page):
    assert page.evaluate("opened().then((other) => write(other, {1: 12}, 3))") == ""
    assert page.evaluate("write(store, {2: 21}, 3)") == "StoreChanged"
    assert page.evaluate("stored()") == [12, 20, 30]
    page.evaluate("opened().then((it) => { store = it; })")
    page.evaluate("new Promise((done) => { indexedDB.deleteDatabase('test').onsuccess = () => done(); })")
    assert page.evaluate("write(store, {2: 21}, 3)") == "StoreChanged"
    assert page.evaluate("stored()") == []
