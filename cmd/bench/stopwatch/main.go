// Stopwatch runs a command, and writes its nanoseconds and peak bytes of memory to a file:
//
//	stopwatch FILE COMMAND [ARG…]
//
// On Linux a child's peak starts at its parent's, so the parent has to be a program this small.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

func main() {
	cmd := exec.Command(os.Args[2], os.Args[3:]...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	start := time.Now()
	err := cmd.Run()
	elapsed := time.Since(start)
	if err != nil {
		log.Fatal(err)
	}
	peak := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" { // which alone counts in bytes
		peak *= 1024
	}
	if err := os.WriteFile(os.Args[1], fmt.Appendln(nil, elapsed.Nanoseconds(), peak), 0o644); err != nil {
		log.Fatal(err)
	}
}
