local expect = require("expect")

expect.json(
  nexus.toml.decode(
    'id = 9007199254740993\r\nday = 2030-01-02\r\ntext = """a\r\nb"""\r\nnone = []\r\n[[hosts]]\r\nn = 1'
  ),
  '{"day":"2030-01-02","hosts":[{"n":1}],"id":9007199254740993,"none":[],"text":"a\\nb"}'
)
expect.failure("invalid TOML at line 2", nexus.toml.decode, "a = 1\nb = ")

expect.json(
  nexus.yaml.decode([[
base: &base { on: yes, 404: ~, day: 2030-01-02 }
copy: { <<: *base, zip: 01234, hex: 0x10, quoted: "7", id: 123456789012345678901234567890, list: [], map: {} }
]]).copy,
  '{"404":null,"day":"2030-01-02","hex":16,"id":123456789012345678901234567890,'
    .. '"list":[],"map":{},"on":"yes","quoted":"7","zip":1234}'
)
expect.failure("invalid YAML: line 2", nexus.yaml.decode, "a: 1\n b: 2")
expect.failure("more than one document", nexus.yaml.decode, "a: 1\n---\nb: 2")
expect.failure("already defined", nexus.yaml.decode, "a: 1\na: 2")

assert(nexus.base64.encode("\255\254?") == "//4/" and nexus.base64.encode("\255\254", { url = true }) == "__4")
assert(nexus.base64.decode("__4") == "\255\254" and nexus.base64.decode("//\n4=\n") == "\255\254")
expect.failure("invalid base64 at byte 3", nexus.base64.decode, "ab!d")

assert(nexus.hash.sha256("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad")
assert(nexus.hash.hmac_sha256("key", "text") == "6afa9046a9579cad143a384c1b564b9a250d27d6f6a63f9f20bf3a7594c9e2c6")
