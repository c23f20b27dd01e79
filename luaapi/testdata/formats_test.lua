local expect = require("expect")

expect.json(
  nexus.toml.decode(
    'id = 9007199254740993\r\nday = 2030-01-02\r\ntext = """a\r\nb"""\r\nnone = []\r\n[[hosts]]\r\nn = 1'
  ),
  '{"day":"2030-01-02","hosts":[{"n":1}],"id":9007199254740993,"none":[],"text":"a\\nb"}'
)
expect.failure("invalid TOML at line 2", nexus.toml.decode, "a = 1\nb = ")

for _, deep in ipairs({ "a=" .. ("["):rep(3e6), "a=" .. ("{a="):rep(5000), ("a."):rep(6000) .. "a=1" }) do
  expect.failure("limit of 200", nexus.toml.decode, deep)
end
assert(#nexus.toml.decode("a = [" .. ("1.5, '[[', "):rep(300) .. "] # " .. ("{"):rep(300)).a == 600)

expect.json(
  nexus.yaml.decode([[
base: &base { on: yes, 404: ~, day: 2030-01-02 }
copy: { <<: *base, zip: 01234, hex: 0x10, quoted: "7", id: 123456789012345678901234567890, list: [], map: {} }
]]).copy,
  '{"404":null,"day":"2030-01-02","hex":16,"id":123456789012345678901234567890,'
    .. '"list":[],"map":{},"on":"yes","quoted":"7","zip":"01234"}'
)
expect.failure("invalid YAML: line 2", nexus.yaml.decode, "a: 1\n b: 2")
expect.failure("more than one document", nexus.yaml.decode, "a: 1\n---\nb: 2")
expect.failure("more than one document", nexus.yaml.decode, "a: 1\n---\n---\nb: 2")
expect.failure("line 1: the tag !Ref", nexus.yaml.decode, "a: !Ref b")
expect.failure("already defined", nexus.yaml.decode, "a: 1\na: 2")

expect.json(nexus.yaml.decode_all("---\n# none\n---\na: 1\n--- ~\n--- [0644]\n---\n"), '[{"a":1},null,["0644"]]')
expect.json(nexus.yaml.decode_all(""), "[]")
expect.failure("line 4: mapping key", nexus.yaml.decode_all, "a: 1\n---\na: 1\na: 2")

local pod = { name = "web", ports = { { port = 80 } }, args = nexus.array(), labels = {}, script = "a\nb\n" }
assert(nexus.yaml.encode(pod) == "args: []\nlabels: {}\nname: web\nports:\n- port: 80\nscript: |\n  a\n  b\n")
assert(nexus.toml.encode(pod) == 'args = []\nname = "web"\nscript = "a\\nb\\n"\n\n[labels]\n\n[[ports]]\nport = 80\n')
assert(nexus.yaml.encode(nexus.null) == "null\n")
expect.failure("at a.1: the string is not UTF-8, which YAML must be", nexus.yaml.encode, { a = { "\255" } })
expect.failure("at a.b: TOML has no null", nexus.toml.encode, { a = { b = nexus.null } })
expect.failure("at n: the integer is past", nexus.toml.encode, { n = nexus.json.decode("9223372036854775808") })
expect.failure("table of named values, not a list", nexus.toml.encode, { 1 })

assert(nexus.base64.encode("\255\254?") == "//4/" and nexus.base64.encode("\255\254", { url = true }) == "__4")
assert(nexus.base64.decode("__4") == "\255\254" and nexus.base64.decode("//\n4=\n") == "\255\254")
expect.failure("invalid base64 at byte 3", nexus.base64.decode, "ab!d")

assert(nexus.hash.sha256("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad")
assert(nexus.hash.hmac_sha256("key", "text") == "6afa9046a9579cad143a384c1b564b9a250d27d6f6a63f9f20bf3a7594c9e2c6")
