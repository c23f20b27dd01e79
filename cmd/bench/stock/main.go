// Stock runs a Lua file on gopher-lua as it comes: uncorrected, and with no way to interrupt it.
package main

import (
	"log"
	"os"

	lua "github.com/yuin/gopher-lua"
)

func main() {
	if err := lua.NewState().DoFile(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
