local expect, re = require("expect"), nexus.re

assert(re.match([[\d+]], "v12.3") == "12" and re.match("x", "v12") == nil)
expect.json({ re.match([[(\d+)\.(\d+)(-rc)?]], "v12.3") }, '["12","3",""]')
expect.json(re.find_all([[\d+]], "1 22"), '["1","22"]')
expect.json(re.find_all([[(\w)=(\d)]], "a=1 b=2"), '[["a","1"],["b","2"]]')
expect.json(re.find_all("x", ""), "[]")
expect.json(re.split([[\s*,\s*]], ",a , b,"), '["","a","b",""]')
expect.json(re.split("", "abc"), '["a","b","c"]')
assert(re.replace([[(?P<key>\w+)=(\d)]], "a=1 \255", "${2}:${key}") == "1:a \255")
assert(re.replace([[\w+]], "keep up", function(word)
  return word == "up" and "UP"
end) == "keep UP")
assert(#re.find_all("a+b", ("aab "):rep(1e5)) == 1e5)
assert(re.replace("P", "P", "$$5") == "$5")
expect.failure("no group $1_x", re.replace, "(a)", "a", "$1_x")
expect.failure("missing closing )", re.match, "(", "")
