from ludotheque.files.disk import File
from ludotheque.files.toml_files import read_toml, toml_line

TEXT = '''title = """two
lines, with = [ and # inside"""  # a comment with "a quote
when = 1979-05-27 07:32:00.5
a."b.c" = [ -1.5,
  # between
  { d = 'x\\', e.f = ["]", "\\""] },
]

[[cards.mage]]
back = "any"
[[cards.mage]]

back = "thief"
[ 'other table' ]
1 = []'''


def test_each_value_is_found_on_its_line():
    _, lines = read_toml(File("box.toml", TEXT.encode()))
    wanted = {
        ("title",): 1,
        ("when",): 3,
        ("a", "b.c", 1): 4,
        ("a", "b.c", 2, "e", "f", 2): 6,
        ("cards", "mage", 1, "back"): 10,
        ("cards", "mage", 2): 11,
        ("cards", "mage", 2, "back"): 13,
        ("other table", "1"): 15,
    }
    assert {keys: lines[keys] for keys in wanted} == wanted


def test_what_is_written_is_read_back():
    value = {"fées": [1, -2.5, 1e-07], "a b": {"c": 'd"\\'}}
    assert read_toml(File("box.toml", toml_line("clé", value).encode()))[0] == {"clé": value}
